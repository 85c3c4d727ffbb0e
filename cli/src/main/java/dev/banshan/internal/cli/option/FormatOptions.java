package dev.banshan.internal.cli.option;

import dev.banshan.internal.emit.Format;
import dev.banshan.internal.emit.Print;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What a program reads and prints, whether Banshan writes it or checks it. */
public final class FormatOptions {
  @Option(names = "--tests")
  private boolean counted;

  @Option(names = "--zeros")
  private boolean zerosEnd;

  @Option(names = "--opening")
  private boolean opening;

  @Option(names = "--win", paramLabel = "WORDS")
  private String win = Format.PLAIN.win();

  @Option(names = "--loss", paramLabel = "WORDS")
  private String loss = Format.PLAIN.loss();

  @Option(names = "--input", paramLabel = "FORMAT")
  private @Nullable String input;

  @Option(names = "--print", paramLabel = "grundy|score|move")
  private String print = "outcome";

  public Format format() {
    return new Format(counted, zerosEnd, opening, win, loss, input, Print.named(print));
  }

  /**
   * Throws {@link BadInput} if any that suits only a program was given; the message's gap takes
   * their names.
   */
  public void refuse(String key) {
    if (!format()
        .equals(new Format(false, false, opening, Format.PLAIN.win(), Format.PLAIN.loss()))) {
      throw new BadInput(
          Text.of(
              key,
              Text.list(
                  "text.and", List.of("--input, --print, --tests, --zeros, --win", "--loss"))));
    }
  }
}
