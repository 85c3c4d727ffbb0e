package dev.banshan.internal.proof.list;

import dev.banshan.internal.claim.Expression;
import dev.banshan.internal.claim.Tactic;
import dev.banshan.internal.claim.Tactic.Pick;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.lang.eval.Scope;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.proof.list.PlayedExamples.Example;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Learns a few tactics that between them give a good move in every example. Nothing trusts it. */
final class TacticSearch {
  private static final int MOST_TACTICS = 12;
  private static final int MOST_BRANCHES = 6;
  private static final int MOST_COMBINED = 16;

  /** An example that needs a move to this rank, or any move at all if the goal is negative. */
  private record Need(Example example, BigInteger goal) {}

  /**
   * A need, with values for the first loops of a rule and those for the next that lead on to a good
   * move.
   */
  private record Case(int need, List<Value> chosen, Scope scope, Set<Value> good) {}

  private final PlayedExamples examples;
  private final Picks picks;
  private final String goal;
  private final List<Need> needs = new ArrayList<>();
  private final Budget budget;
  private boolean combining;

  /**
   * With {@code anyMove}, it seeks just some legal move from each claimed loss, as misère play
   * needs.
   */
  TacticSearch(PlayedExamples examples, Picks picks, boolean anyMove, Budget budget) {
    this.examples = examples;
    this.picks = picks;
    this.budget = budget;
    goal = Tactic.goal(examples.subject.tree());
    for (Example example : examples.all) {
      BigInteger rank = example.rank();
      if (anyMove == (rank.signum() == 0)) {
        Stream.of(
                rank.subtract(BigInteger.ONE),
                anyMove ? rank.subtract(BigInteger.ONE) : rank.shiftRight(1))
            .distinct()
            .forEach(wanted -> needs.add(new Need(example, wanted)));
      }
    }
  }

  /**
   * Tactics that may not meet every need. Plain ones are tried first, since others often fit by
   * chance.
   */
  List<Tactic> find() {
    BitSet open = new BitSet();
    List<Tactic> plain = cover(open);
    combining = true;
    return open.isEmpty() ? plain : cover(open);
  }

  /**
   * Each is the one that meets the most needs that those before it leave. Those left at the end
   * stay open.
   */
  private List<Tactic> cover(BitSet open) {
    open.set(0, needs.size());
    List<Node> roots = IntStream.range(0, examples.rules.size()).mapToObj(this::root).toList();
    List<Node> found = new ArrayList<>();
    while (!open.isEmpty() && found.size() < MOST_TACTICS) {
      Node best = best(roots, open, null);
      if (best == null) {
        break;
      }
      found.add(best);
      open.andNot(best.meets);
    }
    return found.stream().map(node -> new Tactic(node.rule, node.path)).toList();
  }

  private @Nullable Node best(List<Node> nodes, BitSet open, @Nullable Node known) {
    Node best = known;
    for (Node node :
        nodes.stream()
            .sorted(Comparator.comparingInt(it -> -it.count(open)))
            .limit(MOST_BRANCHES)
            .toList()) {
      if (node.count(open) > (best == null ? 0 : best.count(open))) {
        best =
            node.path.size() == examples.wide(node.rule).size()
                ? node
                : best(node.children(), open, best);
      }
    }
    return best;
  }

  private Node root(int rule) {
    Map<Integer, List<List<Value>>> chosen = new LinkedHashMap<>();
    for (int need = 0; need < needs.size(); need++) {
      if (goodMoves(need, rule).findAny().isPresent()) {
        chosen.put(need, List.of(List.of()));
      }
    }
    BitSet meets = new BitSet();
    chosen.keySet().forEach(meets::set);
    return new Node(rule, List.of(), meets, () -> chosen);
  }

  private Stream<List<Value>> goodMoves(int need, int rule) {
    BigInteger wanted = needs.get(need).goal;
    return needs.get(need).example.options().stream()
        .filter(
            option ->
                option.rule() == rule && (wanted.signum() < 0 || option.rank().equals(wanted)))
        .map(PlayedExamples.Choice::choices);
  }

