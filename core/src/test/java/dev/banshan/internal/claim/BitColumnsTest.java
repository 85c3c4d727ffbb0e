package dev.banshan.internal.claim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.game.Convention;
import dev.banshan.internal.game.State;
import dev.banshan.internal.lang.Examples;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BitColumnsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          xor(x % 4 for x in a) == 0               | [[3, 1, 2]]
          k xor len(a) xor a[0] == 1               | [[9, 3, 7]]
          xor(a[::2]) == xor(a[1::2])              | [[7, 6], [5]]
          sum(x xor k for x in a) == 0             | []
          k > 0 or xor(x / (k-9) for x in a) == 0  | []
          """)
  void aFormulaGivesTheTermsOfItsOuterXors(String formula, String terms) {
    RuleGame game = RuleGame.parse("g", "game g(a[], k)\n-> (a, k-1)");
    Subject subject = new Subject(game, game.tree(), Map.of(), Convention.NORMAL);
    State state = subject.state(Examples.at(game, "[7, 5, 6], 9"));
    assertThat(
            Expression.parse(subject, Wins.THEORY, formula)
                .columns(state, Budget.unlimited())
                .stream()
                .map(table -> table.rows().stream().map(BitColumns.Row::number).toList())
                .toList())
        .hasToString(terms);
  }
}
