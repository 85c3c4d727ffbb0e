package dev.banshan.internal.family.primes;

import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.MoveRule;
import dev.banshan.internal.lang.syntax.Operator;
import dev.banshan.internal.lang.syntax.Relation;
import dev.banshan.internal.lang.syntax.RuleFile;
import dev.banshan.internal.proof.translate.Untranslatable;
import dev.banshan.internal.text.Text;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/**
 * Rewrites rules about a number n ≥ 1 and its divisors as rules about how many prime factors each
 * has, under the same names. It accepts only what those counts decide. A divisor can have any count
 * up to that of its multiple, so the two games then have the same moves. Anything else throws
 * {@link Untranslatable}.
 */
final class FactorCounts {
  private static final Expr ONE = Exprs.num(1);

  private final Expr heap;

  /** Each loop variable that is a divisor, with the number that it divides. */
  private final Map<Expr, Expr> multiples = new HashMap<>();

  FactorCounts(String heap) {
    this.heap = Exprs.variable(heap);
  }

  static RuleFile of(RuleFile tree) {
    String heap = tree.state().get(0).name();
    FactorCounts top = new FactorCounts(heap);
    return new RuleFile(
        tree.name(),
        tree.state(),
        List.of(),
        tree.convention(),
        List.of(),
        tree.wheres().stream().map(top::plain).toList(),
        null,
        tree.endings().stream()
            .map(end -> new RuleFile.Ending(end.wins(), top.plain(end.condition())))
            .toList(),
        tree.moves().stream().map(move -> new FactorCounts(heap).rule(move)).toList());
  }

  private MoveRule rule(MoveRule rule) {
    List<Clause> clauses = new ArrayList<>();
    for (int i = 0; i < rule.clauses().size(); i++) {
      Clause clause = rule.clauses().get(i);
      if (clause instanceof Clause.If test) {
        clauses.add(new Clause.If(plain(test.condition())));
      } else {
        clauses.addAll(
            loop((Clause.For) clause, rule.clauses().subList(i + 1, rule.clauses().size())));
      }
    }
    List<MoveRule.Part> parts = new ArrayList<>();
    for (MoveRule.Part part : rule.target()) {
      if (part.isMany()) {
        throw refusal();
      }
      parts.add(new MoveRule.Part(List.of(count(part.state().get(0))), List.of(), part.place()));
    }
    return new MoveRule(parts, null, clauses, rule.place());
  }

  private List<Clause> loop(Clause.For loop, List<Clause> later) {
    Expr divisor = Exprs.variable(loop.name());
    Expr multiple;
    List<Expr> conditions = new ArrayList<>();
    if (loop.source() instanceof Expr.Call call && call.function() == Builtin.DIVISORS) {
      multiple = call.arguments().get(0);
    } else if (loop.source() instanceof Expr.Call call && call.function() == Builtin.FACTORS) {
      multiple = call.arguments().get(0);
      conditions.add(Exprs.eq(divisor, ONE));
    } else if (loop.source() instanceof Expr.Range range && keepsOnlyDivisors(divisor, later)) {
      // "for d in 2..n-1 if n % d == 0". No proper divisor exceeds n / 2.
      multiple = heap;
      boolean proper =
          range.last().equals(Exprs.sub(heap, ONE))
              || range.last().equals(Exprs.div(heap, Exprs.num(2)));
      if (!(proper || range.last().equals(heap))
          || !List.of(ONE, Exprs.num(2)).contains(range.first())) {
        throw refusal();
      }
      conditions.add(Exprs.ge(divisor, Exprs.num(range.first().equals(ONE) ? 0 : 1)));
      conditions.add(proper ? Exprs.lt(divisor, heap) : Exprs.TRUE);
    } else {
      throw refusal();
    }
    Expr counts = new Expr.Range(Exprs.num(0), count(multiple), loop.place());
    multiples.put(divisor, multiple);
    return List.of(
        new Clause.For(loop.name(), counts, loop.place()), new Clause.If(Exprs.and(conditions)));
  }

  private boolean keepsOnlyDivisors(Expr divisor, List<Clause> later) {
    return !later.isEmpty()
        && later.get(0) instanceof Clause.If test
        && Exprs.conjuncts(test.condition())
            .get(0)
            .equals(Exprs.eq(Exprs.mod(heap, divisor), Exprs.num(0)));
  }

