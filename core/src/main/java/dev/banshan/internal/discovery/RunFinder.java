package dev.banshan.internal.discovery;

import dev.banshan.internal.claim.Runs;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.logic.Contents;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.logic.Valuation;
import dev.banshan.internal.proof.induction.Candidates;
import dev.banshan.internal.proof.translate.GameLogic;
import dev.banshan.internal.proof.translate.Untranslatable;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.IntegerTheory;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Guesses long constant runs in a game of one heap, far past any table. It supposes that the
 * current run goes on, and bisects for the first heap where the rules then say otherwise. It lives
 * beside the provers because it reads a range of moves from the logic without walking it.
 */
public final class RunFinder {
  private static final int MOST_RUNS = 400;

  /** A run seems endless if it lasts from some heap to this power of it. */
  private static final int SETTLED = 5;

  /** Runs are long if there are only these few, and then a few for each doubling of the heap. */
  private static final int FEW_RUNS = 30;

  private static final int RUNS_A_DOUBLING = 3;

  private final GameLogic game;
  private final IntegerTheory<?> theory;
  private final Budget budget;
  private final List<List<Term>> bounds = new ArrayList<>();
  private final NavigableMap<BigInteger, Integer> values = new TreeMap<>();

  private RunFinder(GameLogic game, IntegerTheory<?> theory, Budget budget) {
    this.game = game;
    this.theory = theory;
    this.budget = budget;
    for (GameLogic.Step step : game.steps) {
      if (step.choices().size() > 1 || step.targets().size() > 1) {
        throw new Untranslatable(Text.of("discovery.runFinder.suchMoveRun"));
      }
      bounds.add(
          step.choices().isEmpty()
              ? List.of()
              : Candidates.of(step.choices().get(0), step.guard(), budget));
    }
  }

  /** Runs, and the subject that they are about: with a limit, unless the last run seems endless. */
  public record Guess(Subject subject, Runs runs) {}

  /** Looks as far as the limit, or further if the moves lead up to some larger number. */
  public static Optional<Guess> find(
      Subject subject, IntegerTheory<?> theory, BigInteger limit, Budget budget) {
    if (!subject.hasPoints() || subject.names().size() != 1) {
      return Optional.empty();
    }
    Subject whole = subject.upTo(null);
    try {
      RunFinder finder = new RunFinder(new GameLogic(whole, budget), theory, budget);
      boolean rises = finder.rises();
      if (!finder.explore(rises, rises ? finder.largest().shiftLeft(1) : limit)) {
        return Optional.empty();
      }
      boolean endless = rises || finder.values.lastKey().pow(SETTLED).compareTo(limit) < 0;
      Runs runs = new Runs(subject.names().get(0), theory, finder.values);
      return Optional.of(new Guess(endless ? whole : subject.upTo(limit), runs));
    } catch (Untranslatable construct) {
      return Optional.empty();
    }
  }

  private boolean explore(boolean rises, BigInteger top) {
    BigInteger end = rises ? BigInteger.ZERO : top;
    BigInteger at = rises ? top : BigInteger.ZERO;
    BigInteger start = at;
    while (at != null) {
      int value = value(at);
      if (rises && !values.isEmpty()) {
        values.put(at.add(BigInteger.ONE), values.firstEntry().getValue());
      }
      values.put(rises ? BigInteger.ZERO : at, value);
      // Values cost far more to prove than losses, and most of all where there are many moves.
      int most =
          theory == Nimbers.THEORY ? MOST_RUNS / 2 / Math.max(1, game.steps.size()) : MOST_RUNS;
      int doublings = Math.abs(at.bitLength() - start.bitLength());
      if (values.size() > Math.min(most, FEW_RUNS + RUNS_A_DOUBLING * doublings)) {
        return false;
      }
      at = firstChange(at, end, value);
    }
    return true;
  }

  /** The largest number that the rules compare anything with. */
  private BigInteger largest() {
    return game.steps.stream()
        .flatMap(step -> Contents.of(Logic.all(game.open, step.guard())).atoms().stream())
        .map(atom -> Logic.linear(Contents.subject(atom)).constant().abs())
        .reduce(BigInteger.ONE, BigInteger::max);
  }

