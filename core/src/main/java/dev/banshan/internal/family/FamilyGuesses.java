package dev.banshan.internal.family;

import dev.banshan.internal.claim.Pattern;
import dev.banshan.internal.guess.sample.Samples;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.proof.linear.LinearDecider;
import dev.banshan.internal.proof.translate.GameLogic;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** What the families' finders share. Nothing trusts it. */
public final class FamilyGuesses {
  private static final int CELLS_TRIED = 400;

  private FamilyGuesses() {}

  /** Whether a pattern fits some cells from all over the table. */
  public static boolean fits(Samples samples, Pattern pattern, Budget budget) {
    Random random = new Random(1);
    return random
        .ints(CELLS_TRIED, 0, samples.cells())
        .allMatch(cell -> samples.fits(pattern, cell, budget));
  }

  /** The conditions of a formula, less those that say only that the position exists. */
  public static List<Prop> conditions(GameLogic game, Prop formula) {
    List<Prop> parts = new ArrayList<>(Logic.conjuncts(formula));
    parts.removeAll(Logic.conjuncts(game.exists));
    return parts;
  }

  /** Whether a second expression is shown to have a value, and one as good as that of the first. */
  public static BiPredicate<Expr, Expr> agreement(
      GameLogic game, Prop given, UnaryOperator<Term> effect, Budget budget) {
    return (first, second) -> {
      List<Prop> wrong = new ArrayList<>();
      Term a = effect.apply(game.translator(new ArrayList<>(), budget).term(first));
      Term b = effect.apply(game.translator(wrong, budget).term(second));
      wrong.add(Logic.not(Logic.equal(a, b)));
      return LinearDecider.refutes(Logic.all(game.exists, given, Logic.any(wrong)), budget);
    };
  }

  /** An expression that agrees with the given one, without needless bounds and conditions. */
  public static Expr shortened(Expr expr, BiPredicate<Expr, Expr> agree) {
    return shorter(expr).stream()
        .filter(other -> agree.test(expr, other))
        .findFirst()
        .map(other -> shortened(other, agree))
        .orElse(expr);
  }

  /** Each way of replacing one minimum, maximum, choice or conjunction by a part of it. */
  private static List<Expr> shorter(Expr expr) {
    List<Expr> all = new ArrayList<>();
    expr.asCall(Builtin.MIN)
        .or(() -> expr.asCall(Builtin.MAX))
        .ifPresent(call -> all.addAll(call.arguments()));
    expr.asConditional().ifPresent(e -> all.addAll(List.of(e.then(), e.otherwise())));
    if (Exprs.conjuncts(expr).size() > 1) {
      all.addAll(Exprs.children(expr));
    }
    for (Expr child : Exprs.children(expr)) {
      for (Expr other : shorter(child)) {
        all.add(Exprs.mapChildren(expr, part -> part.equals(child) ? other : part));
      }
    }
    return all;
  }

  /** How many values differ from the commonest. */
  public static long uncommon(List<BigInteger> values) {
    Map<BigInteger, Long> counts =
        values.stream().collect(Collectors.groupingBy(value -> value, Collectors.counting()));
    return values.size() - counts.values().stream().max(Long::compare).orElse(0L);
  }
}
