package dev.banshan.internal.check;

import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Positions that hold lists. They are too many to walk, so after the very smallest they are drawn,
 * ever longer and ever larger.
 */
final class ListCases implements Cases {
  private static final int LARGE = 600;
  private static final int LONGEST_SMALL = 8;
  private static final int LARGEST_SMALL = 6;
  private static final int LONGEST_GROWN = 1_000;
  private static final int MOST_WALKED = 20_000;
  private static final long WALK_STEPS = 3 * Budget.SECOND / 2;
  private static final long ANY_SIZE_STEPS = 5 * Budget.SECOND;
  private static final long ONE_SEARCH_STEPS = Budget.SECOND / 16;

  /**
   * Long enough to overflow a recursion or a square table; judges refuse those past their bounds.
   */
  private static final List<Integer> LONG = List.of(49_998, 49_997, 9_998, 1_000, 101, 100);

  private final Space space;
  private final Trials trials;
  private final ListDraws draws;
  private final Random random = new Random(1);

  ListCases(Space space, Trials trials) {
    this.space = space;
    this.trials = trials;
    this.draws = new ListDraws(space, trials, random);
  }

  @Override
  public void small(int count, Budget budget) {
    List<Integer> depths = space.variables().stream().map(Variable::depth).toList();
    Budget walking = budget.allow(Math.min(WALK_STEPS, budget.stepsLeft()));
    try {
      int walked = 0;
      for (int weight = 0; walked < MOST_WALKED && trials.all().size() < count / 2; weight++) {
        for (List<Value> typed : ofWeight(depths, weight, walking)) {
          if (walked++ < MOST_WALKED && trials.all().size() < count / 2) {
            trials.add(typed, walking);
          }
        }
      }
    } catch (OutOfBudget e) {
      // The rest of the steps belong to the drawn ones.
    }
    for (int i = 0; i < 2 * count && trials.all().size() < count; i++) {
      int length = 1 + random.nextInt(Math.min(LONGEST_SMALL, 2 + i / 8));
      BigInteger most = BigInteger.valueOf(random.nextBoolean() ? length : LARGEST_SMALL);
      search(length, most.min(space.most()), budget);
    }
  }

  /** All values of these depths in which the numbers and the lengths add up to a weight. */
  private static List<List<Value>> ofWeight(List<Integer> depths, int weight, Budget budget) {
    budget.tick();
    if (depths.isEmpty()) {
      return weight == 0 ? List.of(List.of()) : List.of();
    }
    List<List<Value>> found = new ArrayList<>();
    for (int own = depths.size() == 1 ? weight : 0; own <= weight; own++) {
      List<List<Value>> rests = ofWeight(depths.subList(1, depths.size()), weight - own, budget);
      for (Value first : ofWeight(depths.get(0), own, budget)) {
        rests.forEach(rest -> found.add(Stream.concat(Stream.of(first), rest.stream()).toList()));
        budget.tick();
      }
    }
    return found;
  }

  private static List<Value> ofWeight(int depth, int weight, Budget budget) {
    if (depth == 0) {
      return List.of(Value.of(weight));
    }
    List<Value> found = new ArrayList<>();
    for (int length = 0; length <= weight; length++) {
      ofWeight(Collections.nCopies(length, depth - 1), weight - length, budget)
          .forEach(items -> found.add(Value.of(items)));
    }
    return found;
  }

  @Override
  public Optional<BigInteger> complete() {
    return Optional.empty();
  }

  @Override
  public Optional<List<Value>> farthest(Budget budget) {
    return draws.fresh(LONGEST_SMALL, () -> HardNumbers.random(space.most(), random), budget);
  }

  @Override
  public void large(int count, boolean inReach, Budget budget) {
    int limit = trials.all().size() + count;
    if (inReach) {
      try {
        anySize(count, budget.allow(ANY_SIZE_STEPS));
        return;
      } catch (OutOfBudget e) {
        // A search answered the farthest position, and cannot answer these.
      }
    }
    grow(limit, budget);
  }

