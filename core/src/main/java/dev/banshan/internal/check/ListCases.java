package dev.banshan.internal.check;

import dev.banshan.internal.answer.Analysis;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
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

  private static final int FARTHEST_LENGTH = 64;
  private static final long ONE_LONG_STEPS = 4 * Budget.SECOND;
  private static final int MOST_MOVES = 3;

  /** The lengths on the way to the greatest. */
  private static final List<Integer> LONG = List.of(100, 101, 1_000, 9_998);

  private final Space space;
  private final Trials trials;
  private final ListDraws draws;
  private final ListCuts cuts;
  private final Random random = new Random(1);

  ListCases(Space space, Trials trials) {
    this.space = space;
    this.trials = trials;
    this.draws = new ListDraws(space, trials, random);
    this.cuts = new ListCuts(space.constraints());
  }

  @Override
  public void small(int count, Budget budget) {
    List<Variable> variables = space.variables();
    boolean walks =
        variables.stream()
            .allMatch(
                v ->
                    v.depth() == 0
                        || least(MeasureNames.length(v.name())).intValueExact() <= LONGEST_SMALL);
    Budget walking = budget.allow(Math.min(WALK_STEPS, budget.stepsLeft()));
    try {
      int walked = 0;
      for (int weight = 0;
          walks && walked < MOST_WALKED && trials.all().size() < count / 2;
          weight++) {
        for (List<Value> typed : ofWeight(variables, weight, walking)) {
          if (walked++ < MOST_WALKED && trials.all().size() < count / 2) {
            trials.add(typed, walking);
          }
        }
      }
    } catch (OutOfBudget e) {
      // The rest of the steps belong to the drawn ones.
    }
    for (int i = 0; i < Math.max(LARGE, count / 8) && trials.all().size() < count; i++) {
      int length = 1 + random.nextInt(Math.min(LONGEST_SMALL, 2 + i / 8));
      BigInteger most = BigInteger.valueOf(random.nextBoolean() ? length : LARGEST_SMALL);
      search(length, most.min(space.most()), budget);
    }
  }

  /** All values in which the numbers and the lengths pass their least by a weight in all. */
  private List<List<Value>> ofWeight(List<Variable> variables, int weight, Budget budget) {
    budget.tick();
    if (variables.isEmpty()) {
      return weight == 0 ? List.of(List.of()) : List.of();
    }
    List<List<Value>> found = new ArrayList<>();
    for (int own = variables.size() == 1 ? weight : 0; own <= weight; own++) {
      List<List<Value>> rests =
          ofWeight(variables.subList(1, variables.size()), weight - own, budget);
      for (Value first : ofWeight(variables.get(0), own, budget)) {
        rests.forEach(rest -> found.add(Stream.concat(Stream.of(first), rest.stream()).toList()));
        budget.tick(1L + rests.size());
      }
    }
    return found;
  }

  /** A variable that is less deep than the game's stands for a row or an entry of it. */
  private List<Value> ofWeight(Variable variable, int weight, Budget budget) {
    String name = variable.name();
    if (variable.depth() == 0) {
      BigInteger number = least(name).add(BigInteger.valueOf(weight));
      return space.constraints().span(name).has(number) ? List.of(Value.of(number)) : List.of();
    }
    String measure =
        space.variables().contains(variable) ? MeasureNames.length(name) : MeasureNames.width(name);
    int shortest = Math.min(LONGEST_SMALL, least(measure).intValueExact());
    List<Value> found = new ArrayList<>();
    for (int more = 0; more <= weight; more++) {
      ofWeight(
              Collections.nCopies(shortest + more, Variable.list(name, variable.depth() - 1)),
              weight - more,
              budget)
          .forEach(items -> found.add(Value.of(items)));
    }
    return found;
  }

  private BigInteger least(String measure) {
    return space.constraints().span(measure).nearest(BigInteger.ZERO);
  }

  @Override
  public Optional<BigInteger> complete() {
    return Optional.empty();
  }

  @Override
  public Optional<List<Value>> farthest(Budget budget) {
    return draws.fresh(
        draws.isFlat() ? FARTHEST_LENGTH : LONGEST_SMALL, this::anyNumber, true, budget);
  }

  @Override
  public void large(int count, boolean inReach, Budget budget) {
    int limit = trials.all().size() + count;
    try {
      if (inReach) {
        anySize(limit, budget.allow(ANY_SIZE_STEPS));
        return;
      }
    } catch (OutOfBudget e) {
      // A search answered the farthest position, and cannot answer these.
    }
    grow(limit, budget);
  }

  private BigInteger anyNumber() {
    return HardNumbers.random(space.most(), random);
  }

  /** The upper bounds of the numbers and the entries. */
  private List<BigInteger> greatest() {
    return space.variables().stream()
        .map(v -> space.constraints().span(v.name()).most())
        .distinct()
        .toList();
  }

  /** Ever longer lists for as long as they are answered, and several of the greatest length. */
  @Override
  public void longest(Budget budget) {
    if (!draws.isFlat() || space.most().bitLength() >= 128) {
      return;
    }
    int longest = space.constraints().longest();
    List<Integer> lengths =
        Stream.concat(
                LONG.stream().filter(length -> length < longest - 1),
                Stream.of(longest - 1, longest))
            .toList();
    int reached = 0;
    for (int length : lengths) {
      if (!addLong(length, this::anyNumber, true, length != longest - 1, budget)) {
        break;
      }
      reached = length;
    }
    if (reached > 0) {
      BigInteger most = Collections.max(greatest());
      addLong(reached, () -> most, true, true, budget);
      addLong(reached, () -> BigInteger.valueOf(random.nextInt(3)), true, true, budget);
      addLong(reached, this::anyNumber, false, true, budget);
    }
  }

  /** False if it takes too long. */
  private boolean addLong(
      int length, Supplier<BigInteger> numbers, boolean plain, boolean withLoss, Budget budget) {
    Budget own = budget.allow(ONE_LONG_STEPS);
    try {
      Optional<List<Value>> typed = draws.fresh(length, numbers, plain, own);
      Optional<Analysis> analysis = typed.flatMap(values -> trials.add(values, own));
      if (analysis.isPresent() && withLoss) {
        addLoss(typed.orElseThrow(), analysis.get(), budget.allow(ONE_LONG_STEPS));
      }
      return true;
    } catch (OutOfBudget e) {
      budget.allow(Budget.SECOND).check();
      return false;
    }
  }

  /** Short lists of the bounds and of hard numbers, alone and among others. */
  private void anySize(int limit, Budget budget) {
    List<BigInteger> hard =
        new ArrayList<>(HardNumbers.upTo(space.most(), space.rules(), space.fixed().values()));
    Collections.shuffle(hard, random);
    hard.addAll(0, HardNumbers.words().stream().filter(hard::contains).toList());
    hard.addAll(0, greatest());
    for (int i = 0; i < LARGE && trials.all().size() < limit; i++) {
      BigInteger size = hard.get(i % hard.size());
      for (int length = 1; length <= 2 && i < hard.size(); length++) {
        draws.fresh(length, () -> size, true, budget).ifPresent(typed -> trials.add(typed, budget));
      }
      draws
          .any(
              2 + random.nextInt(20),
              () -> random.nextInt(4) == 0 ? size : HardNumbers.random(size.abs(), random),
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

  private void addWithLoss(List<Value> typed, Budget budget) {
    trials
        .add(typed, budget)
        .ifPresent(
            found ->
                addLoss(
                    typed, found, budget.allow(Math.min(budget.stepsLeft(), ONE_SEARCH_STEPS))));
  }

  /**
   * Losses are too rare to meet by chance, but a winning move leads to one. It may leave the
   * bounds.
   */
  private void addLoss(List<Value> typed, Analysis analysis, Budget budget) {
    boolean found = false;
    try {
      Iterator<Move> moves = analysis.bestMoves(budget);
      for (int i = 0; i < MOST_MOVES && !found && moves.hasNext(); i++) {
        for (Position part : moves.next().to()) {
          List<Value> loss = space.moved(typed, part);
          found |=
              trials
                  .at(loss, budget)
                  .or(() -> trials.at(cuts.withinBounds(loss, budget), budget))
                  .isPresent();
        }
      }
    } catch (OutOfBudget e) { // The win stands without its loss.
    }
  }

  @Override
  public List<List<Value>> below(List<Value> typed, Budget budget) {
    return cuts.below(typed, budget);
  }
}
