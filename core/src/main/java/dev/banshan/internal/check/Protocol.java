package dev.banshan.internal.check;

import dev.banshan.internal.emit.Format;
import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.judge.Judge;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;

/** What a program is given, and what it must print. */
sealed interface Protocol {
  String input(List<Trial> trials);

  /** The lines for each test of the input. Any past the last trial repeat that one. */
  List<String> answers(List<Trial> trials, Budget budget);

  /** What to tell the author of a program that seems to expect another format. */
  Text advice();

  /** Whether a line is the answer to some test, so that printing it is a matter of the game. */
  boolean isAnswer(String line);

  /** The most trials in one input. */
  int mostTests();

  /** How long a program may think about a few tests, once it has started. */
  Duration timeLimit();

  /** The format of an emitted program. */
  record Formatted(Format format) implements Protocol {
    @Override
    public String input(List<Trial> trials) {
      StringBuilder text = new StringBuilder(format.counted() ? trials.size() + "\n" : "");
      trials.forEach(trial -> text.append(Text.join(" ", trial.typed())).append('\n'));
      List<String> zeros = Collections.nCopies(trials.get(0).typed().size(), "0");
      return text + (format.zerosEnd() ? String.join(" ", zeros) + "\n" : "");
    }

    @Override
    public List<String> answers(List<Trial> trials, Budget budget) {
      return trials.stream()
          .map(trial -> trial.truth().outcome())
          .map(
              outcome ->
                  outcome == Outcome.WIN
                      ? format.win()
                      : outcome == Outcome.LOSS ? format.loss() : outcome.toString())
          .toList();
    }

    @Override
    public Text advice() {
      return Text.of("check.protocol.mustPrintLine");
    }

    @Override
    public boolean isAnswer(String line) {
      return List.of(format.win().strip(), format.loss().strip(), Outcome.DRAW.toString())
          .contains(line);
    }

    @Override
    public int mostTests() {
      return Integer.MAX_VALUE;
    }

    @Override
    public Duration timeLimit() {
      return Duration.ofSeconds(2);
    }
  }

  /** The format of an online judge, with the usual time limit of one. */
  record Judged(Judge judge) implements Protocol {
    @Override
    public String input(List<Trial> trials) {
      return judge.input(values(trials));
    }

    @Override
    public List<String> answers(List<Trial> trials, Budget budget) {
      try {
        return judge.answers(values(trials), budget);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    private static List<List<Value>> values(List<Trial> trials) {
      return trials.stream().map(trial -> trial.position().values()).toList();
    }

    @Override
    public Text advice() {
      return Text.of("check.protocol.mustReadPrint", judge.id());
    }

    @Override
    public boolean isAnswer(String line) {
      return true;
    }

    @Override
    public int mostTests() {
      return judge.mostGames();
    }

    @Override
    public Duration timeLimit() {
      return Duration.ofSeconds(1);
    }
  }
}
