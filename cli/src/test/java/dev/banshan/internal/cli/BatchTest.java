package dev.banshan.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BatchTest {
  /** Runs lines that are parted by " / ", with a tab written as "~". */
  private static Run run(String game, String lines) {
    return Run.of("solve " + game + " --batch", lines.replace(" / ", "\n").replace('~', '\t'));
  }

  /** Each position as it was read, or the number of its bad line. */
  private static String read(Run run) {
    return run.out()
        .lines()
        .map(line -> line.split("\t", -1)[2])
        .collect(Collectors.joining(" / "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          bash     | 10,3 / #N/A,3 / 12,3                    | bash 10 3 / line 2 / bash 12 3
          bash     | k,n / 3,8 / 100,200                     | bash 8 3 / bash 200 100
          bash     | K N / 3 8 # a note                      | bash 8 3
          bash     | "n";"k" / "8";"3" / ; / 9;3             | bash 8 3 / bash 9 3
          bash     | My games,, / 2nd try / note,k,n / x,3,8 | bash 8 3
          bash     | My games / 8 3                          | line 1 / bash 8 3
          bash     | #,k,n / 1,3,8 / #,k,n / #2,3,9          | bash 8 3 / bash 9 3
          bash     | n,k,note / 8,3,"a, / b" / 9,3,#N/A      | bash 8 3 / bash 9 3
          bash     | n~note~k / 8~~3 / ~x~3                  | bash 8 3 / line 3
          bash     | 3,8 / k,n / 3,8                         | bash 3 8 / line 2 / bash 8 3
          bash     | # heaps / 8 3 # a, b / 1.5e3 3 / 9,3,,  | bash 8 3 / bash 1500 3 / bash 9 3
          bash k=3 | n,grundy / 100,0                        | bash 100 3
          bash k=3 | +8 / 010                                | bash 8 3 / bash 10 3
          count    | said,target / 5,50                      | count 5 10 50
          nim      | {1,2,3} / 1 200 / 3,1,200               | nim [1,2,3] / nim [1,200] / nim [3,1,200]
          nim      | heaps,, / 1,2,3 / 4,5,                  | nim [1,2,3] / nim [4,5]
          nim      | id,heaps / 7,"1 2" / 8,[3,4]            | nim [1,2] / nim [3,4]
          ends     | -3 +5 / 5 -3                            | ends [-3,5] / ends [5,-3]
          wythoff  | "100","200" / 3\u00A05 # x\u20284 7     | wythoff 100 200 / wythoff 3 5 / wythoff 4 7
          """)
  void rowsAreReadAsMeant(String game, String lines, String meant) {
    assertThat(read(run(game, lines))).isEqualTo(meant);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          nim       | 3~#N/A~5            | spreadsheet's error
          bash      | #DIV/0!;3           | spreadsheet's error
          bash      | #WERT!;3            | spreadsheet's error
          count     | 5,,50               | empty
          count     | 5~~50               | empty
          count     | "5","","50"         | empty
          count     | ,5,50               | empty
          count     | 5,3,                | empty
          bash      | 1 200;35            | one number or several
          bash      | "1 200",35          | one number or several
          bash      | 35,"1,200"          | one number or several
          bash      | 1\u202F200 35       | one number or several
          nim       | 1\u200B2            | one number or several
          fibonacci | 1 000               | one number or several
          nim       | 3,1,000             | one number or several
          nim       | [3, 1,200]          | one number or several
          nim       | 10^100 +1           | one number or several
          bash      | 1,5E+03;3           | decimal fraction
          bash      | "1,5",3             | decimal fraction
          bash      | 1.23457E+17,3       | rounded
          bash      | 1E+18,3             | rounded
          bash      | 2024-03-05,3        | date
          bash      | 8,"3"4              | closing quote
          bash      | n,k / 1,200,3       | 2 columns
          bash      | n;k / 1 200;3       | one whole number
          bash      | n,k,n / 1,2,3       | twice
          bash      | n,grundy / 4,1      | needs a value for k
          nim       | heaps[1],x / 4,1    | lacks
          """)
  void whatCouldBeMisreadGetsAnErrorLine(String game, String lines, String cause) {
    Run run = run(game, lines);
    assertThat(run.out()).hasLineCount(1).startsWith("error");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(cause);
  }

  @ParameterizedTest
  @ValueSource(strings = {"kayles 0..5", "bash 0..3 1..2", "kayles 1..2 1..3", "nim 0..2 0..2"})
  void aTableFedBackGivesItsOwnValues(String table) {
    String csv = Run.of("table " + table + " --format csv").out();
    Run run = Run.of("solve " + table.split(" ", 2)[0] + " --batch --json", csv);
    assertThat(run.out().lines().map(line -> line.replaceAll(".*\"grundy\":\"(\\d+)\".*", "$1")))
        .containsExactlyElementsOf(
            csv.lines().skip(1).map(row -> row.replaceAll(".*,", "")).toList());
  }

  @Test
  void aLineOfPlainDigitsIsReadAsItIsWithAComment() {
    List<String> pieces = List.of("0", "1", "20", "000", "300", ",", ",", " ", " ");
    Random random = new Random(3);
    StringBuilder lines = new StringBuilder();
    for (int i = 0; i < 3000; i++) {
      random
          .ints(1 + random.nextInt(6), 0, pieces.size())
          .forEach(p -> lines.append(pieces.get(p)));
      lines.append('\n');
    }
    String plain = read(run("nim", lines.toString()));
    assertThat(plain)
        .contains("nim [", "line ")
        .isEqualTo(read(run("nim", lines.toString().replace("\n", " # x\n"))));
  }

  @Test
  void anotherEncodingMustBeNamedUnlessItIsInAComment() {
    byte[] input = "3 5 # 注释1\n４，７\n".getBytes(Charset.forName("GBK"));
    Run unnamed = Run.of(List.of("solve", "wythoff", "--batch"), input);
    assertThat(read(unnamed)).isEqualTo("wythoff 3 5 / line 2");
    assertThat(unnamed.err()).contains("--encoding");
    Run named = Run.of(List.of("solve", "wythoff", "--batch", "--encoding", "gbk"), input);
    assertThat(read(named)).isEqualTo("wythoff 3 5 / wythoff 4 7");
    assertThat(Run.of("judge poj1067 --encoding none").err()).contains("no encoding named");
  }

  @Test
  void aNegativeExpressionIsAValueOnTheCommandLine() {
    assertThat(Run.of("solve ends -10^3 5 --json").out()).contains("\"score\":\"1005\"");
  }
}