  private void anySize(int count, Budget budget) {
    for (int length :
        draws.isFlat() && space.most().bitLength() < 128 ? LONG : List.<Integer>of()) {
      draws
          .fresh(length, () -> HardNumbers.random(space.most(), random), budget)
          .ifPresent(typed -> trials.add(typed, budget));
    }
    List<BigInteger> hard = HardNumbers.upTo(space.most(), space.rules(), space.fixed().values());
    for (int i = 0; i < Math.min(count, LARGE); i++) {
      BigInteger size = hard.get(random.nextInt(hard.size()));
      draws
          .any(
              2 + random.nextInt(20),
              () -> random.nextInt(4) == 0 ? size : HardNumbers.random(size, random),
              budget)
          .ifPresent(typed -> addWithLoss(typed, budget));
    }
  }

  /** A size of position that rises in length, in its entries or in both while search keeps up. */
  private final class Series {
    private final boolean lengthens;
    private final boolean enlarges;
    private int length;
    private BigInteger most;

    Series(int length, boolean lengthens, int most, boolean enlarges) {
      this.length = length;
      this.lengthens = lengthens;
      this.most = BigInteger.valueOf(most).min(space.most());
      this.enlarges = enlarges;
    }

    void step(Budget budget) {
      boolean reached = search(length, most, budget);
      if (lengthens) {
        length = reached ? Math.min(LONGEST_GROWN, length + 1 + length / 8) : 1 + length / 2;
      }
      if (enlarges) {
        BigInteger next =
            reached ? most.add(most.shiftRight(lengthens ? 3 : 1)) : most.shiftRight(2);
        most = next.add(BigInteger.ONE).min(space.most());
      }
    }
  }

  /** Short lists of large entries, long lists of small ones, and those between, in turn. */
  private void grow(int limit, Budget budget) {
    List<Series> all = new ArrayList<>(List.of(new Series(2, true, 2, true)));
    for (int few = 1; few <= 4; few++) {
      all.add(new Series(few, false, LARGEST_SMALL, true));
      all.add(new Series(LONGEST_SMALL / 2, true, few, false));
    }
    for (int i = 0; i < limit && trials.all().size() < limit; i++) {
      all.get(i % all.size()).step(budget);
    }
  }

  /** Adds a position of about a size. False if it is past a short search, which ends only that. */
  private boolean search(int length, BigInteger most, Budget budget) {
    budget.check();
    Budget brief = budget.allow(ONE_SEARCH_STEPS);
    try {
      draws
          .any(length, () -> HardNumbers.random(most, random), brief)
          .ifPresent(typed -> addWithLoss(typed, brief));
      return true;
    } catch (OutOfBudget e) {
      return false;
    }
  }

  /** Losses are too rare to meet by chance, but a winning move leads to one. */
  private void addWithLoss(List<Value> typed, Budget budget) {
    for (Move move :
        trials
            .add(typed, budget)
            .map(found -> Lazy.take(found.bestMoves(budget), 1))
            .orElse(List.of())) {
      move.to()
          .forEach(part -> space.moved(typed, part).ifPresent(loss -> trials.add(loss, budget)));
    }
  }

  /** One list with a run of its entries left out, or with one of them halved. */
  @Override
  public List<List<Value>> below(List<Value> typed) {
    List<List<Value>> smaller = new ArrayList<>();
    for (int d = 0; d < typed.size(); d++) {
      for (Value value : smaller(typed.get(d))) {
        List<Value> changed = new ArrayList<>(typed);
        changed.set(d, value);
        smaller.add(changed);
      }
    }
    return smaller;
  }

  private static List<Value> smaller(Value value) {
    if (value instanceof Value.Int) {
      return List.of(Value.of(0), Value.of(1), Value.of(value.number().divide(BigInteger.TWO)));
    }
    List<Value> items = value.items();
    List<Value> found = new ArrayList<>();
    for (int run = items.size(); run >= Math.max(1, items.size() / 16); run /= 2) {
      for (int from = 0; from + run <= items.size(); from += run) {
        found.add(
            Value.of(
                Stream.concat(items.stream().limit(from), items.stream().skip((long) from + run))
                    .toList()));
      }
    }
    for (int i = 0; i < items.size() && items.size() <= 32; i++) {
      for (Value item : smaller(items.get(i))) {
        List<Value> changed = new ArrayList<>(items);
        changed.set(i, item);
        found.add(Value.of(changed));
      }
    }
    return found;
  }
}
