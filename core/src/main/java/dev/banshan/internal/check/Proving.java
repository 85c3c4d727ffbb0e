package dev.banshan.internal.check;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.discovery.Provers;
import dev.banshan.internal.game.State;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.lang.syntax.RuleError;
import dev.banshan.internal.proof.induction.Attempt;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** Gives a formula that fits the small positions to the provers, and follows up what they say. */
record Proving(Subject subject, Claim claim, Space space, Stress stress, Provers provers) {
  Result result(Budget budget) {
    Attempt attempt = provers.prove(subject, claim, budget.share(0.6));
    if (attempt instanceof Attempt.Proved proof) {
      return Result.of(Result.Standing.PROVED, Text.join(" ", proof.account()));
    } else if (attempt instanceof Attempt.Refuted flaw) {
      return locate(flaw, budget);
    } else if (attempt instanceof Attempt.Endless circle) {
      return stress.rest(
          Text.of(
              "There is no proof, since play can go on for ever from {}.",
              Text.join(" ", circle.point())),
          budget);
    }
    return stress.rest(
        Text.of("There is no proof, since {}.", ((Attempt.Declined) attempt).reason()), budget);
  }

  /** A proof fails where the formula contradicts itself, which need not be where it is wrong. */
  private Result locate(Attempt.Refuted flaw, Budget budget) {
    List<Value> typed = flaw.point().stream().map(Value::of).toList();
    Text place = Text.join(" ", typed);
    if (Trial.size(typed).compareTo(space.most()) > 0) {
      return stress.rest(
          Text.of("A proof fails further out, at {}: {}.", place, flaw.reason()), budget);
    }
    Optional<Result> confirmed = stress.at(typed, budget.share(0.7));
    if (confirmed.isPresent()) {
      return confirmed.get();
    }
    // A true formula for the losses has such a flaw at every draw.
    if (claim.theory() == Wins.THEORY
        && !callsLost(flaw.point(), budget)
        && !provers.playEnds(subject, budget.share(0.5))) {
      return stress.rest(
          Text.of(
              "A proof fails at {}: {}. So the formula is false, unless the game has draws.",
              place,
              flaw.reason()),
          budget);
    }
    Text sure =
        Text.of(
            "The formula contradicts itself: {}. So it is wrong there, or at a position that play can reach from there.",
            flaw.reason());
    Result unconfirmed = Result.refuted(space, typed, sure, "");
    return stress.passed(typed) ? stress.large(budget).orElse(unconfirmed) : unconfirmed;
  }

  private boolean callsLost(List<BigInteger> point, Budget budget) {
    try {
      return claim.loses(State.of(point), budget);
    } catch (RuleError undefined) {
      return false;
    }
  }
}