  /**
   * Picks for the first loops of a rule, and the needs that they may yet meet however ties are
   * broken.
   */
  private final class Node {
    final int rule;
    final List<Pick> path;
    final BitSet meets;
    private final Supplier<Map<Integer, List<List<Value>>>> chosen;
    private final List<Case> rows = new ArrayList<>();
    private final Set<List<List<Value>>> tried = new HashSet<>();
    private @Nullable List<Node> children;

    Node(
        int rule, List<Pick> path, BitSet meets, Supplier<Map<Integer, List<List<Value>>>> chosen) {
      this.rule = rule;
      this.path = path;
      this.meets = meets;
      this.chosen = chosen;
    }

    int count(BitSet open) {
      BitSet both = (BitSet) meets.clone();
      both.and(open);
      return both.cardinality();
    }

    List<Node> children() {
      if (children == null) {
        children = new ArrayList<>();
        List<Clause.For> loops = examples.wide(rule);
        List<Clause.For> earlier = loops.subList(0, path.size());
        List<Variable> added = new ArrayList<>(earlier.stream().map(Tactic::variable).toList());
        chosen.get().forEach((need, ties) -> ties.forEach(tie -> rows.add(row(need, tie, added))));
        List<Variable> names = examples.subject.tree().signature().variables();
        names.add(Variable.number(goal));
        names.addAll(added);
        expand(loops.get(path.size()), earlier, names);
      }
      return children;
    }

    private Case row(int need, List<Value> tie, List<Variable> earlier) {
      Set<Value> good =
          goodMoves(need, rule)
              .filter(move -> move.subList(0, tie.size()).equals(tie))
              .map(move -> move.get(tie.size()))
              .collect(Collectors.toSet());
      Scope scope =
          examples
              .scope(needs.get(need).example.state())
              .with(goal, Value.of(needs.get(need).goal))
              .with(earlier, tie);
      return new Case(need, tie, scope, good);
    }

    private void expand(Clause.For loop, List<Clause.For> earlier, List<Variable> names) {
      if (Tactic.variable(loop).depth() > 0) {
        picks
            .flags(loop, "j")
            .forEach(
                pick ->
                    Tactic.checked(loop, pick, names)
                        .ifPresent(
                            it ->
                                offer(
                                    it,
                                    column(it.value()).stream()
                                        .map(value -> value.stream().toList())
                                        .toList())));
        return;
      }
      Map<List<Optional<BigInteger>>, Expr> amounts = new LinkedHashMap<>();
      for (Expr amount :
          Stream.concat(
                  picks.amounts(loop, earlier).stream(),
                  combining ? picks.partsOfClaim() : Stream.empty())
              .toList()) {
        Tactic.checked(loop, new Pick(loop.name(), amount, false), names)
            .ifPresent(pick -> amounts.putIfAbsent(numbers(pick.value()), pick.value()));
      }
      amounts.forEach((values, amount) -> offer(loop, amount, values));
      if (Picks.isOverList(loop) && rows.get(0).scope.binds(loop.source())) {
        List<Optional<Value>> sources = column(loop.source());
        picks
            .largest(loop, examples.rules.get(rule))
            .forEach(
                pick ->
                    Tactic.checked(loop, pick, names)
                        .ifPresent(
                            it ->
                                offer(
                                    it,
                                    IntStream.range(0, rows.size())
                                        .mapToObj(
                                            i ->
                                                largest(
                                                    it,
                                                    sources
                                                        .get(i)
                                                        .map(Value::items)
                                                        .orElse(List.of()),
                                                    rows.get(i).scope))
                                        .toList())));
      }
      if (combining) {
        combine(loop, amounts.entrySet().stream().limit(MOST_COMBINED).toList());
      }
    }

