package dev.banshan.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.cli.console.Exit;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;

class TableCommandTest {
  @TempDir Path folder;

  private static String out(String words) {
    Run run = Run.of("table " + words);
    assertThat(run.err()).isEmpty();
    assertThat(run.status()).isZero();
    return run.out();
  }

  private String file(String rules) throws IOException {
    return Files.writeString(folder.resolve("mine.game"), rules).toString();
  }

  @Test
  void printsAGridForTwoRanges() {
    assertThat(out("wythoff 0..2 1..3"))
        .isEqualTo(
            """
            wythoff: Grundy values

            a\\b | 1 2 3
            ----+------
              0 | 1 2 3
              1 | 2 0 4
              2 | 0 1 5
            """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          bash 3..5 k=3 --format csv                 | n,grundy;3,3;4,0;5,1
          bash k=1..2 n=3 --format csv --outcomes    | k,outcome;1,N;2,P
          bash 3 0..2 --format bfile                 | 1 1;2 0
          bash ３．．４ 3 --format bfile               | 3 3;4 0
          bash 3 .. 4 3 --format bfile --misere      | # 0 where the player to move loses, and 1 where they win;3 1;4 1
          nim [1..2,7] --format csv --radix 2        | heaps[0],grundy;0b1,0b110;0b10,0b101
          kayles 4..5 3..3 --format csv              | n1,n2,grundy;4,3,2;5,3,7
          fibonacci 3..5 --format bfile --outcomes   | # 0 where the player to move loses, and 1 where they win;3 0;4 1;5 0
          ends 1 -1..0 1 --format csv                | row[1],score;-1,-1;0,0
          kayles 10^20..10^20+1 --format bfile       | 100000000000000000000 1;100000000000000000001 4
          grundy 3..3 --json                         | {"at":["3"],"outcome":"win","status":"proved","grundy":"1"}
          kayles 0..27 --summary --json              | {"count":"28","sum":"86","max":"8","argmax":"27"}
          subtract:1 1..2e20 --summary --json        | {"count":"200000000000000000000","sum":"100000000000000000000","max":"1","argmax":"1"}
          wythoff 0..2 0..2 --summary --json         | {"count":"9","sum":"9","max":"2","argmax":["0","2"]}
          kayles 0..9 --outcomes --summary --json    | {"count":"10","win":"9","loss":"1","draw":"0"}
          """)
  void writes(String words, String lines) {
    assertThat(out(words)).isEqualTo(lines.replace(';', '\n') + "\n");
  }

  /** A kernel, a box, a theorem and a search against the answers to single questions. */
  @ParameterizedTest
  @CsvSource({
    "octal:0.137,''",
    "octal:4.12,''",
    "grundy,''",
    "wythoff,7",
    "euclid,9",
    "mountains,3",
    "lasker,''"
  })
  void agreesWithSolve(String game, String rest) {
    List<String> cells = out((game + " 1..40 " + rest).strip() + " --json").lines().toList();
    assertThat(cells).hasSize(40);
    for (int n = 1; n <= 40; n += 3) {
      String answer = Run.of(("solve " + game + " " + n + " " + rest).strip() + " --json").out();
      Matcher field = Pattern.compile("\"(outcome|grundy)\":\"\\w+\"").matcher(answer);
      assertThat(field.find()).isTrue();
      do {
        assertThat(cells.get(n - 1)).contains(field.group());
      } while (field.find());
    }
  }

  @Test
  void marksMissingPositionsAndDraws() throws IOException {
    String noZero = file("game g(n)\n  where n >= 1\n  -> (n-1)\n");
    assertThat(out(noZero + " 0..2")).contains("0 |  -  0  1");
    assertThat(out(noZero + " 0..2 --summary --json")).startsWith("{\"count\":\"2\",\"sum\":\"1\"");
    String circling = file("game g(n)\n  -> (n-1) if n < 3\n  -> (n) if n > 2\n");
    assertThat(out(circling + " 0..3 --outcomes")).contains("0 |  P  N  P  D");
    assertThat(out(circling + " 0..3 --format csv")).endsWith("3,D\n");
  }

  @Test
  void aSummaryNamesTheRareValuesAndEachNewMaximum() {
    assertThat(out("kayles 0..200 --summary").replace('\n', ' '))
        .contains(
            "4 at 5, 6 at 11, 7 at 15, 8 at 27", "Rare values: 3 5 6", "period 12 from heap 71");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          bash 5 3                                | needs a range
          kayles 0..5 + nim 1                     | of one game
          kayles 0..5 --format json               | give --json
          nim 0..1 0..1 0..1                      | one or two ranges
          bash 5..1 3                             | is empty
          bash 1...5 3                            | two ends
          bash 1..x 3                             | x
          bash 0..5                               | needs a value for k
          bash 0..5 k=0                           | k must be
          bash -1..5 3                            | negative
          bash 0..5 3 --format xml                | xml
          bash 0..5 3 --format csv --json         | cannot go with
          bash 0..5 1..3 --format bfile           | one range
          bash 0..5 3 --threads 0                 | --threads
          bash 0..5 3 --plot a.gif                | .png or .svg
          bash 0..5 3 --plot no/such/a.svg        | folder
          wythoff 0..10^13 3 --summary            | 10^12
          bash 0..5 1..10^6                       | columns
          wythoff 0..5 3 --checkpoint unused      | octal game
          grundy 0..5 --checkpoint no/such/file   | a folder that exists
          mountains 0..5 3 --misere               | already
          """)
  void refuses(String words, String cause) {
    Run run = Run.of("table " + words);
    assertThat(run.status()).isEqualTo(Exit.BAD_INPUT);
    assertThat(run.err()).contains(cause).hasLineCount(1);
  }

  @Test
  void outOfTimeKeepsWhatWasPrintedAndSaved() {
    Path saved = folder.resolve("saved");
    Run run = Run.of("table octal:0.007 0..10^9 --format bfile --time 0.7 --checkpoint " + saved);
    assertThat(run.status()).isEqualTo(Exit.UNKNOWN);
    assertThat(run.err()).contains("out of time");
    long heaps = run.out().lines().count();
    if (heaps > 0) {
      assertThat(run.err()).contains("stopped with " + heaps + " heaps");
      assertThat(saved.toFile().length()).isGreaterThan(heaps);
      assertThat(out("octal:0.007 0.." + (heaps - 1) + " --format bfile --checkpoint " + saved))
          .isEqualTo(run.out());
    }
  }

  @Test
  void mapsLossesInAPng() throws IOException {
    Path plot = folder.resolve("map.png");
    assertThat(out("wythoff 0..9 0..9 --plot " + plot)).isEmpty();
    BufferedImage image = ImageIO.read(plot.toFile());
    for (int a = 0; a < 10; a++) {
      for (int b = 0; b < 10; b++) {
        boolean dark = (image.getRGB(148 + 76 * a, 798 - 76 * b) & 0xff0000) < 0x800000;
        assertThat(dark)
            .isEqualTo(List.of(0, 12, 35, 47).contains(10 * Math.min(a, b) + Math.max(a, b)));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "kayles 0..500,Grundy value",
    "ends 1 0..9000 1,Best margin",
    "nim 10^30..10^30+9,counted from"
  })
  void scattersValuesInAnSvg(String words, String label) throws Exception {
    Path plot = folder.resolve("scatter.svg");
    out(words + " --plot " + plot);
    Document svg = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(plot.toFile());
    assertThat(svg.getDocumentElement().getTextContent()).contains(words.substring(0, 3), label);
  }
}
