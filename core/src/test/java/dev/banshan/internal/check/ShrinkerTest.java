package dev.banshan.internal.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.answer.Goal;
import dev.banshan.internal.game.Convention;
import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.judge.InputFormat;
import dev.banshan.internal.lang.eval.Formula;
import dev.banshan.internal.question.Games;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A failing list is shrunk to a smallest one. */
class ShrinkerTest {
  /** Fails at just the lists that meet a condition. */
  private record Faulty(Formula fails) implements Candidate {
    @Override
    public Optional<Fault> firstFault(List<Trial> trials, Consumer<Trial> passed, Budget budget) {
      for (Trial trial : trials) {
        if (fails.holds(trial.typed(), budget)) {
          return Optional.of(new Fault(trial, Text.EMPTY, false, ""));
        }
        passed.accept(trial);
      }
      return Optional.empty();
    }

    @Override
    public int mostTrials() {
      return 40_000;
    }

    @Override
    public int firstTrials() {
      return mostTrials();
    }
  }

  private static List<Value> shrunk(String format, String fails, List<Value> start) {
    Ruleset nim = Games.named("nim");
    List<Variable> variables = nim.signature().variables();
    BigInteger most = BigInteger.TEN.pow(18);
    Budget budget = Budget.unlimited();
    Constraints constraints =
        new ConstraintReader(nim, Map.of(), false)
            .within(InputFormat.parse(format, variables), false)
            .read(StatementBounds.NONE, Optional.empty(), most, budget);
    Space space =
        new Space(
            nim, Map.of(), Convention.NORMAL, false, most, constraints, (typed, position) -> true);
    Trials trials = new Trials(space, new Oracle(nim, Goal.OUTCOME));
    Candidate faulty = new Faulty(Formula.condition(fails, variables));
    Fault first =
        faulty
            .firstFault(
                List.of(trials.at(List.of(Value.of(start)), budget).orElseThrow()),
                trial -> {},
                budget)
            .orElseThrow();
    return new Shrinker(space, trials, Cases.of(space, trials), faulty, new HashSet<>(), first)
        .least(Budget.ofSteps(20 * Budget.SECOND))
        .trial()
        .typed()
        .get(0)
        .items();
  }

  private static List<Value> random(int length) {
    return new Random(1).longs(length, 0, 1_000_000_000_000_000_000L).mapToObj(Value::of).toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "max(heaps) >= 2**32 | [4294967296]",
        "max(heaps) > 123456789 | [123456790]",
        "count(x % 2 == 1 for x in heaps) >= 3 | [1, 1, 1]",
        "any(heaps[i] > heaps[i+1] + 5 for i in 0..len(heaps)-2) | [6, 0]",
        "len(heaps) % 2 == 0 and xor(heaps) > 0 | [0, 1]"
      })
  void reachesTheSmallest(String fails, String smallest) {
    assertThat(shrunk("heaps", fails, random(500))).hasToString(smallest);
  }

  @Test
  void findsTheLengthAtWhichAnArrayOverflows() {
    assertThat(shrunk("heaps", "len(heaps) > 3005", random(10_000)))
        .isEqualTo(Collections.nCopies(3006, Value.of(0)));
  }

  @Test
  void aTreeStaysATree() {
    List<Value> tree = LongStream.of(0, 0, 1, 1, 0, 4, 5, 6, 6, 5, 0).mapToObj(Value::of).toList();
    assertThat(
            shrunk("n; heaps:edges(n)", "any(depth(heaps, v) >= 3 for v in 0..len(heaps)-1)", tree))
        .hasToString("[0, 0, 1, 2]");
  }
}
