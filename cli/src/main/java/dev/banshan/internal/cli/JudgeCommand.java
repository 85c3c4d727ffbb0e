package dev.banshan.internal.cli;

import dev.banshan.internal.cli.console.Console;
import dev.banshan.internal.cli.console.Exit;
import dev.banshan.internal.cli.option.EncodingOption;
import dev.banshan.internal.cli.option.TimeOption;
import dev.banshan.internal.io.Lines;
import dev.banshan.internal.judge.Judge;
import dev.banshan.internal.text.Columns;
import dev.banshan.internal.text.Text;
import java.io.IOException;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "judge",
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
      descriptionKey = "arguments")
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
        console.say(
            Text.symbols(
                "{}{}{}",
                Columns.pad(judge.id(), 11),
                Columns.pad(judge.game().id(), 11),
                judge.title()));
      }
      return Exit.ANSWERED;
    }
    Judge.named(name)
        .answer(new Lines(console.in(), encoding.get()), console.out(), time.unbounded(console))
        .ifPresent(warning -> console.warn(Text.of("cli.judgeCommand.warning", warning)));
    return Exit.ANSWERED;
  }
}
