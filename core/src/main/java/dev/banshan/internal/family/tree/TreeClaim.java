package dev.banshan.internal.family.tree;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.family.LocalLogic;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Operation;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.value.Wins;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A claim as a value for each vertex, with 0 for a loss. That of a position is the value of the
 * token's vertex or, in a game with no token, the xor of them all.
 */
final class TreeClaim {
  /** Where a value made so far is not defined. */
  final List<Prop> faults = new ArrayList<>();

  /** Null for a formula that needs no fold. */
  final @Nullable FoldLogic fold;

  /** Whether the values are Grundy values, and not just 0 or 1. */
  final boolean nimbers;

  private final TreeRegion region;
  private final Expr formula;
  private final Expr.@Nullable Comprehension total;

  /** Throws {@link Untranslatable} unless the claim has that form. */
  TreeClaim(Claim claim, TreeRegion region) {
    this.region = region;
    fold = claim.pattern() instanceof TreeFold folded ? new FoldLogic(folded, region) : null;
    formula = formula(claim);
    nimbers = claim.theory() != Wins.THEORY || region.token == null;
    if (region.token != null) {
      total = null;
      return;
    }
    total =
        xorOf(region.subject, claim)
            .filter(loop -> loop.clauses().stream().skip(1).allMatch(Clause.If.class::isInstance))
            .filter(
                loop ->
                    loop.clauses().get(0) instanceof Clause.For each
                        && isEveryVertex(each.source()))
            .orElseThrow(() -> LocalLogic.unread(formula));
  }

  private static Expr formula(Claim claim) {
    return claim.pattern() instanceof TreeFold fold
        ? fold.result().expr()
        : claim.pattern().expression().orElseThrow();
  }

  /**
   * The terms of a claim that is their xor, or that it is 0, in a game that ends as a sum of games
   * does.
   */
  static Optional<Expr.Comprehension> xorOf(Subject subject, Claim claim) {
    Optional<Expr> value = Optional.of(formula(claim));
    if (claim.theory() == Wins.THEORY) {
      value =
          value
              .flatMap(Expr::asComparison)
              .filter(it -> it.equals(Exprs.eq(it.left(), Exprs.num(0))))
              .map(Expr.Compare::left);
    }
    return value
        .flatMap(it -> it.asCall(Builtin.XOR))
        .flatMap(call -> call.arguments().get(0).asComprehension())
        .filter(loop -> !subject.misere() && subject.tree().endings().isEmpty());
  }

  private boolean isEveryVertex(Expr source) {
    return Stream.concat(Stream.of(region.tree), region.labels.stream())
        .anyMatch(list -> source.equals(LocalLogic.indexes(Exprs.variable(list))));
  }

  Term value(Vertex vertex) {
    FoldLogic folded = fold;
    TreeLogic logic =
        region.logic(
            vertex,
            folded == null ? Map.of() : Map.of(folded.fold.names().values(), folded::value));
    Term value;
    if (total == null) {
      value = nimbers ? logic.term(formula) : TreeLogic.indicator(Logic.not(logic.prop(formula)));
    } else {
      for (Clause clause : total.clauses()) {
        if (clause instanceof Clause.For each) {
          logic.bind(each.name(), vertex.id());
        } else {
          logic.assume(logic.prop(((Clause.If) clause).condition()));
        }
      }
      value = Logic.choice(logic.assumed(), logic.term(total.item()), Logic.number(0));
    }
    faults.addAll(logic.faults);
    return value;
  }

  /** The xor of a vertex's values before and after a move. */
  Term change(Vertex before, Vertex after) {
    Term old = value(before);
    Term now = value(after);
    Term both =
        Logic.choice(
            Logic.any(Logic.zero(old), Logic.zero(now)),
            Logic.plus(old, now),
            Logic.apply(Operation.XOR, old, now));
    return Logic.choice(Logic.equal(old, now), Logic.number(0), both);
  }

  /** The same for the second of two vertices, or 0 if they are one. */
  Term otherChange(VertexPair before, VertexPair after) {
    return before.kin() == VertexPair.Kin.SAME
        ? Logic.number(0)
        : change(before.second(), after.second());
  }

  /** The total changes as it would if the first vertex's value became the goal. */
  Prop lowers(VertexPair before, VertexPair after, Term goal) {
    Term now = value(after.first());
    Term other = otherChange(before, after);
    return Logic.any(
        Logic.all(Logic.zero(other), Logic.equal(now, goal)),
        Logic.all(Logic.zero(now), Logic.equal(other, goal)));
  }
}
