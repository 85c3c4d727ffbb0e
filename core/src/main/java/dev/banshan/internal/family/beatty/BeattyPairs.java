package dev.banshan.internal.family.beatty;

import static dev.banshan.internal.lang.syntax.Exprs.add;
import static dev.banshan.internal.lang.syntax.Exprs.call;
import static dev.banshan.internal.lang.syntax.Exprs.div;
import static dev.banshan.internal.lang.syntax.Exprs.eq;
import static dev.banshan.internal.lang.syntax.Exprs.mul;
import static dev.banshan.internal.lang.syntax.Exprs.num;
import static dev.banshan.internal.lang.syntax.Exprs.pow;
import static dev.banshan.internal.lang.syntax.Exprs.sub;

import dev.banshan.internal.claim.Pattern;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.game.State;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.lang.eval.Formula;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Printer;
import dev.banshan.internal.math.Roots;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.IntegerTheory;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Losses on two rays: the pairs (⌊jα⌋, ⌊jα⌋ + jt), where α = (2 − t + √(t² + 4))/2. They are those
 * of Wythoff's game when the two amounts taken may differ by less than t (Fraenkel, "How to beat
 * your Wythoff games' opponent on three fronts"). A gap t below 1 stands for plain nim.
 */
public final class BeattyPairs implements Pattern {
  static final String TYPE = "beatty";

  private final Subject subject;
  private final Formula gap;

  private BeattyPairs(Subject subject, Formula gap) {
    this.subject = subject;
    this.gap = gap;
  }

  /** Reads what {@link #stored} wrote, or throws {@link BadInput}. */
  static BeattyPairs read(Subject subject, IntegerTheory<?> theory, String stored) {
    if (theory != Wins.THEORY || subject.misere() || subject.stateSize() != 2) {
      throw new BadInput(Text.of("family.beattyPairs.beattyPairsLosses"));
    }
    Formula gap = Formula.number(stored, subject.variables());
    if (subject.names().subList(0, 2).stream()
        .anyMatch(Exprs.freeVariables(gap.expr())::contains)) {
      throw new BadInput(Text.of("family.beattyPairs.gapBeattyPairs"));
    }
    return new BeattyPairs(subject, gap);
  }

  /** t, over the subject's open parameters. */
  Expr gap() {
    return gap.expr();
  }

  @Override
  public BigInteger at(State state, Budget budget) {
    List<BigInteger> point = state.numbers();
    BigInteger t = gap(point, budget);
    BigInteger apart = point.get(0).subtract(point.get(1)).abs();
    boolean lost =
        t.signum() <= 0
            ? apart.signum() == 0
            : apart.mod(t).signum() == 0
                && point.get(0).min(point.get(1)).equals(timesAlpha(apart.divide(t), t));
    return lost ? BigInteger.ONE : BigInteger.ZERO;
  }

  /**
   * A few losses, among them each that shares a heap with the point or has nearly its difference.
   */
  List<List<BigInteger>> lossesNear(List<BigInteger> point, Budget budget) {
    BigInteger t = gap(point, budget);
    BigInteger low = point.get(0).min(point.get(1));
    if (t.signum() <= 0) {
      return List.of(List.of(low, low));
    }
    List<BigInteger> indices =
        new ArrayList<>(List.of(point.get(0).subtract(point.get(1)).abs().divide(t)));
    for (BigInteger heap : point.subList(0, 2)) {
      // 1/α = (α + t − 2)/t, and the reciprocal of the other slope is 1 − 1/α.
      BigInteger index =
          timesAlpha(heap, t).add(heap.multiply(t.subtract(BigInteger.TWO))).divide(t);
      indices.addAll(List.of(index, heap.subtract(index)));
    }
    List<List<BigInteger>> losses = new ArrayList<>();
    for (BigInteger index : indices) {
      for (int step = -1; step <= 1; step++) {
        budget.check();
        BigInteger j = index.add(BigInteger.valueOf(step)).max(BigInteger.ZERO);
        BigInteger small = timesAlpha(j, t);
        BigInteger large = small.add(j.multiply(t));
        losses.addAll(List.of(List.of(small, large), List.of(large, small)));
      }
    }
    return losses;
  }

  private BigInteger gap(List<BigInteger> point, Budget budget) {
    return gap.number(point.stream().map(Value::of).toList(), budget);
  }

  private static BigInteger timesAlpha(BigInteger j, BigInteger t) {
    BigInteger root = Roots.isqrt(j.pow(2).multiply(t.pow(2).add(BigInteger.valueOf(4))));
    return j.multiply(BigInteger.TWO.subtract(t)).add(root).shiftRight(1);
  }

  /** With d = jt, ⌊jα⌋ is j + (√(d² + 4j²) − d)/2. */
  @Override
  public Optional<Expr> expression() {
    Expr a = Exprs.variable(subject.names().get(0));
    Expr b = Exprs.variable(subject.names().get(1));
    Expr d = call(Builtin.ABS, sub(a, b));
    Expr j = div(d, gap());
    Expr root = call(Builtin.ISQRT, add(pow(d, num(2)), mul(num(4), pow(j, num(2)))));
    Expr onRay =
        Exprs.and(
            eq(Exprs.mod(d, gap()), num(0)),
            eq(call(Builtin.MIN, a, b), add(j, div(sub(root, d), num(2)))));
    boolean positive = gap().asNumber().filter(t -> t.signum() > 0).isPresent();
    return Optional.of(
        positive ? onRay : Exprs.conditional(Exprs.lt(gap(), num(1)), eq(a, b), onRay));
  }

  @Override
  public Text words(IntegerTheory<?> theory) {
    BigInteger t = gap().asNumber().orElse(BigInteger.ZERO);
    if (t.signum() > 0) {
      BigInteger square = t.pow(2).add(BigInteger.valueOf(4));
      BigInteger less = t.subtract(BigInteger.TWO);
      String alpha =
          less.signum() == 0
              ? "√2"
              : "(√" + square + (less.signum() < 0 ? " + " : " - ") + less.abs() + ")/2";
      return Text.of("family.beattyPairs.lostExactlyJ", stored(), alpha);
    }
    return Text.of("family.beattyPairs.lostExactlyJJ", stored());
  }

  @Override
  public String type() {
    return TYPE;
  }

  @Override
  public String stored() {
    return Printer.print(gap());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof BeattyPairs that && gap().equals(that.gap());
  }

  @Override
  public int hashCode() {
    return gap().hashCode();
  }
}
