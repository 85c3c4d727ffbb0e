package dev.banshan.internal.family;

import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Relation;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Term;
import java.util.Collections;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A condition that says the same of each entry of one list, such as {@code all(x >= 1 for x in a)}.
 *
 * @param test over {@link #ENTRY} and the fixed parameters
 * @param failsIfEmpty whether it has no value for an empty list, as {@code min(a) >= 1} has none
 */
public record EntryCondition(String list, Expr test, boolean failsIfEmpty) {
  // No user's name has a space.
  private static final Expr ENTRY = Exprs.variable(" entry");

  public static Optional<EntryCondition> of(Expr condition, Subject subject) {
    return condition
        .asComparison()
        .flatMap(compare -> none(compare).or(() -> bound(compare)))
        .filter(found -> subject.names().contains(found.list))
        .filter(found -> Collections.disjoint(Exprs.freeVariables(found.test), subject.names()));
  }

  /** Whether an entry meets it. */
  public Prop holds(Term entry, LocalLogic logic) {
    return logic.prop(Exprs.replaced(test, ENTRY, logic.standIn(entry)));
  }

  private static Optional<EntryCondition> bound(Expr.Compare compare) {
    boolean below = compare.relation() == Relation.GE || compare.relation() == Relation.GT;
    boolean above = compare.relation() == Relation.LE || compare.relation() == Relation.LT;
    Expr test = Exprs.compare(compare.relation(), ENTRY, compare.right());
    return compare
        .left()
        .asCall(below ? Builtin.MIN : Builtin.MAX)
        .filter(call -> (below || above) && call.arguments().size() == 1)
        .flatMap(call -> call.arguments().get(0).asName())
        .map(list -> new EntryCondition(list, test, true));
  }

  /** A count that is 0. */
  private static Optional<EntryCondition> none(Expr.Compare compare) {
    Expr.Comprehension loop = LocalLogic.noneOf(compare).orElse(null);
    if (loop == null || !(loop.clauses().get(0) instanceof Clause.For each)) {
      return Optional.empty();
    }
    Expr variable = Exprs.variable(each.name());
    return Exprs.freeVariables(each.source()).stream()
        .flatMap(
            name -> {
              Expr list = Exprs.variable(name);
              boolean byIndex = each.source().equals(LocalLogic.indexes(list));
              Expr test =
                  Exprs.replaced(
                      loop.item(), byIndex ? Exprs.index(list, variable) : variable, ENTRY);
              return (byIndex || each.source().equals(list))
                      && !Exprs.freeVariables(test).contains(each.name())
                  ? Stream.of(new EntryCondition(name, Exprs.not(test), false))
                  : Stream.empty();
            })
        .findFirst();
  }
}
