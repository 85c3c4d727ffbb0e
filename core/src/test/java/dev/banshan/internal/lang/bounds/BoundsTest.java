package dev.banshan.internal.lang.bounds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.lang.eval.Formula;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.RuleError;
import dev.banshan.internal.lang.syntax.RuleFile;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever the analysis says of an expression, the interpreter must confirm at every point. */
class BoundsTest {
  private static final List<Variable> VARIABLES =
      List.of(Variable.number("a"), Variable.number("b"), Variable.number("c"));

  /** In a form, @ stands for a number, ? for a condition, $ for a list and ~ for a relation. */
  private static final Map<Character, String> FORMS =
      Map.of(
          '@',
              """
      @ + @; @ - @; @ * @; @ / @; @ % @; @ ** min(@, 5); (@ % 3 - 1) ** @; @ xor @; @ & @; @ | @; -@
      min(@, @); max(@, @, @); min($); max($); abs(@); isqrt(@); gcd(@, @); popcount(@); len($)
      xor($); gcd($); count($, @); depth([0, 0, @], @)
      sum($); $[@]; @ if ? else @; [$, $][@][@]; @ + @; @ - @; @ * @; a; b""",
          '?',
              "@ ~ @; a ~ @; @ ~ b; c ~ @; ? and ?; ? or ?; not ?; @ in $; is_prime(@ % 50); is_tree($); $ == $; $ != $",
          '$',
              """
      [@]; [@, @]; max(@, -3)..min(@, 6); $ + $; $[@:]; $[::@]; sorted($); put($, @, @); digits(@)
      digits(@, @); divisors(min(@, 60)); factors(min(@, 60)); fibs(min(@, 60)); primes(min(@, 60))
      remove($, @); insert($, @, @); subsets($[:4])[@]; vectors([min(#, 2) for # in $[:3]])[@]
      partitions(min(@, 8))[@]; prune([-1, 0, @], @); neighbours([0, @, 0], @)
      powers(@, min(@, 60)); [@ / # for # in $]; [isqrt(#) + @ for # in $ if # ~ @]; $ if ? else $""",
          '~', "<; <=; >; >=; ==; !=");

  private final Random random = new Random(1);
  private int names;

  private String random(char kind, int depth) {
    if (kind == '@' && (depth <= 0 || random.nextInt(6) == 0)) {
      return pick("a; a; b; b; c; 0; 1; 2; 3; (-1); (-2); 7; a; b; c; 1; (2**4096 + 1)");
    } else if (depth <= 0 && kind != '~') {
      return fill(kind == '?' ? "@ ~ @" : "[@, @]", 0);
    }
    String form = pick(Objects.requireNonNull(FORMS.get(kind)));
    return kind == '~' ? form : fill(form.replace("#", "x" + names++), depth - 1);
  }

  private String fill(String form, int depth) {
    StringBuilder text = new StringBuilder("(");
    form.chars()
        .forEach(
            c ->
                text.append(
                    FORMS.containsKey((char) c) ? random((char) c, depth) : Character.toString(c)));
    return text + ")";
  }

  private String pick(String choices) {
    String[] each = choices.split("; |\n", -1);
    return each[random.nextInt(each.length)];
  }

  private static Optional<BigInteger> value(Formula formula, List<Value> point) {
    try {
      return Optional.of(formula.number(point, Budget.unlimited()));
    } catch (RuleError mistake) {
      return Optional.empty();
    }
  }

  /** An end of an unbounded interval is no bound, so the value is compared as an interval too. */
  private static boolean contains(Interval bounds, BigInteger value) {
    return Interval.of(value).within(bounds);
  }

  @Test
  void boundsTrendsAndFailuresAgreeWithTheInterpreter() {
    int failures = 0;
    int bounded = 0;
    int moving = 0;
    for (int round = 0; round < 6000; round++) {
      Formula formula =
          Formula.number(random(round % 4 == 0 ? '?' : '@', 1 + round % 3), VARIABLES);
      Map<String, Interval> box = new HashMap<>();
      List<Integer> least = new ArrayList<>();
      int width = random.nextInt(7);
      for (Variable variable : VARIABLES) {
        int low = random.nextInt(8) - 3;
        least.add(low);
        Interval open = Interval.of(low, low).plus(Interval.NATURAL);
        box.put(variable.name(), random.nextInt(4) == 0 ? open : Interval.of(low, low + width));
      }
      VariableBounds known = VariableBounds.of(box);
      Interval bounds = known.of(formula.expr());
      Trend trend = Trend.of(formula.expr(), "a", known);
      Formula defined =
          Formula.condition(Exprs.and(Defined.conditions(formula.expr(), known)), VARIABLES);
      Value b = Value.of(least.get(1) + random.nextInt(width + 1));
      Value c = Value.of(least.get(2) + random.nextInt(width + 1));
      BigInteger before = null;
      for (int a = least.get(0); a <= least.get(0) + width; a++) {
        List<Value> point = List.of(Value.of(a), b, c);
        String where = formula + " at " + point;
        BigInteger value = value(formula, point).orElse(null);
        assertThat(defined.holds(point, Budget.unlimited())).as(where).isEqualTo(value != null);
        if (value == null) {
          failures++;
          continue;
        }
        assertThat(contains(bounds, value)).as(where).isTrue();
        bounded += bounds.bounded() ? 1 : 0;
        if (before != null && trend != Trend.UNKNOWN && !value.equals(before)) {
          assertThat(trend)
              .as(where)
              .isEqualTo(value.compareTo(before) > 0 ? Trend.RISING : Trend.FALLING);
          moving++;
        }
        before = value;
      }
    }
    assertThat(List.of(failures, bounded, moving)).allMatch(count -> count > 500);
  }

  @Test
  void everyPositionLiesWithinTheDomain() {
    int narrowed = 0;
    for (int round = 0; round < 1500; round++) {
      String condition = fill("? and ?", 1 + round % 2);
      RuleFile tree =
          RuleGame.parse("g.game", "game g(a, b; c)\n  where " + condition + "\n  -> (0, 0)\n")
              .tree();
      Map<String, Interval> domain = Domain.of(tree, Map.of());
      Formula exists = Formula.number(condition, VARIABLES);
      for (int i = 0; i < 20; i++) {
        List<Value> point =
            List.of(
                Value.of(random.nextInt(8)),
                Value.of(random.nextInt(8)),
                Value.of(random.nextInt(12) - 4));
        if (value(exists, point).equals(Optional.of(BigInteger.ONE))) {
          for (int v = 0; v < point.size(); v++) {
            Interval bounds = Objects.requireNonNull(domain.get(VARIABLES.get(v).name()));
            assertThat(contains(bounds, point.get(v).number()))
                .as("%s at %s", condition, point)
                .isTrue();
            narrowed += Interval.NATURAL.within(bounds) ? 0 : 1;
          }
        }
      }
    }
    assertThat(narrowed).isGreaterThan(200);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          a - 1 if a > 0 else 0; 0; 8
          6 / a if a != 0 else 0; 0; 6
          len(digits(a * 0)); 0; 1
          (-1) ** (2**4096 + 1); -1; 1
          [1] == [1, 1]; 0; 1
          max([12 / d for d in divisors(12)]); 0; 12
          """)
  void knowsTheseBounds(String text, int least, int most) {
    Expr expr = Formula.number(text, VARIABLES).expr();
    assertThat(VariableBounds.of(Map.of("a", Interval.of(0, 9))).of(expr))
        .isEqualTo(Interval.of(least, most));
  }
}
