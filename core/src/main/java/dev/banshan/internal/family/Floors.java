package dev.banshan.internal.family;

import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.lang.eval.Formula;
import dev.banshan.internal.lang.plan.Failures;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Relation;
import java.math.BigInteger;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The least values of a subject's numbers, when its {@code where} lines say no more of the state.
 */
public final class Floors {
  private final Subject subject;
  private final Map<String, BigInteger> least = new HashMap<>();
  private final Map<String, Expr> fixed = new HashMap<>();

  private Floors(Subject subject) {
    this.subject = subject;
  }

  /**
   * Empty unless, for given parameters, the positions are all the states from some floor up, and no
   * {@code where} can stop with an error.
   */
  public static Optional<Floors> of(Subject subject) {
    if (!subject.hasPoints()) {
      return Optional.empty();
    }
    Floors floors = new Floors(subject);
    List<String> state = subject.names().subList(0, subject.stateSize());
    state.forEach(name -> floors.least.put(name, BigInteger.ZERO));
    for (Map.Entry<String, Value> parameter : subject.fixed().entrySet()) {
      if (parameter.getValue() instanceof Value.Int value) {
        floors.least.put(parameter.getKey(), value.number());
        floors.fixed.put(parameter.getKey(), Exprs.num(value.number()));
      }
    }
    // A condition is reached only where those before it hold, so it may rely on their floors.
    Failures failures = new Failures(floors::ofParameters);
    for (Expr where : subject.tree().wheres()) {
      for (Expr part : Exprs.conjuncts(where)) {
        if (!floors.raise(part)
            && (!Collections.disjoint(Exprs.freeVariables(part), state)
                || failures.possible(part))) {
          return Optional.empty();
        }
      }
    }
    return Optional.of(floors);
  }

  private Optional<BigInteger> ofParameters(Expr expr) {
    return Growth.of(expr, subject.names().get(0), ofState(0), this).map(Growth::least);
  }

  private boolean raise(Expr condition) {
    Optional<Expr.Compare> rising = rising(condition);
    if (rising.isPresent()
        && rising.get().left() instanceof Expr.Num bound
        && rising.get().right() instanceof Expr.Var name) {
      BigInteger gap = rising.get().relation() == Relation.LT ? BigInteger.ONE : BigInteger.ZERO;
      least.merge(name.name(), bound.value().add(gap), BigInteger::max);
      return true;
    }
    return false;
  }

  /** The condition as an inequality with its smaller side on the left, if it is one. */
  public static Optional<Expr.Compare> rising(Expr condition) {
    if (!(condition instanceof Expr.Compare e)) {
      return Optional.empty();
    }
    Expr first = e.left();
    Expr second = e.right();
    return switch (e.relation()) {
      case LT, LE -> Optional.of(e);
      case GT -> Optional.of(new Expr.Compare(Relation.LT, second, first, e.place()));
      case GE -> Optional.of(new Expr.Compare(Relation.LE, second, first, e.place()));
      case EQ, NE -> Optional.empty();
    };
  }

  /** Null for a parameter with no lower bound. */
  @Nullable BigInteger of(String name) {
    return least.get(name);
  }

  public BigInteger ofState(int index) {
    return least.getOrDefault(subject.names().get(index), BigInteger.ZERO);
  }

  /** Whether it is a parameter, fixed or open, and a number. */
  boolean isParameter(String name) {
    return fixed.containsKey(name) || subject.names().indexOf(name) >= subject.stateSize();
  }

  /** Whether each outright ending only repeats what having no move at the smallest heap means. */
  public boolean endsOnlyAtEmptyHeap() {
    Expr empty = Exprs.eq(Exprs.variable(subject.names().get(0)), Exprs.num(ofState(0)));
    return subject.tree().endings().stream()
        .allMatch(ending -> ending.wins() == subject.misere() && ending.condition().equals(empty));
  }

  /** An expression of the rules as a function of the subject's points. */
  public Formula formula(Expr expr) {
    return Formula.number(Exprs.substitute(expr, fixed), subject.variables());
  }
}