  /** Whether the first small heap that has a move grows by it. */
  private boolean rises() {
    for (int heap = 0; heap < 20; heap++) {
      BigInteger from = BigInteger.valueOf(heap);
      for (int step = 0; step < game.steps.size() && at(from).holds(game.open); step++) {
        List<BigInteger> reach = reach(step, at(from));
        if (reach != null && !reach.isEmpty()) {
          return reach.get(0).compareTo(from) > 0;
        }
      }
    }
    return false;
  }

  /** The first heap on the way to the end that seems to have another value, if there is one. */
  private @Nullable BigInteger firstChange(BigInteger from, BigInteger end, int value) {
    Predicate<BigInteger> same = heap -> value(heap) == value || !at(heap).holds(game.exists);
    BigInteger good = from;
    for (BigInteger stride = BigInteger.valueOf(end.compareTo(from)); !good.equals(end); ) {
      BigInteger next = stride.signum() > 0 ? good.add(stride).min(end) : good.add(stride).max(end);
      if (!same.test(next)) {
        return lastGood(good, next, same).add(BigInteger.valueOf(stride.signum()));
      }
      good = next;
      // Runs are seldom much shorter than their distance from 0, so strides soon reach that scale.
      BigInteger scale = good.shiftRight(3).max(BigInteger.ONE);
      stride = stride.abs().shiftLeft(8).min(scale).multiply(BigInteger.valueOf(stride.signum()));
    }
    return null;
  }

  private static BigInteger lastGood(BigInteger from, BigInteger to, Predicate<BigInteger> test) {
    BigInteger good = from;
    BigInteger bad = to;
    while (good.subtract(bad).abs().compareTo(BigInteger.ONE) > 0) {
      BigInteger middle = good.add(bad).shiftRight(1);
      if (test.test(middle)) {
        good = middle;
      } else {
        bad = middle;
      }
    }
    return good;
  }

  private Valuation at(BigInteger heap) {
    return new Valuation(Map.of(game.point.get(0), heap), budget);
  }

  /** What the rules make of a heap, given the runs so far. */
  private int value(BigInteger heap) {
    boolean grundy = theory == Nimbers.THEORY;
    Valuation at = at(heap);
    if (!at.holds(game.open)) {
      return at.holds(game.won) == grundy ? 1 : 0;
    }
    BitSet reached = new BitSet();
    for (int step = 0; step < game.steps.size(); step++) {
      List<BigInteger> reach = reach(step, at);
      if (reach != null && reach.isEmpty()) {
        reached.set(game.subject.misere() ? 1 : 0);
      } else if (reach != null && !values.isEmpty()) {
        BigInteger first = values.floorKey(Collections.min(reach));
        for (int value : values.subMap(first, true, Collections.max(reach), true).values()) {
          reached.set(grundy ? value : 1 - value);
        }
      }
    }
    boolean wins = reached.get(0) || (reached.isEmpty() && game.subject.misere());
    return grundy ? reached.nextClearBit(0) : wins ? 0 : 1;
  }

  /** The ends of the range of heaps that a step leads to; none for (), and null for no move. */
  private @Nullable List<BigInteger> reach(int index, Valuation at) {
    GameLogic.Step step = game.steps.get(index);
    List<Valuation> ends = List.of(at);
    if (!step.choices().isEmpty()) {
      Term.Var choice = step.choices().get(0);
      Predicate<BigInteger> legal = number -> at.with(choice, number).holds(step.guard());
      NavigableSet<BigInteger> tried = new TreeSet<>(at.of(bounds.get(index)));
      List<BigInteger> good = tried.stream().filter(legal).toList();
      if (good.isEmpty()) {
        return null;
      }
      BigInteger low = good.get(0);
      BigInteger high = good.get(good.size() - 1);
      ends =
          List.of(
              at.with(
                  choice, lastGood(low, Objects.requireNonNullElse(tried.lower(low), low), legal)),
              at.with(
                  choice,
                  lastGood(high, Objects.requireNonNullElse(tried.higher(high), high), legal)));
    } else if (!at.holds(step.guard())) {
      return null;
    }
    return step.targets().isEmpty()
        ? List.of()
        : ends.stream().map(end -> end.of(step.targets().get(0).get(0))).toList();
  }
}
