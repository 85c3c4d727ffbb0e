package dev.banshan.internal.claim.digits;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Expression;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.game.State;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Changes a claim about losses at a single point. */
public final class Patches {
  private Patches() {}

  /** The condition that the names have these values. */
  static Expr isAt(List<String> names, List<BigInteger> point) {
    return Exprs.and(
        IntStream.range(0, point.size())
            .mapToObj(d -> Exprs.eq(Exprs.variable(names.get(d)), Exprs.num(point.get(d))))
            .toList());
  }

  /** The claim with a win for a loss at the point, or the reverse, if its type can say that. */
  public static Optional<Claim> flip(
      Subject subject, Claim claim, List<BigInteger> point, Budget budget) {
    if (claim.theory() != Wins.THEORY || point.stream().anyMatch(x -> x.signum() < 0)) {
      return Optional.empty();
    } else if (claim.pattern() instanceof AutomatonPattern automaton) {
      return automaton.flipped(point, budget).map(pattern -> new Claim(claim.theory(), pattern));
    }
    Expr here = isAt(subject.names(), point);
    return claim
        .pattern()
        .expression()
        .map(
            old ->
                claim.loses(State.of(point), budget)
                    ? Exprs.and(old, Exprs.not(here))
                    : Exprs.or(old, here))
        .map(expr -> new Claim(claim.theory(), Expression.of(subject, claim.theory(), expr)));
  }
}
