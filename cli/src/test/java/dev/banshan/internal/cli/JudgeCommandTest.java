package dev.banshan.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class JudgeCommandTest {
  @Test
  void keepsTheAnswersBeforeABadLine() {
    assertThat(Run.of("judge HDU1846", "2\n8 3\n4 x\n"))
        .isEqualTo(
            new Run(2, "second\n", "banshan: line 3: m must be a decimal integer, not 'x'\n"));
  }

  @Test
  void aWarningGoesToTheErrorStream() {
    Run run = Run.of("judge hdu1846", "1\n8 3\n9 3\n");
    assertThat(run.status()).isZero();
    assertThat(run.out()).isEqualTo("second\n");
    assertThat(run.err()).contains("warning: line 3");
  }

  @Test
  void listsTheJudges() {
    assertThat(Run.of("judge").out()).hasLineCount(13).contains("vijos1196  candy");
    assertThat(Run.of("judge --help").out()).contains("51nod1185");
  }
}
