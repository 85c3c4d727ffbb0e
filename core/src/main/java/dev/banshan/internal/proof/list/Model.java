package dev.banshan.internal.proof.list;

import dev.banshan.internal.game.State;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.logic.Bound;
import dev.banshan.internal.logic.Contents;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.logic.Valuation;
import dev.banshan.internal.proof.list.Grounding.Quantifier;
import dev.banshan.internal.proof.list.Grounding.Read;
import dev.banshan.internal.proof.translate.ListGameLogic;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Numbers that satisfy the facts so far, seen as lists with gaps. It only guides the choice of
 * facts.
 */
final class Model {
  private static final int MOST_FILLERS = 40;

  private record Cell(String list, BigInteger index) {}

  final Grounding grounding;
  final Budget budget;
  private final Map<Term.Var, BigInteger> numbers;
  private final Valuation valuation;
  private final Map<Cell, BigInteger> entries = new HashMap<>();
  private final Set<Term.Var> relevant = new HashSet<>();

  private final Map<Map.Entry<BigInteger, Boolean>, List<Filling>> fillings = new HashMap<>();
  private final boolean everything;
  private @Nullable List<BigInteger> pool;
  private @Nullable Map<Quantifier, List<Bound>> universals;

  /**
   * Without {@code everything}, only the variables that make the facts true here {@link #matters
   * matter}.
   */
  Model(Grounding grounding, Map<Term.Var, BigInteger> numbers, boolean everything, Budget budget) {
    this.grounding = grounding;
    this.numbers = numbers;
    this.everything = everything;
    this.budget = budget;
    valuation = new Valuation(numbers, budget);
    for (Read read : grounding.reads.values()) {
      entries.putIfAbsent(
          new Cell(read.entry().list(), of(read.entry().index())), of(read.value()));
    }
    grounding.roots.forEach(this::justify);
  }

  BigInteger of(Term term) {
    return valuation.of(term);
  }

  boolean holds(Prop fact) {
    return valuation.holds(fact);
  }

  boolean matters(Term.Var variable) {
    return everything || relevant.contains(variable);
  }

  /** The entries that matter. */
  List<Read> reads() {
    return grounding.reads.values().stream().filter(read -> matters(read.value())).toList();
  }

  private void justify(Prop prop) {
    if (prop instanceof Prop.All || prop instanceof Prop.Any) {
      List<Prop> parts = Contents.parts(prop);
      parts.stream()
          .filter(part -> holds(part) == (prop instanceof Prop.Any))
          .findFirst()
          .ifPresentOrElse(this::justify, () -> parts.forEach(this::justify));
    } else if (prop instanceof Prop.Not not) {
      justify(not.operand());
    } else {
      Contents.free(prop).forEach(this::use);
    }
  }

  private void use(Term.Var variable) {
    if (relevant.add(variable)) {
      grounding.about.getOrDefault(variable, List.of()).forEach(this::justify);
    }
  }

  /** The known entries, with others in place of those that are not. */
  final class Filling {
    private final Map<Cell, BigInteger> made = new HashMap<>();
    private final Function<Cell, @Nullable BigInteger> source;
    private final boolean anew;
    private boolean lacking;

    private Filling(Function<Cell, @Nullable BigInteger> source, boolean anew) {
      this.source = source;
      this.anew = anew;
    }

    BigInteger entry(String list, BigInteger index) {
      Cell cell = new Cell(list, index);
      BigInteger known = anew ? null : entries.get(cell);
      BigInteger value = known != null ? known : made.computeIfAbsent(cell, source);
      lacking |= value == null;
      return value == null ? BigInteger.ZERO : value;
    }

    /**
     * The term's value for these values of some variables; null if that needs an entry that it
     * lacks.
     */
    @Nullable BigInteger of(Term term, List<Term.Var> variables, List<BigInteger> values) {
      for (int i = 0; i < variables.size(); i++) {
        numbers.put(variables.get(i), values.get(i));
      }
      lacking = false;
      BigInteger value = new Valuation(numbers, this::entry, budget).of(term);
      variables.forEach(numbers::remove);
      return lacking ? null : value;
    }

    /**
     * Whether a quantifier's body, which has none inside it, holds; null if that needs an entry
     * that it lacks.
     */
    @Nullable Boolean holds(Prop.Exists formula, List<BigInteger> values) {
      BigInteger value =
          of(
              new Term.Choice(formula.body(), Logic.number(1), Logic.number(0)),
              formula.variables(),
              values);
      return value == null ? null : value.signum() > 0;
    }
  }

  /** The known entries alone. */
  Filling known() {
    return new Filling(cell -> null, false);
  }

