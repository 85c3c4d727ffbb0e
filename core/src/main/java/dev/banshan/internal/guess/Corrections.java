package dev.banshan.internal.guess;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Expression;
import dev.banshan.internal.claim.Repetition;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.claim.digits.Patches;
import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.State;
import dev.banshan.internal.guess.sample.Samples;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Printer;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** Mends a claim from the least position where it fails, however far past the table that is. */
public final class Corrections {
  private static final int LENGTH = 600;
  private static final int MOST_MOVES = 300;

  private final Subject subject;
  private final Claim claim;
  private final Budget budget;

  private Corrections(Subject subject, Claim claim, Budget budget) {
    this.subject = subject;
    this.claim = claim;
    this.budget = budget;
  }

  /** Another guess, if the counterexample suggests one. */
  public static Optional<Claim> of(
      Subject subject, Claim claim, List<BigInteger> point, Budget budget) {
    Corrections corrections = new Corrections(subject, claim, budget);
    return claim
        .pattern()
        .expression()
        .flatMap(
            old ->
                point.size() == 1
                    ? corrections.extend(old, point.get(0))
                    : corrections.clamp(old, point))
        .map(expr -> new Claim(claim.theory(), Expression.of(subject, claim.theory(), expr)))
        .or(() -> Patches.flip(subject, claim, point, budget));
  }

  /** Tables hold no negative parameters, and as the end of a range one acts as 0 does. */
  private Optional<Expr> clamp(Expr old, List<BigInteger> point) {
    Map<String, Expr> clamped = new HashMap<>();
    for (int d = subject.stateSize(); d < point.size(); d++) {
      String name = subject.names().get(d);
      Expr floor = Exprs.call(Builtin.MAX, Exprs.variable(name), Exprs.num(0));
      if (point.get(d).signum() < 0 && !Printer.print(old).contains(Printer.print(floor))) {
        clamped.put(name, floor);
      }
    }
    return clamped.isEmpty() ? Optional.empty() : Optional.of(Exprs.substitute(old, clamped));
  }

  /** Keeps the claim below the heap, tabulates on from there, and adds the period that it finds. */
  private Optional<Expr> extend(Expr old, BigInteger start) {
    int[] values = new int[LENGTH];
    for (int i = 0; i < LENGTH; i++) {
      OptionalInt value = value(start, i, values);
      if (value.isEmpty()) {
        return Optional.empty();
      }
      values[i] = value.getAsInt();
    }
    boolean grundy = claim.theory() == Nimbers.THEORY;
    Expr heap = Exprs.variable(subject.names().get(0));
    Expr past = Exprs.sub(heap, Exprs.num(start));
    return Repetition.of(values, grundy)
        .map(
            found ->
                Exprs.conditional(
                    Exprs.lt(heap, Exprs.num(start)),
                    old,
                    grundy ? found.formula(past) : found.ones(past)));
  }

  /** The value at start + offset by the rules, or empty if they lead upwards or to too many. */
  private OptionalInt value(BigInteger start, int offset, int[] known) {
    boolean grundy = claim.theory() == Nimbers.THEORY;
    BigInteger heap = start.add(BigInteger.valueOf(offset));
    Position position = subject.position(List.of(heap));
    if (subject.rules().objection(position, budget).isPresent()) {
      return OptionalInt.of(Samples.ABSENT);
    }
    Optional<Outcome> ending = subject.rules().ending(position, budget);
    if (ending.isPresent()) {
      return OptionalInt.of((ending.get() == Outcome.WIN) == grundy ? 1 : 0);
    }
    List<Move> moves = Lazy.take(subject.rules().moves(position, budget), MOST_MOVES + 1);
    BitSet reached = new BitSet();
    for (Move move : moves) {
      BigInteger total = subject.misere() && move.to().isEmpty() ? BigInteger.ONE : BigInteger.ZERO;
      for (Position part : move.to()) {
        BigInteger size = part.number(0);
        if (size.compareTo(heap) >= 0 || moves.size() > MOST_MOVES) {
          return OptionalInt.empty();
        }
        BigInteger value =
            size.compareTo(start) < 0
                ? claim.pattern().at(State.of(List.of(size)), budget)
                : BigInteger.valueOf(known[size.subtract(start).intValue()]);
        total = total.xor(grundy ? value : value.xor(BigInteger.ONE));
      }
      reached.set(total.abs().min(BigInteger.valueOf(MOST_MOVES)).intValue());
    }
    boolean wins = reached.get(0) || (moves.isEmpty() && subject.misere());
    return OptionalInt.of(grundy ? reached.nextClearBit(0) : wins ? 0 : 1);
  }
}
