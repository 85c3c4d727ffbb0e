package dev.banshan.internal.proof.list;

import dev.banshan.internal.logic.Contents;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Operation;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.logic.Total;
import dev.banshan.internal.proof.list.FoldLemma.Closed;
import dev.banshan.internal.proof.list.Grounding.Prefix;
import dev.banshan.internal.proof.list.Grounding.Summand;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Seeks the simplest {@link FoldLemma} that a model breaks: one by which no entries could give its
 * folds.
 */
final class LemmaSearch {
  /** Its fold is the length of the interval. */
  static final Summand SIZE = new Summand(Total.SUM, Logic.number(1));

  private static final int MOST_SUMMANDS = 3;
  private static final int MOST_APART = 6;
  private static final int MOST_INDICES = 10;
  private static final int MOST_BITS = 3;

  /** A lemma costs one for each summand and each index taken out. */
  private static final int WITNESS_COST = 2;

  /** What the entries that are not known are taken to allow, in the order tried. */
  private enum Stage {
    /** Whatever any entry could, so the lemma holds for an interval of any length. */
    GENERAL,
    /** Nothing, so the lemma names an entry that gives a fold its sign. */
    WITNESS,
    /** Whatever could fill the gaps that this interval has. */
    GAPS
  }

  private final Model model;
  private final Set<BigInteger> moduli = new TreeSet<>(List.of(BigInteger.TWO));
  private final Map<BigInteger, Term> indices = new LinkedHashMap<>();

  private Stage stage = Stage.GENERAL;
  private @Nullable FoldLemma best;
  private int leastCost = Integer.MAX_VALUE;

  /** The exceptions are those of earlier lemmas. */
  LemmaSearch(Model model, List<Term.Var> exceptions) {
    this.model = model;
    model
        .reads()
        .forEach(read -> indices.putIfAbsent(model.of(read.entry().index()), read.entry().index()));
    exceptions.stream()
        .filter(model::matters)
        .forEach(index -> indices.putIfAbsent(model.of(index), index));
    for (Term term : Contents.of(model.grounding.roots.get(0)).terms()) {
      BigInteger modulus =
          term instanceof Term.Op op && op.operation() == Operation.MOD
              ? Logic.constant(op.right())
              : null;
      if (modulus != null && modulus.compareTo(BigInteger.TWO) > 0) {
        moduli.add(modulus);
      }
    }
  }

  Optional<FoldLemma> find() {
    Map<Term, List<Summand>> ends = new LinkedHashMap<>();
    model.grounding.prefixes.forEach(
        (prefix, value) -> {
          if (model.matters(value) && Contents.of(prefix.summand().body()).bound().isEmpty()) {
            ends.computeIfAbsent(prefix.end(), end -> new ArrayList<>()).add(prefix.summand());
          }
        });
    ends.put(Logic.number(0), ends.values().stream().flatMap(List::stream).distinct().toList());
    for (Stage next : Stage.values()) {
      stage = next;

      ends.forEach(
          (from, lower) ->
              ends.forEach(
                  (to, upper) -> {
                    List<Summand> shared = lower.stream().filter(upper::contains).toList();
                    if (!from.equals(to)
                        && !shared.isEmpty()
                        && model.of(from).compareTo(model.of(to)) <= 0) {
                      new Window(from, to, Stream.concat(shared.stream(), Stream.of(SIZE)).toList())
                          .combine(new LinkedHashMap<>(), 0);
                    }
                  }));
      if (best != null && stage != Stage.GENERAL) {
        break;
      }
    }
    return Optional.ofNullable(best);
  }

  /**
   * An interval, with the value of each summand at its known indices and at some that entries could
   * fill.
   */
  private final class Window {
    final Term from;
    final Term to;
    final List<Summand> summands;
    final List<BigInteger> folds;
    final Map<Term, List<BigInteger>> known = new LinkedHashMap<>();
    final Set<List<BigInteger>> possible = new LinkedHashSet<>();

    Window(Term from, Term to, List<Summand> summands) {
      this.from = from;
      this.to = to;
      this.summands = summands;
      folds =
          summands.stream()
              .map(
                  summand ->
                      model.of(summand.total().minus(prefix(summand, to), prefix(summand, from))))
              .toList();
      BigInteger low = model.of(from);
      BigInteger high = model.of(to);
      Predicate<BigInteger> inside =
          index -> low.compareTo(index) <= 0 && index.compareTo(high) < 0;
      indices.forEach(
          (index, term) -> {
            if (inside.test(index)) {
              values(model.known(), index).ifPresent(values -> known.put(term, values));
            }
          });
      boolean anew = stage == Stage.GENERAL;
      Stream.concat(Stream.of(low, high), indices.keySet().stream())
          .flatMap(
              index ->
                  LongStream.of(0, 1, -1, -2).mapToObj(by -> index.add(BigInteger.valueOf(by))))
          .filter(
              index ->
                  anew
                      ? inside.test(index) || (low.equals(high) && index.equals(low))
                      : inside.test(index) && !known.containsKey(indices.get(index)))
          .distinct()
          .limit(stage == Stage.WITNESS ? 0 : MOST_INDICES)
          .forEach(
              index ->
                  model
                      .fillings(index, anew)
                      .forEach(filling -> values(filling, index).ifPresent(possible::add)));
    }