  /**
   * Ways to fill the lists at and around an index that no "for all" of the model forbids.
   *
   * @param anew whether the known entries are replaced too
   */
  List<Filling> fillings(BigInteger index, boolean anew) {
    return fillings.computeIfAbsent(Map.entry(index, anew), key -> drawFillings(index, anew));
  }

  private List<Filling> drawFillings(BigInteger index, boolean anew) {
    List<Filling> all = new ArrayList<>();
    Random random = new Random(1);
    List<BigInteger> values = pool();
    for (int i = 0; i < 2 * values.size(); i++) {
      BigInteger own = values.get(i / 2);
      boolean alike = i % 2 == 0;
      Set<Cell> first = new HashSet<>();
      Filling filling =
          new Filling(
              cell ->
                  alike || (first.isEmpty() && cell.index.equals(index) && first.add(cell))
                      ? own
                      : values.get(random.nextInt(values.size())),
              anew);
      if (allows(filling, index)) {
        all.add(filling);
      }
    }
    return all;
  }

  /** Whether some "for all" of the model reads two entries of the list. */
  boolean linksNeighbours(String list) {
    return universals().keySet().stream()
        .anyMatch(
            quantifier ->
                Instances.reads(quantifier.formula(), quantifier.formula().variables().get(0))
                        .stream()
                        .filter(read -> read.getKey().equals(list))
                        .count()
                    > 1);
  }

  /**
   * The quantifiers over one index that matter and are false, each with the indices that it reads.
   */
  private Map<Quantifier, List<Bound>> universals() {
    if (universals == null) {
      universals = new LinkedHashMap<>();
      for (Quantifier quantifier : grounding.quantifiers.values()) {
        Prop.Exists formula = quantifier.formula();
        if (matters(quantifier.flag())
            && of(quantifier.flag()).signum() < 0
            && formula.variables().size() == 1
            && Contents.of(formula.body()).bound().isEmpty()) {
          universals.put(
              quantifier,
              Instances.reads(formula, formula.variables().get(0)).stream()
                  .map(Map.Entry::getValue)
                  .distinct()
                  .toList());
        }
      }
    }
    return universals;
  }

  private boolean allows(Filling filling, BigInteger index) {
    for (Map.Entry<Quantifier, List<Bound>> universal : universals().entrySet()) {
      for (Bound read : universal.getValue()) {
        budget.tick(10);
        BigInteger place = index.subtract(of(read.rest())).divide(read.factor());
        if (Boolean.TRUE.equals(filling.holds(universal.getKey().formula(), List.of(place)))) {
          return false;
        }
      }
    }
    return true;
  }

  /**
   * Small numbers, and those near the model's own and the ones that the quantifiers compare with.
   */
  private List<BigInteger> pool() {
    if (pool == null) {
      Set<BigInteger> near = new LinkedHashSet<>();
      grounding.reads.values().forEach(read -> near.add(of(read.value())));
      for (Quantifier quantifier : universals().keySet()) {
        Contents.of(quantifier.formula())
            .atoms()
            .forEach(atom -> near.add(Logic.linear(Contents.subject(atom)).constant().abs()));
      }
      new TreeMap<>(numbers).forEach((variable, number) -> near.add(number));
      Set<BigInteger> values = new LinkedHashSet<>();
      LongStream.of(0, 1, 2, 3, 4, 5, 6, 7, -1, -2)
          .forEach(small -> values.add(BigInteger.valueOf(small)));
      near.forEach(
          number ->
              values.addAll(
                  List.of(number, number.add(BigInteger.ONE), number.subtract(BigInteger.ONE))));
      pool = values.stream().limit(MOST_FILLERS).toList();
    }
    return pool;
  }

  /**
   * Some states that agree with it as far as the entries are known, unless a list would be long.
   */
  List<State> states(List<Variable> variables, int longest) {
    List<State> states = new ArrayList<>();

    for (int attempt = 0; attempt < 6; attempt++) {
      List<Value> values = new ArrayList<>();
      for (Variable variable : variables) {
        BigInteger size = of(ListGameLogic.size(variable));
        if (variable.depth() > 0 && size.compareTo(BigInteger.valueOf(longest)) > 0) {
          return List.of();
        }
        List<Value> items = new ArrayList<>();
        for (int i = 0; variable.depth() > 0 && i < size.intValue(); i++) {
          List<Filling> allowed = fillings(BigInteger.valueOf(i), false);
          items.add(
              Value.of(
                  (allowed.isEmpty() ? known() : allowed.get(2 * attempt % allowed.size()))
                      .entry(variable.name(), BigInteger.valueOf(i))));
        }
        values.add(variable.depth() == 0 ? Value.of(size) : Value.of(items));
      }
      states.add(new State(values));
    }
    return states.stream().distinct().toList();
  }
}
