package dev.banshan.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.cli.console.Exit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlayCommandTest {
  private static String play(String words, String entries) {
    Run run = Run.of(words, entries.replace(",", "\n") + "\n");
    assertThat(run.status()).isZero();
    assertThat(run.out()).doesNotContain("\u001b");
    return run.out();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "7,2,3,2,2,1,n | 5 4 2 1 0 | Games: 1. You: 0. Computer: 1.",
        "-1,six,6,7,0,2,2,two,2,YES,1,1,1,0 | 4 3 1 0 0 | Games: 2. You: 1. Computer: 1.",
        "3,2,2,maybe,2,1,1 | 1 0 1 0 | Games: 2. You: 2. Computer: 0.",
        "9,2,1,hint,why,moves,help,undo,quit | 8 7 | Games: 0. You: 0. Computer: 0.",
        "9,2,swap | 7 | Games: 0. You: 0. Computer: 0.",
        "9 | '' | Games: 0. You: 0. Computer: 0."
      })
  void theMountainsDialogueSaysWhatIsLeftAfterEveryMove(String entries, String left, String last) {
    String out = play("play", entries);
    assertThat(
            Pattern.compile("(\\d+) mountains? left")
                .matcher(out)
                .results()
                .map(match -> match.group(1))
                .collect(Collectors.joining(" ")))
        .isEqualTo(left);
    assertThat(out).endsWith("\n" + last + "\n");
  }

  @Test
  void coachesTheHuman() {
    assertThat(play("play bash 10 3", "hnit,undo,hint,why,1,undo,3,1"))
        .containsSubsequence(
            "n = 10  ooooo ooooo  (k = 3)",
            "Did you mean hint?",
            "You have made no move to take back.",
            "You can win: take 2.",
            "10 = 2×4 + 2.",
            "n =  8",
            "Your last move is taken back.",
            "n = 10",
            "The computer wins.",
            "It slipped away on move 1, at bash 10 3.");
  }

  @Test
  void eachGameOfASumIsIntroducedByItsOwnName() {
    assertThat(play("play bash 5 2 + wythoff 1 1", ""))
        .containsSubsequence("Bash's game: take 1..k", "Wythoff's game: take from one heap");
  }

  @Test
  void misereTurnsTheAimOfARuleFileRound() {
    assertThat(play("play subtract:1,3 5 --misere", ""))
        .contains("Whoever cannot move wins.")
        .doesNotContain("cannot move loses");
  }

  @Test
  void theComputerCanStart() {
    assertThat(play("play wythoff 4 4 --first computer", "y,2 0,n"))
        .containsSubsequence("Game 1", "Computer: take 4 from both heaps.", "Game 2", "Game 3")
        .endsWith("Games: 3. You: 0. Computer: 3.\n");
  }

  @Test
  void asksForAPositionThatIsNotGiven() {
    assertThat(play("play nim --misere", "-1,2,1"))
        .containsSubsequence("misère", "Which position", "must not be negative", "You win!");
  }

  @Test
  void drawsEachKindOfPosition() {
    assertThat(play("play ends 1 5 1", "l,l"))
        .containsSubsequence("left [ 1 | 5 | 1 ] right", "You have 2, and the computer has 5.");
    assertThat(play("play count 50 + nim 1 2 + grundy 10^3", ""))
        .containsSubsequence(
            "1: count   " + "#".repeat(25) + ".", "heap 2 =  2  oo", "3: grundy  n = 1000");
    assertThat(play("play triangles [[0,1,2],[0,2,3]]", "1"))
        .containsSubsequence("0", "3", "#####", "1", "2", "4 vertices", "You win!");
  }

  @ParameterizedTest
  @ValueSource(strings = {"play --misere", "play bash 10", "play bash 10 3 --first nobody"})
  void refusesBeforeAskingAnything(String words) {
    Run run = Run.of(words);
    assertThat(run.status()).isEqualTo(Exit.BAD_INPUT);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).hasLineCount(1);
  }

  @Test
  void playsARuleFileByLetterOrByTarget() {
    assertThat(play("play kayles 7", "help,2,5,a"))
        .containsSubsequence(
            "Kayles: knock down one pin of a row, or two neighbours. Whoever cannot move loses.",
            "a) take 1 and leave 0 + 6",
            "game kayles(n)",
            "No move leaves kayles 2.",
            "You: take 2 and leave 0 + 5.",
            "2: kayles  n =  5",
            "You: take",
            "(in part")
        .doesNotContain("n =  0");
  }
}
