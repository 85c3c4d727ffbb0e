package dev.banshan.internal.cli;

import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.discovery.Discovery;
import dev.banshan.internal.discovery.Finding;
import dev.banshan.internal.emit.Emitter;
import dev.banshan.internal.emit.Heaps;
import dev.banshan.internal.emit.ProgramLanguage;
import dev.banshan.internal.io.Typography;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code --emit}, and the flags that fit the program to a judge. */
final class EmitOptions {
  @Option(
      names = "--emit",
      paramLabel = "java|cpp|python",
      description = "Print a stand-alone program instead.")
  private @Nullable String language;

  @Option(
      names = "--heaps",
      arity = "0..1",
      fallbackValue = "",
      paramLabel = "N",
      description = "A test is a sum of N positions; without N, it begins with their number.")
  private @Nullable String heaps;

  @Option(
      names = "--own-parameters",
      description = "Each of the heaps brings its parameters, which otherwise come once.")
  private boolean ownParameters;

  @Mixin private final GuessOption guess = new GuessOption();
  @Mixin private final FormatOptions format = new FormatOptions();

  /**
   * The emitter, if a program is asked for.
   *
   * @throws BadInput if the flags do not suit each other or the game
   */
  Optional<Emitter> emitter(Subject subject) {
    if (ownParameters && heaps == null) {
      throw new BadInput("--own-parameters goes with --heaps");
    }
    if (language == null) {
      format.refuse("without --emit");
      if (heaps != null) {
        throw new BadInput("--heaps does not apply without --emit");
      }
      return Optional.empty();
    }
    Emitter emitter = new Emitter(ProgramLanguage.named(language), format.format(), heaps());
    emitter.requireSuits(subject);
    return Optional.of(emitter);
  }

  /** Prints the program and returns true, or says on the error stream why there is none. */
  boolean write(Emitter emitter, Discovery discovery, Console console) throws IOException {
    Optional<Finding> finding = emitter.source(discovery);
    if (finding.isEmpty()) {
      String why =
          discovery.findings().isEmpty()
              ? "no pattern was found. " + Text.sentences(discovery.notes())
              : "--heaps needs Grundy values, and only the losing positions have a known pattern";
      console.err().println("banshan: there is no program: " + why);
      return false;
    }
    boolean guessed = finding.get().proof() == null;
    if (guessed && !guess.accepted()) {
      console
          .err()
          .println(
              "banshan: there is no program: the pattern is checked, not proved; --guess accepts it");
      return false;
    }
    console.out().write(emitter.program(finding.get()));
    if (guessed) {
      console.err().println("banshan: the program's pattern is checked, not proved");
    }
    return true;
  }

  private Heaps heaps() {
    if (heaps == null) {
      return Heaps.ONE;
    }
    String count = Typography.ascii(heaps);
    if (count.isEmpty()) {
      return new Heaps(Heaps.READ, ownParameters);
    }
    int fixed = count.matches("\\d{1,9}") ? Integer.parseInt(count) : 0;
    if (fixed < 2 || fixed > Heaps.MOST) {
      throw new BadInput(
          "--heaps takes a number from 2 to %d, or nothing, not '%s'"
              .formatted(Heaps.MOST, BadInput.excerpt(heaps)));
    }
    return new Heaps(fixed, ownParameters);
  }
}
