package dev.banshan.internal.check;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.banshan.internal.answer.Analysis;
import dev.banshan.internal.answer.Method;
import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Positions made of numbers. Large losses are too rare to meet by chance, but a winning move leads
 * to one, so hard numbers are followed by their winning moves, and each loss by its neighbours.
 */
final class NumberCases implements Cases {
  private static final int MOST_CORNERS = 256;

  private static final int MOST_SLOPE_BITS = 400;
  private static final int SLOPE_PROBES = 6;
  private static final int MOVES = 3;
  private static final int HALVINGS = 64;
  private static final long SLOPE_STEPS = 3 * Budget.SECOND;
  private static final long MOVE_STEPS = Budget.SECOND;

  private final Space space;
  private final Trials trials;
  private final List<Space.Span> spans;
  private final Random random = new Random(1);
  private Optional<BigInteger> complete = Optional.empty();

  NumberCases(Space space, Trials trials) {
    this.space = space;
    this.trials = trials;
    this.spans = space.spans();
  }

  @Override
  public void small(int count, Budget budget) {
    BigInteger widest =
        spans.stream()
            .map(span -> span.most().subtract(span.least()))
            .reduce(ZERO, BigInteger::max);
    for (int side = 0;
        trials.all().size() < count && widest.compareTo(BigInteger.valueOf(side)) >= 0;
        side++) {
      List<List<Value>> shell = new ArrayList<>();
      shell(new ArrayList<>(), side, false, shell, budget);
      shell.sort(Trial.BY_SIZE);
      shell.forEach(typed -> trials.add(typed, budget));
      BigInteger reach =
          spans.stream()
              .map(Space.Span::least)
              .min(Comparator.naturalOrder())
              .orElseThrow()
              .add(BigInteger.valueOf(side));
      complete =
          Optional.of(widest.equals(BigInteger.valueOf(side)) ? space.most() : reach)
              .filter(last -> trials.unanswered() == 0);
    }
  }

  /** The points at most {@code side} past the least in every number, and just so far in some. */
  private void shell(
      List<Value> prefix, int side, boolean touches, List<List<Value>> found, Budget budget) {
    budget.tick();
    if (prefix.size() == spans.size()) {
      found.add(List.copyOf(prefix));
      budget.fit(100L * prefix.size() * found.size());
      return;
    }
    Space.Span span = spans.get(prefix.size());
    for (int step = touches || prefix.size() + 1 < spans.size() ? 0 : side; step <= side; step++) {
      BigInteger number = span.least().add(BigInteger.valueOf(step));
      if (number.compareTo(span.most()) > 0) {
        return;
      }
      prefix.add(Value.of(number));
      shell(prefix, side, touches || step == side, found, budget);
      prefix.remove(prefix.size() - 1);
    }
  }

  @Override
  public Optional<BigInteger> complete() {
    return complete;
  }

  @Override
  public Optional<List<Value>> farthest(Budget budget) {
    return Stream.concat(
            Stream.generate(() -> point(spans, d -> HardNumbers.random(space.most(), random)))
                .limit(50),
            corners().stream())
        .map(typed -> aimed(typed, budget))
        .filter(typed -> space.admit(typed, budget).isPresent())
        .findFirst();
  }

  @Override
  public void large(int count, boolean inReach, Budget budget) {
    int limit = trials.all().size() + count;
    List<List<Value>> seeds = new ArrayList<>();
    HardNumbers.upTo(space.most(), space.rules(), space.fixed().values())
        .forEach(hard -> seeds.addAll(seeds(hard)));
    if (inReach) {
      for (List<Value> corner : corners()) {
        for (int first = 0; first < spans.size(); first++) {
          trials.add(space.constraints().fitted(corner, first, budget), budget);
        }
      }
      // Sums overflow only where both numbers are near the limit.
      for (int i = 0; i < 40; i++) {
        trials.add(
            aimed(
                point(
                    spans,
                    d ->
                        spans
                            .get(d)
                            .most()
                            .subtract(
                                HardNumbers.random(
                                    spans.get(d).most().abs().shiftRight(1), random))),
                budget),
            budget);
      }
      try {
        slopes(budget.allow(SLOPE_STEPS));
      } catch (OutOfBudget e) {
        // The rest of the steps belong to the other cases.
      }
      Collections.shuffle(seeds, random);
    } else {
      seeds.sort(Trial.BY_SIZE);
    }

    for (int i = 0; i < seeds.size() && trials.all().size() < limit; i++) {
      List<Value> seed = aimed(seeds.get(i), budget);
      surround(seed, budget);
      if (inReach) {
        losses(seed, budget).forEach(loss -> surround(loss, budget));
      }
    }
  }

  /** The point, or one on the edge of the conditions that it breaks. */
  private List<Value> aimed(List<Value> point, Budget budget) {
    return space
        .constraints()
        .fitted(point, Math.floorMod(Value.hash(point), point.size()), budget);
  }

  private static List<Value> point(List<Space.Span> within, IntFunction<BigInteger> number) {
    return IntStream.range(0, within.size())
        .mapToObj(d -> Value.of(within.get(d).nearest(number.apply(d))))
        .toList();
  }

  /** Every number at its largest, or among its least. */
  private List<List<Value>> corners() {
    List<List<Value>> corners = new ArrayList<>();
    for (int code = 0;
        code < Math.min(MOST_CORNERS, 1L << Math.min(16, 2 * spans.size()));
        code++) {
      int choices = code;
      corners.add(
          point(
              spans,
              d -> {
                int choice = choices >> Math.min(30, 2 * d) & 3;
                return choice == 0
                    ? space.most()
                    : spans.get(d).least().add(BigInteger.valueOf(choice - 1L));
              }));
    }
    return corners;
  }