    /** Offers sums, differences and remainders of the amounts. */
    private void combine(
        Clause.For loop, List<Map.Entry<List<Optional<BigInteger>>, Expr>> amounts) {
      Map<Expr, List<Optional<BigInteger>>> made = new LinkedHashMap<>();
      for (Map.Entry<List<Optional<BigInteger>>, Expr> a : amounts) {
        made.put(a.getValue(), a.getKey());
        for (int by : List.of(1, -1, 2)) {
          made.put(
              Expression.shifted(a.getValue(), by),
              a.getKey().stream().map(value -> value.map(BigInteger.valueOf(by)::add)).toList());
        }
      }
      for (Map.Entry<List<Optional<BigInteger>>, Expr> a : amounts) {
        amounts.forEach(
            b ->
                made.put(
                    Exprs.sub(a.getValue(), b.getValue()),
                    zip(a.getKey(), b.getKey(), (x, y) -> x.subtract(y))));
      }
      for (int i = 0; i < amounts.size(); i++) {
        Map.Entry<List<Optional<BigInteger>>, Expr> a = amounts.get(i);
        amounts
            .subList(0, i)
            .forEach(
                b ->
                    made.put(
                        Exprs.add(b.getValue(), a.getValue()),
                        zip(a.getKey(), b.getKey(), BigInteger::add)));
      }
      made.forEach((amount, values) -> offer(loop, amount, values));
      for (Expr modulus : picks.moduli()) {
        List<Optional<BigInteger>> divisors =
            numbers(modulus).stream().map(value -> value.filter(it -> it.signum() > 0)).toList();
        made.forEach(
            (amount, values) ->
                offer(loop, Exprs.mod(amount, modulus), zip(values, divisors, BigInteger::mod)));
      }
    }

    private List<Optional<Value>> column(Expr expr) {
      return rows.stream()
          .map(row -> Optional.ofNullable(examples.value(expr, row.scope)))
          .toList();
    }

    private List<Optional<BigInteger>> numbers(Expr expr) {
      return column(expr).stream().map(value -> value.map(Value::number)).toList();
    }

    private List<Value> largest(Pick pick, List<Value> source, Scope scope) {
      TreeMap<BigInteger, Set<Value>> byMeasure = new TreeMap<>();
      for (Value item : source) {
        Value measure = examples.value(pick.value(), scope.with(pick.name(), item));
        if (measure == null) {
          return List.of();
        }
        byMeasure.computeIfAbsent(measure.number(), key -> new LinkedHashSet<>()).add(item);
      }
      return byMeasure.isEmpty() ? List.of() : List.copyOf(byMeasure.lastEntry().getValue());
    }

    private void offer(Clause.For loop, Expr amount, List<Optional<BigInteger>> values) {
      offer(
          new Pick(loop.name(), amount, false),
          values.stream()
              .map(value -> value.map(it -> List.of(Value.of(it))).orElse(List.of()))
              .toList());
    }

    /**
     * Keeps a pick, given the values that it may give in each row, unless an earlier one does the
     * same.
     */
    private void offer(Pick pick, List<List<Value>> values) {
      budget.tick(2L * rows.size());
      BitSet still = (BitSet) meets.clone();
      for (int i = 0; i < rows.size(); i++) {
        if (values.get(i).isEmpty() || !rows.get(i).good.containsAll(values.get(i))) {
          still.clear(rows.get(i).need);
        }
      }
      if (!still.isEmpty() && tried.add(values)) {
        Objects.requireNonNull(children)
            .add(
                new Node(
                    rule,
                    Stream.concat(path.stream(), Stream.of(pick)).toList(),
                    still,
                    () -> extended(values, still)));
      }
    }

    private Map<Integer, List<List<Value>>> extended(List<List<Value>> values, BitSet still) {
      Map<Integer, List<List<Value>>> longer = new LinkedHashMap<>();
      for (int i = 0; i < rows.size(); i++) {
        Case row = rows.get(i);
        for (Value value : still.get(row.need) ? values.get(i) : List.<Value>of()) {
          longer
              .computeIfAbsent(row.need, key -> new ArrayList<>())
              .add(Stream.concat(row.chosen.stream(), Stream.of(value)).toList());
        }
      }
      return longer;
    }
  }

  private static List<Optional<BigInteger>> zip(
      List<Optional<BigInteger>> left,
      List<Optional<BigInteger>> right,
      BinaryOperator<BigInteger> operator) {
    return IntStream.range(0, left.size())
        .mapToObj(i -> left.get(i).flatMap(x -> right.get(i).map(y -> operator.apply(x, y))))
        .toList();
  }
}
