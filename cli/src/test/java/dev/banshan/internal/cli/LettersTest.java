package dev.banshan.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Lists typed and shown as words, in each command. */
class LettersTest {
  @TempDir private Path folder;

  private String file(String... lines) throws IOException {
    return Files.writeString(folder.resolve("g.game"), String.join("\n", lines)).toString();
  }

  /** Cross out two neighbours that differ. */
  private String pairs(String letters) throws IOException {
    return file(
        "game g(s[], turn)",
        "letters \"" + letters + "\"",
        "start(s[]) = (s, 0)",
        "-> (s[:i] + s[i+2:], 1-turn) for i in 0..len(s)-2 if s[i] != s[i+1]");
  }

  private static Run batch(String game, String lines) {
    return Run.of(
        List.of("solve", game, "--batch"),
        lines.replace(" / ", "\n").getBytes(StandardCharsets.UTF_8));
  }

  private static String read(Run run) {
    return run.out()
        .lines()
        .map(line -> line.split("\t", -1)[2])
        .collect(Collectors.joining(" / "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      quoteCharacter = '`',
      textBlock =
          """
     01  ! 0011 / 011 1 / 1 000 / 101,011 / "1","011" ! g 0011 0 / g 011 1 / g 1 0 / g 101 11 / g 1 11
     01  ! 0 1 1 / [0,1] 1 / [] / [2,0] / turn=10 s=10 ! g 011 0 / g 01 1 / g [] 0 / g [2,0] 0 / g 10 10
     01  ! turn,s / 1,011 / 0,"0 0 1" / 0,[1] / 0,01 10  ! g 011 1 / g 001 0 / g 1 0 / line 5
     01  ! s1;s2;s3 / 0;0;1                           ! g 001 0
     10  ! 100 / [1,0,0] / 102                        ! g 100 0 / g 011 0 / line 3
     XO  ! My rows / s / XOXO / xo # note / ＸＯ / XQ   ! g XOXO 0 / g XO 0 / g XO 0 / line 6
     xX  ! xX / (Xx, 1) / xX + Xx 1                   ! g xX 0 / g Xx 1 / g xX 0 + g Xx 1
     st  ! s,turn / s,1 / ts,0                        ! g s 1 / g ts 0
     .#  ! # a note / #..# / "#." 1 / ## # note / #q / .#  ! g #..# 0 / g #. 1 / g ## 0 / line 5 / g .# 0
     +-  ! ++- / -+ + +- / [0] / +-+ 1                ! g ++- 0 / g -+ 0 + g +- 0 / g [0] 0 / g +-+ 1
     ()  ! (() / )( 1                                 ! g (() 0 / g )( 1
     黑白 ! 黑白白，1                                   ! g 黑白白 1
     """)
  void rowsAreReadAsMeantAndShownAsTyped(String letters, String lines, String meant)
      throws IOException {
    String game = pairs(letters);
    assertThat(read(batch(game, lines))).isEqualTo(meant);
    String shown = meant.replaceAll(" / line \\d", "");
    assertThat(read(batch(game, shown.replace("g ", "")))).isEqualTo(shown);
  }

  @Test
  void barsPartTheRowsOfAListOfLists() throws IOException {
    String game = file("game g(b[][]; p[])", "letters '.xo' for b");
    assertThat(read(batch(game, "x.o|..x [1] / p=[1] x. .o / x 1 2 / p,b / 1,x")))
        .isEqualTo("g x.o|..x [1] / g x.|.o [1] / g x [1,2] / line 4 / g x [1]");
    assertThat(batch(game, "x||o [1]").err()).contains("row 2 of x||o is empty");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      quoteCharacter = '`',
      textBlock =
          """
     solve ! x.qo     ! character 3 of x.qo is 'q', but the letters of s are .xo
     solve ! 012      ! character 1 of 012 is '0'
     solve ! xo|x     ! s is one row
     solve ! xo xo    ! xo
     table ! x..x     ! needs a range
     """)
  void aBadRowIsExplained(String command, String values, String words) throws IOException {
    Run run = Run.of(List.of(command, pairs(".xo"), values), new byte[0]);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(words);
  }

  @Test
  void answersShowRows() throws IOException {
    String game = pairs("01");
    assertThat(Run.of(List.of("solve", game, "0001"), new byte[0]).out())
        .contains("g s=0001 turn=0", "go to 00 1  ->  g 00 1");
    assertThat(Run.of(List.of("solve", game, "0001", "--json"), new byte[0]).out())
        .contains("\"at\":[\"0001\",\"0\"]", "\"at\":[\"00\",\"1\"]");
  }

  @Test
  void aTableTakesARowBesideItsRange() throws IOException {
    assertThat(Run.of(List.of("table", pairs(".xo"), "x..x", "0..1"), new byte[0]).out())
        .contains("s = x..x");
    assertThat(Run.of(List.of("table", pairs("10"), "0..1", "0"), new byte[0]).err())
        .contains("in brackets");
    assertThat(Run.of(List.of("table", pairs("10"), "[0..1,1]", "0"), new byte[0]).status())
        .isZero();
  }

  @Test
  void aMoveIsTypedAsTheRowThatItLeaves() throws IOException {
    byte[] entries = "go to xX 1\nquit\n".getBytes(StandardCharsets.UTF_8);
    assertThat(Run.of(List.of("play", pairs("xX"), "XxxX"), entries).out())
        .containsSubsequence("= XxxX", "That leaves g xX 1");
    entries = "Xx 1\nquit\n".getBytes(StandardCharsets.UTF_8);
    assertThat(Run.of(List.of("play", pairs("xX"), "XxxX"), entries).out())
        .containsSubsequence("= XxxX", "That leaves g Xx 1");
  }
}