  /** Points with a hard number everywhere, and in each place beside like and small numbers. */
  private List<List<Value>> seeds(BigInteger hard) {
    List<List<Value>> seeds = new ArrayList<>(List.of(point(spans, d -> hard)));
    for (int place = 0; place < spans.size(); place++) {
      int at = place;
      seeds.add(point(spans, d -> d == at ? hard : HardNumbers.random(hard.shiftLeft(2), random)));
      seeds.add(point(spans, d -> d == at ? hard : BigInteger.valueOf(1L + random.nextInt(9))));
    }
    seeds.add(point(spans, d -> HardNumbers.random(hard, random)));
    return seeds.stream().distinct().toList();
  }

  /** Adds a point and those one step from it, along each axis and along the diagonal. */
  private void surround(List<Value> centre, Budget budget) {
    trials.add(centre, budget);
    for (int axis = -1; axis < spans.size(); axis++) {
      for (BigInteger step : List.of(ONE.negate(), ONE)) {
        int moved = axis;
        trials.add(
            point(spans, d -> centre.get(d).number().add(moved < 0 || d == moved ? step : ZERO)),
            budget);
      }
    }
  }

  /** Where the first winning moves from a point lead. */
  private List<List<Value>> losses(List<Value> from, Budget budget) {
    List<List<Value>> losses = new ArrayList<>();
    Optional<Analysis> analysis = space.opening() ? Optional.empty() : trials.peek(from, budget);
    try {
      Iterator<Move> moves =
          analysis.isPresent()
              ? analysis.get().bestMoves(budget.allow(MOVE_STEPS))
              : Collections.emptyIterator();
      // Further moves are quick only by a theorem.
      for (Move move :
          Lazy.take(
              moves,
              analysis.filter(found -> found.verdict().method() == Method.FORMULA).isPresent()
                  ? MOVES
                  : 1)) {
        move.to().stream().limit(2).map(part -> space.moved(from, part)).forEach(losses::add);
      }
    } catch (OutOfBudget e) {
      budget.check();
    }
    return losses;
  }

  /**
   * MeasureNames the slopes of the lines between wins and losses, and tries the points that lie
   * nearest to them. A point of twice as many digits gives a slope's convergents up to the limit.
   */
  private void slopes(Budget budget) {
    int bits = 2 * Math.min(MOST_SLOPE_BITS, space.most().bitLength()) + 16;
    List<Space.Span> far = space.spans(ONE.shiftLeft(bits + 4));
    for (int probe = 0; probe < SLOPE_PROBES && spans.size() > 1; probe++) {
      int tall = probe % spans.size();
      List<Value> start =
          point(far, d -> new BigInteger(bits, random).setBit(d == tall ? bits + 2 : bits));
      List<List<Value>> losses = isLost(start, budget) ? List.of(start) : losses(start, budget);
      for (List<Value> loss : losses) {
        List<Value> edge = edge(loss, tall, budget);
        int other = (tall + 1 + probe / spans.size() % (spans.size() - 1)) % spans.size();
        for (List<BigInteger> pair :
            HardNumbers.convergents(
                edge.get(tall).number(), edge.get(other).number(), space.most())) {
          for (int near = 0; near < 9; near++) {
            BigInteger x = pair.get(0).add(BigInteger.valueOf((near + 1) % 3 - 1L));
            BigInteger y = pair.get(1).add(BigInteger.valueOf((near / 3 + 1) % 3 - 1L));
            trials.add(
                point(spans, d -> d == tall ? x : d == other ? y : edge.get(d).number()), budget);
          }
        }
      }
    }
  }

  /** The last loss of a run of them along an axis, by bisection. A lone loss is its own edge. */
  private List<Value> edge(List<Value> loss, int axis, Budget budget) {
    BigInteger lost = loss.get(axis).number();
    BigInteger won = Trial.size(loss).shiftLeft(6);
    if (!isLost(with(loss, axis, lost.add(ONE)), budget)) {
      return loss;
    }
    while (won.subtract(lost).compareTo(ONE) > 0) {
      BigInteger middle = lost.add(won).shiftRight(1);
      if (isLost(with(loss, axis, middle), budget)) {
        lost = middle;
      } else {
        won = middle;
      }
    }
    return with(loss, axis, lost);
  }

  private boolean isLost(List<Value> typed, Budget budget) {
    return trials
        .peek(typed, budget)
        .filter(found -> found.verdict().outcome() == Outcome.LOSS)
        .isPresent();
  }

  private static List<Value> with(List<Value> typed, int axis, BigInteger number) {
    List<Value> changed = new ArrayList<>(typed);
    changed.set(axis, Value.of(number));
    return changed;
  }

  /** One number or all of them lowered by a half, a quarter, ..., by a few, or to a few. */
  @Override
  public List<List<Value>> below(List<Value> typed, Budget budget) {
    List<UnaryOperator<BigInteger>> cuts = new ArrayList<>();
    for (int i = 0; i <= HALVINGS; i++) {
      int by = i;
      BigInteger few = BigInteger.valueOf(i);
      cuts.addAll(
          List.of(
              n -> few,
              n -> n.subtract(few),
              n -> n.shiftRight(by),
              n -> n.subtract(n.shiftRight(by))));
    }
    List<List<Value>> smaller = new ArrayList<>();
    for (int axis = -1; axis < spans.size(); axis++) {
      int moved = axis;
      cuts.forEach(
          cut ->
              smaller.add(
                  point(
                      spans,
                      d ->
                          moved < 0 || d == moved
                              ? cut.apply(typed.get(d).number())
                              : typed.get(d).number())));
    }
    return smaller;
  }
}
