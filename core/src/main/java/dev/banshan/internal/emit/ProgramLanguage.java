package dev.banshan.internal.emit;

import dev.banshan.internal.io.Typography;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import java.util.Locale;

/** The languages in which programs are written. */
public enum ProgramLanguage {
  JAVA,
  CPP,
  PYTHON;

  /**
   * The language of this name or file extension, in any letter case.
   *
   * @throws BadInput if there is none
   */
  public static ProgramLanguage named(String name) {
    return switch (Typography.ascii(name).strip().toLowerCase(Locale.ROOT)) {
      case "java" -> JAVA;
      case "cpp", "c++" -> CPP;
      case "python", "python3", "py" -> PYTHON;
      default ->
          throw new BadInput(
              Text.of("emit.programLanguage.programsWrittenJava", BadInput.excerpt(name)));
    };
  }
}