    private Term prefix(Summand summand, Term end) {
      return summand.equals(SIZE) || end.equals(Logic.number(0))
          ? end
          : Objects.requireNonNull(model.grounding.prefixes.get(new Prefix(summand, end)));
    }

    private Optional<List<BigInteger>> values(Model.Filling filling, BigInteger index) {
      List<BigInteger> values = new ArrayList<>();
      for (Summand summand : summands) {
        model.budget.tick(5);
        BigInteger value = filling.of(summand.body(), List.of(Grounding.INDEX), List.of(index));
        if (value == null) {
          return Optional.empty();
        }
        values.add(value);
      }
      return Optional.of(values);
    }

    /**
     * Tries each combination that adds later summands, with the factor 1 or -1, to those chosen by
     * number.
     */
    void combine(Map<Integer, Integer> chosen, int next) {
      if (!chosen.isEmpty() && chosen.size() < leastCost) {
        tryProperties(chosen);
      }
      for (int i = next; i < summands.size(); i++) {
        if (chosen.size() < MOST_SUMMANDS || summands.get(i).equals(SIZE)) {
          for (int factor : summands.get(i).total() == Total.XOR ? List.of(1) : List.of(1, -1)) {
            chosen.put(i, factor);
            combine(chosen, i + 1);
          }
          chosen.remove(i);
        }
      }
    }

    private void tryProperties(Map<Integer, Integer> chosen) {
      long xors =
          chosen.keySet().stream().filter(i -> summands.get(i).total() == Total.XOR).count();
      if (xors == chosen.size()) {
        consider(chosen, Total.XOR, new FoldLemma.Natural());
        IntStream.rangeClosed(0, MOST_BITS)
            .forEach(bits -> consider(chosen, Total.XOR, new FoldLemma.Narrow(bits)));
      } else if (xors == 0) {
        consider(chosen, Total.SUM, new FoldLemma.Natural());
      }
      for (BigInteger modulus : xors == 0 ? moduli : List.of(BigInteger.TWO)) {
        consider(chosen, Total.SUM, new FoldLemma.Multiples(modulus));
      }
    }

    private void consider(Map<Integer, Integer> chosen, Total total, Closed property) {
      model.budget.tick(possible.size() / 4 + known.size() + 1);
      if (!possible.stream().allMatch(values -> property.has(combined(chosen, total, values)))) {
        return;
      }
      Map<Term, BigInteger> own = new LinkedHashMap<>();
      known.forEach((index, values) -> own.put(index, combined(chosen, total, values)));
      // Those that break the property must be taken out. Of the others, the largest may help.
      List<Map.Entry<Term, BigInteger>> order =
          own.entrySet().stream()
              .sorted(
                  Comparator.comparing(
                          (Map.Entry<Term, BigInteger> entry) -> property.has(entry.getValue()))
                      .thenComparing(entry -> entry.getValue().negate()))
              .toList();
      BigInteger rest = combined(chosen, total, folds);
      List<Term> apart = new ArrayList<>();
      for (Map.Entry<Term, BigInteger> entry : order) {
        if (property.has(entry.getValue()) && !property.has(rest)) {
          break;
        }
        apart.add(entry.getKey());
        rest = total == Total.SUM ? rest.subtract(entry.getValue()) : rest.xor(entry.getValue());
      }
      int cost =
          (stage == Stage.WITNESS ? WITNESS_COST : chosen.size() + apart.size())
              + (property instanceof FoldLemma.Narrow narrow ? narrow.bits() / 2 : 0);
      boolean allowed =
          stage == Stage.WITNESS
              ? chosen.size() == 1 && apart.isEmpty() && property instanceof FoldLemma.Natural
              : apart.size() <= MOST_APART;
      if (!property.has(rest) && allowed && cost < leastCost) {
        Map<Summand, Integer> parts = new LinkedHashMap<>();
        chosen.forEach((i, factor) -> parts.put(summands.get(i), factor));
        best = new FoldLemma(from, to, total, parts, property, apart);
        leastCost = cost;
      }
    }
  }

  private static BigInteger combined(
      Map<Integer, Integer> chosen, Total total, List<BigInteger> values) {
    BigInteger result = BigInteger.ZERO;
    for (Map.Entry<Integer, Integer> part : chosen.entrySet()) {
      BigInteger value = values.get(part.getKey());
      result =
          total == Total.XOR
              ? result.xor(value)
              : part.getValue() > 0 ? result.add(value) : result.subtract(value);
    }
    return result;
  }
}