  /** The count of prime factors of a number that is made from divisors. */
  private Expr count(Expr number) {
    if (number.equals(ONE)) {
      return Exprs.num(0);
    } else if (number.equals(heap) || multiples.containsKey(number)) {
      return number;
    } else if (number instanceof Expr.Binary e
        && e.operator() == Operator.DIV
        && divides(e.right(), e.left())) {
      return Exprs.sub(count(e.left()), count(e.right()));
    }
    throw refusal();
  }

  /** Whether the first is surely a divisor of the second, given that both have a {@link #count}. */
  private boolean divides(Expr divisor, Expr multiple) {
    Expr next = divisor instanceof Expr.Binary quotient ? quotient.left() : multiples.get(divisor);
    return divisor.equals(ONE)
        || divisor.equals(multiple)
        || (next != null && divides(next, multiple));
  }

  /** A condition, or a number that is the same in both games. */
  Expr plain(Expr expr) {
    if (!mentionsDivisors(expr)) {
      return expr;
    } else if (expr instanceof Expr.Compare e && (isDivisor(e.left()) || isDivisor(e.right()))) {
      return compare(e);
    } else if (expr instanceof Expr.Compare e
        && e.left() instanceof Expr.Binary mod
        && mod.operator() == Operator.MOD
        && isDivisor(mod.left())
        && isDivisor(mod.right())
        && divides(mod.right(), mod.left())) {
      return Exprs.compare(e.relation(), Exprs.num(0), plain(e.right()));
    } else if (expr instanceof Expr.Call call && call.function() == Builtin.IS_PRIME) {
      return Exprs.eq(count(call.arguments().get(0)), ONE);
    } else if (expr instanceof Expr.Call call
        && call.function() == Builtin.LEN
        && call.arguments().get(0) instanceof Expr.Call list
        && list.function() == Builtin.FACTORS) {
      return count(list.arguments().get(0));
    } else if (expr instanceof Expr.Var || expr instanceof Expr.Comprehension) {
      throw refusal();
    }
    return Exprs.mapChildren(expr, this::plain);
  }

  private boolean mentionsDivisors(Expr expr) {
    List<Expr> names = Exprs.freeVariables(expr).stream().map(Exprs::variable).toList();
    return names.contains(heap) || !Collections.disjoint(names, multiples.keySet());
  }

  private boolean isDivisor(Expr expr) {
    return expr.equals(heap)
        || multiples.containsKey(expr)
        || (expr instanceof Expr.Binary e
            && e.operator() == Operator.DIV
            && isDivisor(e.left())
            && isDivisor(e.right())
            && divides(e.right(), e.left()));
  }

  /** A number and its divisor are in the same order as their counts. */
  private Expr compare(Expr.Compare e) {
    Expr left = e.left();
    Expr right = e.right();
    if (left instanceof Expr.Num bound) {
      return withConstant(right, bound.value(), order -> e.relation().holds(-order));
    } else if (right instanceof Expr.Num bound) {
      return withConstant(left, bound.value(), e.relation()::holds);
    } else if (isDivisor(left)
        && isDivisor(right)
        && (divides(left, right) || divides(right, left))) {
      return Exprs.compare(e.relation(), count(left), count(right));
    }
    throw refusal();
  }

  /** Counts tell 1 from the rest, so all numbers from 2 up must compare alike. */
  private Expr withConstant(Expr number, BigInteger bound, IntPredicate holds) {
    int atTwo = BigInteger.TWO.compareTo(bound);
    boolean atOne = holds.test(BigInteger.ONE.compareTo(bound));
    boolean beyond = holds.test(1);
    if (atTwo < 0 || holds.test(atTwo) != beyond) {
      throw refusal();
    }
    Relation relation =
        atOne ? (beyond ? Relation.GE : Relation.EQ) : (beyond ? Relation.GT : Relation.LT);
    return Exprs.compare(relation, count(number), Exprs.num(0));
  }

  private static Untranslatable refusal() {
    return new Untranslatable(Text.plain("more than the count of prime factors"));
  }
}
