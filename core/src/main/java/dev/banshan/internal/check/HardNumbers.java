package dev.banshan.internal.check;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.MoveRule;
import dev.banshan.internal.lang.syntax.RuleFile;
import dev.banshan.internal.math.Roots;
import dev.banshan.internal.math.Zeckendorf;
import dev.banshan.internal.question.Games;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;

/** Numbers at which programs and formulas tend to go wrong. */
final class HardNumbers {
  /** Past this size, only a few powers are taken. */
  private static final int DENSE_BITS = 400;

  private static final List<Integer> WORDS = List.of(31, 32, 63, 64);

  private HardNumbers() {}

  /**
   * In rising order, up to a limit: the places of the numerations in which patterns are written;
   * what a machine word makes of those that overflow it; the roots of its size; and the numbers
   * that the rules mention.
   */
  static List<BigInteger> upTo(BigInteger most, Ruleset rules, Collection<Value> fixed) {
    TreeSet<BigInteger> numbers = new TreeSet<>(List.of(most, Roots.isqrt(most).pow(2)));
    for (int base : List.of(2, 3, 10)) {
      for (BigInteger power = ONE;
          power.compareTo(most) <= 0;
          power =
              power.multiply(power.bitLength() < DENSE_BITS ? BigInteger.valueOf(base) : power)) {
        numbers.add(power);
      }
    }
    for (int place = 0; Zeckendorf.term(place).bitLength() < DENSE_BITS; place++) {
      BigInteger term = Zeckendorf.term(place);
      numbers.add(term);
      for (int bits : WORDS) {
        if (term.bitLength() > bits && term.bitLength() < bits + 32) {
          numbers.add(term.mod(ONE.shiftLeft(bits)));
        }
      }
    }
    WORDS.forEach(bits -> numbers.add(ONE.shiftLeft(bits).sqrt().add(ONE)));
    numbers.addAll(Trial.numbers(List.copyOf(fixed)));
    Games.ruleGame(rules)
        .ifPresent(game -> expressions(game.tree()).forEach(expr -> constants(expr, numbers)));
    return List.copyOf(numbers.subSet(ZERO, true, most, true));
  }

  /** The least numbers that overflow a machine word. */
  static List<BigInteger> words() {
    return WORDS.stream().map(ONE::shiftLeft).toList();
  }

  private static List<Expr> expressions(RuleFile tree) {
    List<Expr> all = new ArrayList<>(tree.wheres());
    tree.endings().forEach(ending -> all.add(ending.condition()));
    for (MoveRule move : tree.moves()) {
      move.target().forEach(part -> all.addAll(part.state()));
      move.clauses()
          .forEach(
              clause ->
                  all.add(
                      clause instanceof Clause.For each
                          ? each.source()
                          : ((Clause.If) clause).condition()));
    }
    return all;
  }

  private static void constants(Expr expr, Set<BigInteger> found) {
    expr.asNumber().ifPresent(number -> found.add(number.abs()));
    Exprs.children(expr).forEach(child -> constants(child, found));
  }

  /**
   * The best approximations p/q to a ratio, as pairs up to a limit, the largest first. A rounded
   * constant first gives the wrong side of a line of that slope at one of them.
   */
  static List<List<BigInteger>> convergents(
      BigInteger numerator, BigInteger denominator, BigInteger most) {
    Deque<List<BigInteger>> found = new ArrayDeque<>();
    List<BigInteger> before = List.of(ZERO, ONE);
    List<BigInteger> last = List.of(ONE, ZERO);
    BigInteger[] rest = {numerator, denominator};
    while (rest[1].signum() > 0) {
      BigInteger[] split = rest[0].divideAndRemainder(rest[1]);
      List<BigInteger> next =
          List.of(
              split[0].multiply(last.get(0)).add(before.get(0)),
              split[0].multiply(last.get(1)).add(before.get(1)));
      if (Collections.max(next).compareTo(most) > 0) {
        break;
      }
      found.addFirst(next);
      before = last;
      last = next;
      rest = new BigInteger[] {rest[1], split[1]};
    }
    return List.copyOf(found);
  }

  /** A number from 0 up to a limit, nearly uniformly. */
  static BigInteger random(BigInteger most, Random random) {
    return new BigInteger(most.bitLength() + 8, random).mod(most.add(ONE));
  }
}
