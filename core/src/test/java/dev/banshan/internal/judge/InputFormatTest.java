package dev.banshan.internal.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.banshan.internal.game.Value;
import dev.banshan.internal.lang.RuleGame;
import java.util.List;
import java.util.Scanner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputFormatTest {
  private static InputFormat format(String header, String text) {
    return InputFormat.parse(
        text,
        RuleGame.parse(
                "g.game",
                "game g("
                    + header.replace("~", ")\n letters ")
                    + (header.contains("~") ? "" : ")")
                    + "\n -> ()")
            .signature()
            .variables());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "n; k # k, n # 3 10/ # [10, 3]",
        "a[], k # a k # 2 -5 6 7/ # [[-5,6], 7]",
        "a[], b[], k # n k ; a[n]; b[ 2n - 1 ]; # 2 9/1 2/3 4 5/ # [[1,2], [3,4,5], 9]",
        "a[]; n # n；a［n+1］ # 1/4 5/ # [[4,5], 1]",
        "E[][] # m; E[m][2] # 2/1 2/3 4/ # [[[1,2],[3,4]]]",
        "E[][] # m; E[m][] # 2/1 7/0/ # [[[7],[]]]",
        "s[] # n; s:text # 3/019/ # [[0,1,9]]",
        "g[][]~\".x\" # n m; g[n]:text # 2 3/x../.xx/ # [[[1,0,0],[0,1,1]]]",
        "p[] # n; p:edges(n) # 1/ # [[0]]",
        "a[], at; p[] # n at:vertex; a[n]; p:edges(n) # 3 2/7 8 9/1 2/1 3/ # [[7,8,9], 1, [0,0,0]]"
      })
  void readsAndWritesATest(String header, String text, String lines, String values) {
    InputFormat format = format(header, text);
    List<Value> read = format.read(new Scanner(lines.replace('/', '\n')));
    assertThat(read).hasToString(values);
    assertThat(format.write(read)).contains(lines.replace('/', '\n'));
    assertThat(format(header, format.toString()).fields()).isEqualTo(format.fields());
  }

  @Test
  void aTreeRenumbersWhatBelongsToItsVertices() {
    assertThat(
            format("a[], at; p[]", "n; a[n]; p:edges(n); at:vertex")
                .read(new Scanner("4  10 20 30 40  4 1  2 1  3 4  2")))
        .hasToString("[[10,40,30,20], 3, [0,0,1,0]]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "n; a[n]; b[n] # 1 5 2 5 6",
        "a:text b # 1 10 0",
        "a:text b # 0 0",
        "n; a:edges(n); b # 4 0 0 0 1 0",
        "n; a[2n]; b # 1 5 0"
      })
  void writesNothingThatWouldReadAsAnotherTest(String text, String plain) {
    List<Value> values = format("a[], b[]", "a b").read(new Scanner(plain));
    assertThat(format("a[], b[]", text).write(values)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '"',
      value = {
        "n; a[n] # 8 # lacks limit",
        "n limt; a[n] # 3 # did you mean 'limit'",
        "a[n] n limit # 3 # 'n' is not a number that is read before",
        "n; a[n limit # 8 # expected ']'",
        "n; a[n][2] limit # 4 # can be read as a[n]",
        "n; b[n] # 4 # 'b' is not a variable",
        "a a # 3 # read twice",
        "a:txt # 3 # expected text",
        "a limit:vertex # 3 # needs a tree",
        "a[99999999999] # 3 # expected a length",
        "a + # 3 # expected a name"
      })
  void pointsAtAMistake(String text, int column, String reason) {
    assertThatThrownBy(() -> format("a[]; limit", text))
        .hasMessageContaining(reason)
        .hasMessageEndingWith("\n  " + " ".repeat(column - 1) + "^");
  }
}
