package dev.banshan.internal.lang.plan;

import dev.banshan.internal.lang.bounds.LinearExpr;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Place;
import dev.banshan.internal.lang.syntax.Relation;
import dev.banshan.internal.logic.Linear;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Turns linear facts about one loop's variable into the ends of its range. A fact is a form that is
 * at least 0. What they imply for outer loops comes by Fourier-Motzkin elimination.
 */
final class Narrowing {
  private static final int MOST_FACTS = 32;
  private static final int MOST_TERMS = 16;
  private static final int MOST_IMPLIED_BITS = 1 << 16;
  private static final Set<Builtin> UP_TO_LAST_ARGUMENT =
      Set.of(Builtin.PRIMES, Builtin.FIBS, Builtin.POWERS);

  private final Step.Loop loop;
  private final Expr variable;
  private final Knowledge known;

  /** The tightest fact for each set of terms. */
  private final Map<Map<Expr, BigInteger>, Linear<Expr>> facts = new LinkedHashMap<>();

  Narrowing(Step.Loop loop, Knowledge known) {
    this.loop = loop;
    this.variable = Exprs.variable(loop.name());
    this.known = known;
  }

  /**
   * The loop, narrowed.
   *
   * @param conditions safe conditions on it; those that the new range makes true are removed
   * @param implied facts that follow from inner loops; replaced by those for outer loops
   */
  Step.Loop narrowed(List<Expr> conditions, List<Linear<Expr>> implied) {
    Expr source = loop.source();
    List<Expr> firsts = new ArrayList<>();
    List<Expr> lasts = new ArrayList<>();
    Expr.Range range = source.asRange().orElse(null);
    if (range != null) {
      end(range.first(), Builtin.MAX, firsts);
      end(range.last(), Builtin.MIN, lasts);
    }
    conditions.removeIf(
        condition ->
            condition
                    .asComparison()
                    .map(e -> add(LinearExpr.facts(e.relation(), e.left(), e.right())))
                    .orElse(false)
                && range != null);
    implied.forEach(fact -> add(List.of(fact)));
    implied.removeIf(this::mentionsVariable);
    for (Linear<Expr> fact : facts.values()) {
      if (fact.coefficient(variable).signum() < 0) {
        lasts.add(LinearExpr.end(fact, variable));
      } else {
        firsts.add(LinearExpr.end(fact, variable));
        eliminate(fact, implied);
      }
    }
    if (range != null) {
      source = new Expr.Range(best(Builtin.MAX, firsts), best(Builtin.MIN, lasts), source.place());
    } else if (source instanceof Expr.Call call && UP_TO_LAST_ARGUMENT.contains(call.function())) {
      List<Expr> arguments = new ArrayList<>(call.arguments());
      Expr limit = arguments.remove(arguments.size() - 1);
      if (!lasts.contains(limit)) {
        lasts.add(limit);
      }
      arguments.add(best(Builtin.MIN, lasts));
      source = new Expr.Call(call.function(), arguments, call.place());
    }
    return new Step.Loop(loop.name(), source);
  }

  /** Takes in an end of the range as facts, or failing that keeps it as it is. */
  private void end(Expr end, Builtin tightest, List<Expr> kept) {
    List<Expr> ends = end.asCall(tightest).map(Expr.Call::arguments).orElse(List.of());
    if (ends.size() > 1) {
      ends.forEach(argument -> end(argument, tightest, kept));
      return;
    }
    Relation relation = tightest == Builtin.MAX ? Relation.GE : Relation.LE;
    if (!known.isSafe(end) || !add(LinearExpr.facts(relation, variable, end))) {
      kept.add(end);
    }
  }

  /** Adds the facts if they all bound the variable. */
  private boolean add(List<Linear<Expr>> more) {
    for (Linear<Expr> fact : more) {
      if (fact.coefficient(variable).signum() == 0
          || fact.terms().size() > MOST_TERMS
          || facts.size() >= MOST_FACTS
          || mentionsVariable(fact.without(variable))) {
        return false;
      }
    }
    for (Linear<Expr> fact : more) {
      Linear<Expr> old = facts.get(fact.terms());
      if (old == null || fact.constant().compareTo(old.constant()) < 0) {
        facts.put(fact.terms(), fact);
      }
    }
    return !more.isEmpty();
  }

  private boolean mentionsVariable(Linear<Expr> form) {
    for (Expr term : form.terms().keySet()) {
      if (Exprs.freeVariables(term).contains(loop.name())) {
        return true;
      }
    }
    return false;
  }

  private void eliminate(Linear<Expr> lower, List<Linear<Expr>> implied) {
    for (Linear<Expr> upper : facts.values()) {
      BigInteger factor = upper.coefficient(variable).negate();
      if (factor.signum() > 0 && implied.size() < MOST_FACTS) {
        Linear<Expr> fact = lower.times(factor).plus(upper.times(lower.coefficient(variable)));
        if (!fact.isConstant()
            && fact.terms().values().stream().allMatch(c -> c.bitLength() < MOST_IMPLIED_BITS)) {
          implied.add(fact);
        }
      }
    }
  }

  private static Expr best(Builtin tightest, List<Expr> ends) {
    return ends.size() == 1 ? ends.get(0) : new Expr.Call(tightest, ends, Place.NOWHERE);
  }
}
