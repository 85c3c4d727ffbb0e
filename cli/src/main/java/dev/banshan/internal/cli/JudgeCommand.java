package dev.banshan.internal.cli;

import dev.banshan.internal.io.Lines;
import dev.banshan.internal.judge.Judge;
import java.io.IOException;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "judge",
    header = "Read an online judge's input, and print its exact output.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  banshan judge",
      "  banshan judge hdu1846 < input.txt",
      "  echo 3 5 | banshan judge poj1067"
    })
final class JudgeCommand implements Subcommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "NAME",
      completionCandidates = Names.class,
      description =
          "One of ${COMPLETION-CANDIDATES}. Without it, they are listed with their games.")
  private @Nullable String name;

  @Mixin private final TimeOption time = new TimeOption();
  @Mixin private final EncodingOption encoding = new EncodingOption();

  static final class Names implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Judge.ids().iterator();
    }
  }

  @Override
  public int run(Console console) throws IOException {
    if (name == null) {
      for (Judge judge : Judge.values()) {
        console
            .out()
            .write("%-11s%-11s%s\n".formatted(judge.id(), judge.game().id(), judge.title()));
      }
      return Exit.ANSWERED;
    }
    Judge.named(name)
        .answer(new Lines(console.in(), encoding.get()), console.out(), time.unbounded(console))
        .ifPresent(warning -> console.err().println("banshan: warning: " + warning));
    return Exit.ANSWERED;
  }
}
