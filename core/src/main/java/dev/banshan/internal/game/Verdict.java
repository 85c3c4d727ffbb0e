package dev.banshan.internal.game;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * Who wins a position, and on what authority.
 *
 * @param grundy the Grundy value, in normal play without cycles, when known
 * @param score the mover's best margin, in a scoring game
 */
public record Verdict(
    Outcome outcome,
    Status status,
    Method method,
    @Nullable BigInteger grundy,
    @Nullable BigInteger score) {

  public static final Verdict UNKNOWN = of(Outcome.UNKNOWN, Status.NONE, Method.NONE);

  public static Verdict of(Outcome outcome, Status status, Method method) {
    return new Verdict(outcome, status, method, null, null);
  }

  public static Verdict ofGrundy(BigInteger grundy, Status status, Method method) {
    return new Verdict(Outcome.of(grundy.signum() != 0), status, method, grundy, null);
  }

  public static Verdict ofScore(BigInteger score, Ruleset rules, Method method) {
    Outcome outcome =
        score.signum() == 0 && !rules.tieWins() ? Outcome.DRAW : Outcome.of(score.signum() >= 0);
    return new Verdict(outcome, Status.PROVED, method, null, score);
  }
}
