package dev.banshan.internal.guess.list.summary;

import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.guess.formula.Bits;
import dev.banshan.internal.guess.list.ListGames;
import dev.banshan.internal.lang.eval.Formula;
import dev.banshan.internal.lang.syntax.Printer;
import dev.banshan.internal.work.Budget;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The interpreter is the plain twin of the columns: each text must give its column's values. */
class SummaryTextsTest {
  private static final int ROWS_TRIED = 12;
  private final Budget budget = Budget.unlimited();

  private SampleTable table(String rules) {
    return SampleTable.of(ListGames.sampler(ListGames.subject(rules), 400).samples(), budget);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "game g(a[], i; x)\n -> (a[1:], a[0] % 3) if len(a) > 0 and a[0] + i > x",
        "game g(a[])\n -> (remove(a, i)) for i in 0..len(a)-1 if a[i] > len(a)",
        "game g(a[]; k)\n -> (remove(a, i)) for i in 0..len(a)-1 if a[i] % (k + 1) == 1",
        "game g(a[]; p[])\n -> (put(a, v, 0)) for v in 0..len(p)-1 if a[v] > depth(p, v)",
        "game g(a[][])\n -> (a[1:]) if len(a) > 0 and a[0][0] > a[0][1]"
      })
  void textsAgreeWithColumnsBeforeAndAfterTidying(String rules) {
    SampleTable table = table(rules);
    List<Quantity> summaries = Summaries.of(table, 3000, budget);
    List<Criterion> tests = Criterion.of(table, summaries, budget);
    long[] all = Bits.where(table.rows, row -> true);
    Random random = new Random(1);
    assertThat(summaries).hasSizeGreaterThan(500);
    for (int i = 0; i < 400; i++) {
      // Favours the cheap ones, which are the ones that formulas use.
      Criterion test = tests.get(random.nextInt(1 + random.nextInt(tests.size())));
      String text = "not " + test.text(all);
      Formula written = Formula.condition(text, table.subject.variables());
      Formula tidy =
          Formula.condition(
              Printer.print(Phrasing.tidy(written.expr())), table.subject.variables());
      for (int row : random.ints(ROWS_TRIED, 0, table.rows).toArray()) {
        List<Value> values = table.states.get(row).values();
        assertThat(List.of(written.holds(values, budget), tidy.holds(values, budget)))
            .as("%s at %s", text, values)
            .containsOnly(!Bits.has(test.rows(), row));
      }
    }
  }

  @Test
  void symmetriesAreReadFromTheSamples() {
    SampleTable residues =
        table("game g(a[])\n -> (remove(a, i)) for i in 0..len(a)-1 if a[i] % 3 == 1");
    assertThat(residues.unordered).isTrue();
    assertThat(residues.period).extracting(Quantity::text).isEqualTo("3");
    SampleTable front = table("game g(a[])\n -> (a[1:]) if len(a) > 0 and a[0] > 2");
    assertThat(front.unordered).isFalse();
    assertThat(front.period).isNull();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "not (sum(x > 1 for x in a) >= 1); all(x <= 1 for x in a)",
        "sum(x % 2 for x in a) == 0; all(x % 2 == 0 for x in a)",
        "not (2 * max(a) - sum(a) >= 1 or len(a) == 0); 2*max(a) < sum(a) + 1 and len(a) > 0",
        "(sum(a) % 2 == 1) if len(a) % 2 == 0 else (sum(a) % 2 == 0); (len(a) + sum(a)) % 2 == 1",
        "(sum(a) > 7) if 0 in a else (len(a) == 9); (0 in a and sum(a) > 7) or (0 not in a and len(a) == 9)"
      })
  void formulasAreTidied(String text, String tidy) {
    assertThat(
            Printer.print(
                Phrasing.tidy(Formula.condition(text, List.of(Variable.list("a", 1))).expr())))
        .isEqualTo(tidy);
  }
}
