package dev.banshan.internal.emit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.discovery.Finding;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.question.Binding;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** At input that it does not cover, a program keeps its earlier answers and stops with an error. */
class RefusalsTest {
  private static final String BASH = "game bash(n; k)\n where k >= 1\n -> (n-i) for i in 1..k";
  private static final Format OPENING = new Format(false, false, true, "win", "loss");

  @TempDir Path folder;
  private String source = "";
  private List<String> command = List.of();

  private void build(Emitter emitter, Subject subject, String grundy) throws Exception {
    Finding finding = Programs.formula(subject, Nimbers.THEORY, grundy);
    source = emitter.program(finding);
    command = Programs.build(emitter.language(), source, folder);
  }

  private List<String> run(String input, int status) throws Exception {
    return Programs.execute(command, input, folder, source, status).lines().toList();
  }

  private static String error(int word, String fault) {
    return "error at word " + word + " of the input: " + fault;
  }

  @ParameterizedTest
  @EnumSource
  void stopsAtABadTest(ProgramLanguage language) throws Exception {
    Subject limited = Programs.subject(BASH).upTo(BigInteger.valueOf(1000));
    build(new Emitter(language, Format.PLAIN, Heaps.ONE), limited, "n % (k + 1)");
    assertThat(run("+4 0003\r\n-0 1\n1000 2\n\n", 0)).containsExactly("loss", "loss", "win");
    for (String word : List.of("x", "1e9", "1.5", "-", "1_0", "1\u00a0000")) {
      assertThat(run("4 3 5 " + word, 1)).containsExactly("loss", error(4, "not a whole number"));
    }
    assertThat(run("4 3 5\n", 1)).containsExactly("loss", error(4, "the input ends too soon"));
    assertThat(run("-4 3", 1)).containsExactly(error(1, "this number cannot be negative"));
    assertThat(run("4 0", 1)).containsExactly(error(2, "the rules have no such position"));
    assertThat(run("1001 2", 1)).containsExactly(error(2, "past the limit of the proof"));
  }

  @ParameterizedTest
  @EnumSource
  void stopsWhereACountIsWrong(ProgramLanguage language) throws Exception {
    Format counted = new Format(true, false, false, "win", "loss");
    build(
        new Emitter(language, counted, new Heaps(Heaps.READ, false)),
        Programs.subject(BASH),
        "n % (k + 1)");
    assertThat(run("", 1)).containsExactly(error(1, "the input ends too soon"));
    assertThat(run("1 -1 3", 1)).containsExactly(error(2, "this number cannot be negative"));
    assertThat(run("1 4294967297 3 1", 1)).containsExactly(error(5, "the input ends too soon"));
    assertThat(run("1 1 3 1 1 3 4", 1))
        .containsExactly("win", error(4, "more input follows the last test"));
  }

  @Test
  void cppStopsPastItsBoundInEveryWidth() throws Exception {
    for (String formula : List.of("n % 3", "(n - 3) % 3", "n * n * n % 3")) {
      build(
          new Emitter(ProgramLanguage.CPP, Format.PLAIN, Heaps.ONE),
          Programs.subject(BASH),
          formula);
      for (String past : List.of("9223372036854775809", "55340232221128654848", "9".repeat(99))) {
        assertThat(run("9223372036854775808 1 " + past + " 1", 1))
            .containsExactly("win", error(3, "past 2^63"));
      }
    }
  }

  /** The interpreter says which inputs give a position, and which position. */
  @ParameterizedTest
  @EnumSource
  void readsSignedOpeningsAndParametersAsTheRulesDo(ProgramLanguage language) throws Exception {
    Subject subject =
        Programs.subject(
            """
            game g(n, q; k)
              where k in -9..9 and q != 7 and (k > 0 or all(12 / (d + k) != 0 for d in 1..2))
              start(x) = (x % 10, isqrt(x + 20) + [0, 1, 2, -9][x / k])
              -> (n-1, q)
              -> (n-2, q)
            """);
    build(new Emitter(language, OPENING, Heaps.ONE), subject, "n % 3");
    int refused = 0;
    int[][] points = {
      {-1, 1}, {-3, 2}, {-7, -4}, {-4, 1}, {2, 1}, {-5, 1}, {4, 1}, {3, 1}, {1, 0}, {-21, 9},
      {1, -2}, {1, 10}, {18, 9}, {17, 9}
    };
    for (int[] point : points) {
      String input = point[0] + " " + point[1];
      Optional<BigInteger> heap = heap(subject, point[0], point[1]);
      if (heap.isPresent()) {
        assertThat(run(input, 0))
            .as(input)
            .containsExactly(heap.get().intValue() % 3 == 0 ? "loss" : "win");
      } else {
        refused++;
        assertThat(run(input, 1)).as(input).singleElement().asString().startsWith(error(2, ""));
      }
    }
    assertThat(refused).isEqualTo(9);
  }

  private static Optional<BigInteger> heap(Subject subject, int x, int k) {
    Budget budget = Budget.unlimited();
    try {
      List<Value> values =
          new ArrayList<>(
              subject.rules().start(List.of(Value.of(x)), List.of(Value.of(k)), budget));
      values.add(Value.of(k));
      Binding.requireExists(new Position(subject.rules(), values), budget);
      return Optional.of(values.get(0).number());
    } catch (BadInput none) {
      return Optional.empty();
    }
  }
}
