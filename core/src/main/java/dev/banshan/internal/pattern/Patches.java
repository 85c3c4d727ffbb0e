package dev.banshan.internal.pattern;

import dev.banshan.internal.game.Budget;
import dev.banshan.internal.lang.Expr;
import dev.banshan.internal.lang.Exprs;
import dev.banshan.internal.pattern.automata.AutomatonPattern;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Changes a claim about losses at a single point. */
public final class Patches {
  private Patches() {}

  /** The claim with a win for a loss at the point, or the reverse, if its type can say that. */
  public static Optional<Claim> flip(
      Subject subject, Claim claim, List<BigInteger> point, Budget budget) {
    if (claim.kind() != Claim.Kind.LOSING || point.stream().anyMatch(x -> x.signum() < 0)) {
      return Optional.empty();
    } else if (claim.pattern() instanceof AutomatonPattern automaton) {
      return automaton.flipped(point, budget).map(pattern -> new Claim(claim.kind(), pattern));
    }
    Expr here =
        Exprs.and(
            IntStream.range(0, point.size())
                .mapToObj(
                    d -> Exprs.eq(Exprs.variable(subject.names().get(d)), Exprs.num(point.get(d))))
                .toList());
    return claim
        .pattern()
        .expression()
        .map(
            old ->
                claim.loses(point, budget) ? Exprs.and(old, Exprs.not(here)) : Exprs.or(old, here))
        .map(expr -> new Claim(claim.kind(), Expression.of(subject, claim.kind(), expr)));
  }
}
