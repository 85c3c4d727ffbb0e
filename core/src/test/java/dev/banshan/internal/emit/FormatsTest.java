package dev.banshan.internal.emit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.discovery.Finding;
import dev.banshan.internal.game.Convention;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.value.Scores;
import dev.banshan.internal.value.Wins;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Programs read what a judge gives, and a user's words never become code. */
class FormatsTest {
  private static final Finding BASH =
      Programs.formula(
          Programs.subject(
              "game bash(n; k)\n  where k >= 1\n  start(half) = (2 * half)\n  -> (n-i) for i in 1..k"),
          Nimbers.THEORY,
          "n % (k + 1)");

  @ParameterizedTest
  @EnumSource
  void countsTestsAndHeaps(ProgramLanguage language, @TempDir Path folder) throws Exception {
    Emitter emitter =
        new Emitter(
            language,
            new Format(true, false, false, "First win", "No"),
            new Heaps(Heaps.READ, false));
    assertThat(
            Programs.run(
                language, emitter.program(BASH), "3\r\n2 3\r\n5 9\r\n\r\n3 3 1 2 7\n1 4 6", folder))
        .containsExactly("No", "No", "First win");
  }

  @ParameterizedTest
  @EnumSource
  void readsOpeningsUntilZeros(ProgramLanguage language, @TempDir Path folder) throws Exception {
    Emitter emitter = new Emitter(language, new Format(false, true, true, "1", "0"), Heaps.ONE);
    assertThat(
            Programs.run(
                language,
                emitter.program(BASH),
                "2 3\n0 3\n3 3\n9223372036854775808 2\n0 0\n1 1\n",
                folder))
        .containsExactly("0", "0", "1", "1");
  }

  @ParameterizedTest
  @EnumSource
  void namesAndWordsStayText(ProgramLanguage language, @TempDir Path folder) throws Exception {
    Subject subject =
        Programs.subject(
            "game coding(class, int, lambda, errno, EOF, 石子, x, lost, big, heaps, numbers)\n  -> ()");
    Claim claim =
        Programs.formula(
                subject,
                Wins.THEORY,
                "class + 2 * int + lambda + errno + EOF + 石子 == x * lost + big + heaps + numbers")
            .claim();
    Finding finding =
        new Finding(
            subject, claim, null, List.of(Text.plain("*/ \\u000a coding: none\nexit(1) \r ??/")));
    String win = "先手 \"%s\" \\u0022 */ ??/ \\";
    String source =
        new Emitter(language, new Format(false, false, false, win, "{}\t'\\n"), Heaps.ONE)
            .program(finding);
    assertThat(
            Programs.run(
                language, source, "1 1 1 1 1 1 2 2 1 1 1\n1 1 1 1 1 2 2 2 1 1 1\n", folder))
        .containsExactly("{}\t'\\n", win);
  }

  @ParameterizedTest
  @EnumSource
  void aScoreIsPrintedOrGivesTheOutcome(ProgramLanguage language, @TempDir Path folder)
      throws Exception {
    Finding finding =
        Programs.formula(
            Programs.subject("game g(a, b) score\n -> (0, 0) gain a - b if a + b > 0"),
            Scores.THEORY,
            "a - b");
    boolean number = language != ProgramLanguage.JAVA;
    Format format =
        new Format(false, false, false, "win", "loss", "b a", number ? Print.SCORE : Print.OUTCOME);
    assertThat(
            Programs.run(
                language,
                new Emitter(language, format, Heaps.ONE).program(finding),
                "1 3 2 2 30 1",
                folder))
        .isEqualTo(number ? List.of("2", "0", "-29") : List.of("win", "draw", "loss"));
    assertThatThrownBy(() -> Print.SCORE.requireSuits(Convention.NORMAL, "bash"))
        .hasMessageContaining("scoring game");
  }

  @Test
  void pythonReadsNumbersPastItsOwnLimit(@TempDir Path folder) throws Exception {
    String source = new Emitter(ProgramLanguage.PYTHON, Format.PLAIN, Heaps.ONE).program(BASH);
    assertThat(Programs.run(ProgramLanguage.PYTHON, source, "9".repeat(20_000) + " 8", folder))
        .containsExactly("loss");
  }

  @ParameterizedTest
  @EnumSource
  void aSimpleClaimGivesAShortProgramThatStatesIt(ProgramLanguage language) {
    String source = new Emitter(language, Format.PLAIN, Heaps.ONE).program(BASH);
    assertThat(source).contains("bash: G(n) = n % (k + 1).", "Status: checked, NOT proved.");
    assertThat(source.lines().filter(line -> !line.isBlank())).hasSizeLessThan(70);
  }
}
