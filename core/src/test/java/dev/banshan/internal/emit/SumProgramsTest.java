package dev.banshan.internal.emit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.answer.Status;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.discovery.DiscoveryRun;
import dev.banshan.internal.discovery.Finding;
import dev.banshan.internal.discovery.Provers;
import dev.banshan.internal.game.State;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.work.Budget;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A program for a sum in disguise adds up its heap's table or automaton, and one for a theorem
 * follows that.
 */
class SumProgramsTest {
  private static final String EACH = " for i in 0..len(a)-1";
  private static final Format WORDS =
      new Format(false, false, false, "win", "loss", null, Print.OUTCOME);

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "CPP | 1000 | (a[]) ;; -> (remove(a, i) + [l, a[i]-k-l])"
            + EACH
            + " for k in 1..2 for l in 0..a[i]-k",
        "PYTHON | 2 | (a[]) ;; let flip(c, j) = put(c, j, 1 - c[j]) ;; -> (flip(flip(flip(a, i), j), k))"
            + EACH
            + " if a[i] == 1 for j in 0..i-1 for k in 0..j-1",
        "PYTHON | 9 | (a[]) misere ;; -> (put(a, i, a[i]-k))"
            + EACH
            + " for k in [1, 3, 4] if k <= a[i]",
        "PYTHON | 4 | (a[]) misere ;; -> (b) for b in vectors(a) if 1 <= count(b[i] < a[i]"
            + EACH
            + ") <= 2",
        "PYTHON | 12 | (a[]) ;; -> (put(a, i, v))" + EACH + " for v in 0..a[i]-1 if v not in a",
      })
  void itSaysWhatTheClaimDoes(ProgramLanguage language, int bound, String rules) throws Exception {
    Subject subject = Programs.subject("game g" + rules.replace(";;", "\n"));
    Budget budget = Budget.unlimited();
    DiscoveryRun run = new DiscoveryRun(subject, new Provers(Optional.empty()), true);
    while (run.result().status() != Status.PROVED && !run.advance(budget)) {
      budget.check();
    }
    Finding finding = run.result().best().orElseThrow();
    Random random = new Random(1);
    List<State> states =
        Stream.generate(
                () ->
                    new State(
                        List.of(
                            Value.of(
                                random
                                    .longs(random.nextInt(9), 0, bound)
                                    .mapToObj(Value::of)
                                    .toList()))))
            .filter(state -> finding.claim().region().holds(state, budget))
            .limit(200)
            .toList();
    String input =
        states.stream()
            .map(state -> WORDS.layout(subject).write(state.values()).orElseThrow())
            .collect(Collectors.joining());
    assertThat(
            Programs.run(
                language, new Emitter(language, WORDS, Heaps.ONE).program(finding), input, folder))
        .contains("win", "loss")
        .isEqualTo(
            states.stream()
                .map(state -> finding.claim().loses(state, budget) ? "loss" : "win")
                .toList());
  }
}
