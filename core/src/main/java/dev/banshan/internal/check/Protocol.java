package dev.banshan.internal.check;

import dev.banshan.internal.answer.Verdict;
import dev.banshan.internal.emit.Format;
import dev.banshan.internal.emit.Print;
import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.judge.InputFormat;
import dev.banshan.internal.judge.Judge;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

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

  /** Who judges the line that follows the answer to a trial, if a move is to follow it. */
  default Optional<MoveReferee> referee(Trial trial) {
    return Optional.empty();
  }

  /** The format of an emitted program. */
  record Formatted(Format format, InputFormat layout, int mostTests, MoveReferee referee)
      implements Protocol {
    @Override
    public String input(List<Trial> trials) {
      StringBuilder text = new StringBuilder(format.counted() ? trials.size() + "\n" : "");
      for (Trial trial : trials) {
        text.append(
            layout
                .tree()
                .map(tree -> TreeShuffle.write(layout, tree, trial.typed()))
                .orElseGet(() -> layout.write(trial.typed()).orElseThrow()));
      }
      List<String> zeros = Collections.nCopies(layout.head().size(), "0");
      return text + (format.zerosEnd() ? String.join(" ", zeros) + "\n" : "");
    }

    @Override
    public List<String> answers(List<Trial> trials, Budget budget) {
      return trials.stream().map(trial -> answer(trial.truth())).toList();
    }

    private String answer(Verdict truth) {
      return switch (format.print()) {
        case GRUNDY -> Objects.requireNonNull(truth.grundy()).toString();
        case SCORE -> Objects.requireNonNull(truth.score()).toString();
        case OUTCOME, MOVE ->
            truth.outcome() == Outcome.WIN
                ? format.win()
                : truth.outcome() == Outcome.LOSS ? format.loss() : truth.outcome().toString();
      };
    }

    @Override
    public Optional<MoveReferee> referee(Trial trial) {
      return Optional.of(referee)
          .filter(any -> format.print() == Print.MOVE && trial.truth().outcome() == Outcome.WIN);
    }

    @Override
    public Text advice() {
      return Text.of("check.protocol.mustAnswerEvery");
    }

    @Override
    public boolean isAnswer(String line) {
      if (format.print() == Print.GRUNDY || format.print() == Print.SCORE) {
        return line.matches("-?\\d+");
      }
      return List.of(format.win().strip(), format.loss().strip(), Outcome.DRAW.toString())
          .contains(line);
    }

    @Override
    public Duration timeLimit() {
      return Duration.ofSeconds(2);
    }
  }

  /** The format of an online judge, with the usual time limit of one. */
  record Judged(Judge judge, int mostTests) implements Protocol {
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
    public Duration timeLimit() {
      return Duration.ofSeconds(1);
    }
  }
}
