package dev.banshan.internal.claim;

import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A sequence that at last repeats, rising by the saltus each time.
 *
 * @param values from index 0, with {@link Pattern#ABSENT} for holes
 */
public record Repetition(List<Integer> values, int preperiod, int period, int saltus) {
  /** The least period that holds over half of the sequence and for three whole turns. */
  public static Optional<Repetition> of(int[] sequence, boolean mayRise) {
    int size = sequence.length;
    int[] backwards = new int[Math.max(0, size - 1)];
    Arrays.setAll(backwards, i -> sequence[size - 1 - i] - (mayRise ? sequence[size - 2 - i] : 0));
    int[] matches = prefixMatches(backwards);
    for (int period = 1; 3 * period <= backwards.length; period++) {
      if (matches[period] >= 2 * period && 2 * (matches[period] + period) >= size) {
        int saltus = sequence[size - 1] - sequence[size - 1 - period];
        int start = size - period;
        while (start > 0
            && sequence[start - 1 + period] == sequence[start - 1] + saltus
            && (saltus == 0 || sequence[start - 1] != Pattern.ABSENT)) {
          start--;
        }
        List<Integer> values = IntStream.of(sequence).limit(start + period).boxed().toList();
        return saltus < 0
            ? Optional.empty()
            : Optional.of(new Repetition(values, start, period, saltus));
      }
    }
    return Optional.empty();
  }

  /** The Z-algorithm: how far the sequence from each index agrees with it from the start. */
  private static int[] prefixMatches(int[] items) {
    int[] matches = new int[items.length];
    for (int i = 1, from = 0, to = 0; i < items.length; i++) {
      int length = i < to ? Math.min(to - i, matches[i - from]) : 0;
      while (i + length < items.length && items[length] == items[i + length]) {
        length++;
      }
      matches[i] = length;
      if (i + length > to) {
        from = i;
        to = i + length;
      }
    }
    return matches;
  }

  /** What the repeating part would give at any index, before the preperiod too. */
  private int regular(int index) {
    int turns = Math.floorDiv(index - preperiod, period);
    return values.get(index - turns * period) + turns * saltus;
  }

  /** Where a sequence of zeros and ones is 1, as a condition on its index. */
  public Expr ones(Expr index) {
    List<Integer> residues =
        IntStream.range(0, period).filter(r -> regular(r) == 1).boxed().toList();
    List<Integer> extra = exceptions(1);
    List<Integer> missing = exceptions(0);
    List<Expr> cases = new ArrayList<>();
    int from = missing.size() > 2 ? missing.get(missing.size() - 1) + 1 : 0;
    Set<Integer> listed = new TreeSet<>(extra);
    IntStream.range(0, from).filter(n -> values.get(n) == 1).forEach(listed::add);
    if (!listed.isEmpty()) {
      cases.add(among(index, List.copyOf(listed)));
    }
    if (!residues.isEmpty()) {
      List<Expr> conditions = new ArrayList<>();
      if (from > 0) {
        conditions.add(Exprs.ge(index, Exprs.num(from)));
      } else {
        missing.forEach(n -> conditions.add(Exprs.ne(index, Exprs.num(n))));
      }
      if (residues.size() < period) {
        conditions.add(among(Exprs.mod(index, Exprs.num(period)), residues));
      }
      cases.add(Exprs.and(conditions));
    }
    return Exprs.or(cases);
  }

  private List<Integer> exceptions(int value) {
    return IntStream.range(0, preperiod)
        .filter(n -> values.get(n) == value && regular(n) != value)
        .boxed()
        .toList();
  }

  private static Expr among(Expr item, List<Integer> numbers) {
    int last = numbers.get(numbers.size() - 1);
    if (numbers.size() == 1) {
      return Exprs.eq(item, Exprs.num(last));
    }
    return last == numbers.size() - 1
        ? Exprs.le(item, Exprs.num(last))
        : Exprs.in(item, list(numbers.stream()));
  }

  private static Expr list(Stream<Integer> numbers) {
    return Exprs.list(numbers.map(Exprs::num).toList());
  }

  /** The sequence as a formula in its index. At a hole it may be anything. */
  public Expr formula(Expr index) {
    int from = preperiod;
    while (from > 0
        && (values.get(from - 1) == Pattern.ABSENT || values.get(from - 1) == regular(from - 1))) {
      from--;
    }
    if (from == 0) {
      return tail(index);
    }
    List<Integer> head = values.subList(0, from).stream().map(value -> Math.max(0, value)).toList();
    Expr early =
        head.stream().distinct().count() == 1
            ? Exprs.num(head.get(0))
            : Exprs.index(list(head.stream()), index);
    Expr test = from == 1 ? Exprs.eq(index, Exprs.num(0)) : Exprs.lt(index, Exprs.num(from));
    return Exprs.conditional(test, early, tail(index));
  }

  private Expr tail(Expr index) {
    int first = regular(0);
    Expr length = Exprs.num(period);
    if (period == 1) {
      return saltus == 0 ? Exprs.num(first) : Expression.shifted(scaled(saltus, index), first);
    } else if (saltus == 0
        && first >= 0
        && IntStream.range(0, period).allMatch(r -> regular(r) == (r + first) % period)) {
      return Exprs.mod(Expression.shifted(index, first), length);
    }
    int slope = saltus == period ? 1 : 0;
    List<Integer> turn = IntStream.range(0, period).mapToObj(r -> regular(r) - slope * r).toList();
    Expr entry = Exprs.index(list(turn.stream()), Exprs.mod(index, length));
    if (saltus == 0) {
      return entry;
    }
    Expr rise = slope == 1 ? index : scaled(saltus, Exprs.div(index, length));
    return turn.stream().distinct().count() == 1
        ? Expression.shifted(rise, first)
        : Exprs.add(rise, entry);
  }

  private static Expr scaled(int factor, Expr expr) {
    return factor == 1 ? expr : Exprs.mul(Exprs.num(factor), expr);
  }
}
