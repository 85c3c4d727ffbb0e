package dev.banshan.internal.family.tree;

import dev.banshan.internal.claim.Expression;
import dev.banshan.internal.claim.Pattern;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.game.State;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.guess.list.Clues;
import dev.banshan.internal.guess.list.ListSamples;
import dev.banshan.internal.lang.eval.ParentList;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.ToLongBiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Tries short folds over one list of some samples, the shortest first. Nothing trusts it. */
final class FoldSearch {
  private static final String LABEL_TESTS =
      "$c == 0; $c != 0; $v != 0; $c < $v; $c > $v; $c <= $v; $c >= $v; $c == $v; $c != $v; $c % 2 == 0; $c % 2 == 1; $c % 2 != $v % 2; $c <= $k; $c >= $k";
  private static final String TERMS =
      "$x; $x + 1; $c; $c % 2; $x + $c; $x xor $c; $x xor $c % 2; $x + 1 if $c == 1 else $x xor $c % 2";
  private static final String STEPS =
      "$x; $x + 1; $x % 2; $x == 0; $x == 1; $x <= 1; $x + $v; $x xor $v; $x if $v != 0 else 0; $x if $v == 0 else 0; $v if $x == 0 else $x == 1";
  private static final String VALUES = "$x; $x % 2; $x % ($k + 1); $x / $k % 2";
  private static final String LOSSES =
      "$x == 0; $x != 0; $x == 1; $x == 2; $x % 2 == 0; $x % 2 == 1; $x % ($k + 1) == 0; $x % ($k + 1) == 1; $x / $k % 2 == 0; $x < $k";

  /**
   * What a vertex adds to an xor over all of them: a term, and the condition under which it counts.
   */
  private static final List<List<String>> SHARES =
      List.of(
          List.of(
              "$v; $v % 2; $v % ($k + 1)",
              "$x % 2 == 1; $x % 2 == 0; $x / $k % 2 == 1; $x % $k == 0; $x == 0; $x != 0"),
          List.of(VALUES, "$v % 2 == 1"));

  /** The top is the variable that the tree is hung from, or -1. */
  private record Recurrence(
      int top, Combine combine, FoldPart filter, FoldPart term, FoldPart step) {
    int length() {
      return filter.template.length() + term.template.length() + step.template.length();
    }
  }

  /** A formula in the values of the vertices, and its text, given the text for a vertex's value. */
  private record Reading(
      ToLongBiFunction<long[][], long[]> value, Function<UnaryOperator<String>, String> text) {}

  @SuppressWarnings("ArrayRecordComponent")
  private record Example(State state, long[][] values, long code, Map<Integer, RootedTree> trees) {}

  private final ListSamples samples;
  private final Subject subject;
  private final FoldNames names;
  private final int tree;
  private final Budget budget;
  private final List<Example> examples = new ArrayList<>();
  private final List<Integer> labels;
  private final List<Integer> tokens;
  private final List<Integer> tokenLists;
  private final List<Integer> numbers;
  private final List<Integer> constants;

  /** The list at the given place among the variables must be a tree in every sample. */
  FoldSearch(ListSamples samples, int tree, Budget budget) {
    this.samples = samples;
    this.tree = tree;
    this.budget = budget;
    subject = samples.subject();
    names = FoldNames.of(subject);
    for (int i = 0; i < samples.states().size(); i++) {
      State state = samples.states().get(i);
      budget.tick(20);
      long[][] values =
          state.values().stream()
              .map(
                  value ->
                      (value instanceof Value.Int ? List.of(value) : value.items())
                          .stream().mapToLong(it -> it.number().longValue()).toArray())
              .toArray(long[][]::new);
      examples.add(
          new Example(state, values, samples.values().get(i).longValue(), new HashMap<>()));
    }
    Collections.shuffle(examples, new Random(1));
    BiPredicate<long[], long[]> vertices =
        (given, parents) -> LongStream.of(given).allMatch(v -> v >= 0 && v < parents.length);
    labels = variables(1, (given, parents) -> given.length == parents.length);
    tokens = variables(0, vertices);
    tokenLists = variables(1, vertices);
    numbers =
        variables(0, (given, parents) -> true).stream().filter(i -> !tokens.contains(i)).toList();
    constants = new Clues(subject, budget).constants(2, 12).stream().limit(3).toList();
  }

  /** The first two other variables of a depth that pass a test beside the tree in every sample. */
  private List<Integer> variables(int depth, BiPredicate<long[], long[]> test) {
    List<Variable> all = subject.variables();
    return IntStream.range(0, all.size())
        .filter(i -> i != tree && all.get(i).depth() == depth)
        .filter(
            i ->
                examples.stream()
                    .allMatch(example -> test.test(example.values[i], example.values[tree])))
        .limit(2)
        .boxed()
        .toList();
  }

  private List<FoldPart> parts(String templates) {
    return FoldPart.all(templates, labels, numbers, constants);
  }

  Optional<Pattern> find() {
    String list = subject.names().get(tree);
    List<Reading> atOne = readingsAtOneVertex();
    List<Reading> all = Stream.concat(atOne.stream(), totals().stream()).toList();
    Optional<Pattern> found =
        first(
            all,
            this::depths,
            reading ->
                Expression.parse(
                    subject,
                    samples.theory(),
                    reading.text.apply(v -> "depth(" + list + ", " + v + ")")));
    for (Iterator<Recurrence> rest = recurrences().iterator();
        found.isEmpty() && rest.hasNext(); ) {
      Recurrence next = rest.next();
      boolean plain =
          next.top < 0
              && next.length() < 16
              && !next.term.readsLabels()
              && !next.step.readsLabels();
      found =
          first(
              plain ? all : atOne,
              example -> values(next, example),
              reading -> fold(next, reading));
    }
    return found;
  }

  /** The first reading that fits. An example that refutes one moves up, to be tried sooner. */
  private Optional<Pattern> first(
      List<Reading> readings,
      Function<Example, long[]> values,
      Function<Reading, Pattern> pattern) {
    List<Reading> alive = new ArrayList<>(readings);
    for (int i = 0; i < examples.size(); i++) {
      Example example = examples.get(i);
      long[] given = values.apply(example);
      budget.tick(given.length + alive.size());
      alive.removeIf(reading -> reading.value.applyAsLong(example.values, given) != example.code);
      if (alive.isEmpty()) {
        Collections.swap(examples, i, i / 2);
        return Optional.empty();
      }
    }
    return alive.stream().map(pattern).filter(this::fits).findFirst();
  }

  private boolean fits(Pattern pattern) {
    try {
      return examples.stream()
          .allMatch(
              example ->
                  pattern.at(example.state, budget).equals(BigInteger.valueOf(example.code)));
    } catch (BadInput undefined) {
      return false;
    }
  }

  private RootedTree rooted(Example example, int top) {
    return example.trees.computeIfAbsent(
        top,
        same ->
            RootedTree.of(
                    example.state.values().get(tree),
                    BigInteger.valueOf(top < 0 ? 0 : example.values[top][0]),
                    budget)
                .orElseThrow());
  }

  private long[] depths(Example example) {
    ParentList parents = new ParentList(example.values[tree]);
    return IntStream.range(0, example.values[tree].length).mapToLong(parents::depth).toArray();
  }

  private long[] values(Recurrence fold, Example example) {
    RootedTree rooted = rooted(example, fold.top);
    long[] values = new long[rooted.order().length];
    List<BigInteger> terms = new ArrayList<>();
    for (int at = values.length - 1; at >= 0; at--) {
      int v = rooted.order()[at];
      terms.clear();
      for (int c : rooted.children()[v]) {
        if (fold.filter.at(example.values, values[c], c, v, budget) != 0) {
          terms.add(BigInteger.valueOf(fold.term.at(example.values, values[c], c, v, budget)));
        }
      }
      values[v] = fold.step.at(example.values, fold.combine.of(terms).longValue(), v, v, budget);
    }
    return values;
  }

  private Pattern fold(Recurrence fold, Reading reading) {
    List<String> all = subject.names();
    String stored =
        String.join(
            "; ",
            all.get(tree) + (fold.top < 0 ? "" : " from " + all.get(fold.top)),
            fold.combine.toString(),
            fold.filter.text(names.value(), all, names),
            fold.term.text(names.value(), all, names),
            fold.step.text(names.combined(), all, names),
            reading.text.apply(v -> names.values() + "[" + v + "]"));
    return TreeFold.read(subject, samples.theory(), stored);
  }

  private List<Recurrence> recurrences() {
    List<FoldPart> always = parts("true");
    List<FoldPart> tests = parts("true; " + LABEL_TESTS);
    List<FoldPart> toLoss =
        parts("$x == 0; $x != 0; $x == 0 and " + LABEL_TESTS.replace("; ", "; $x == 0 and "));
    List<Combine> every = List.of(Combine.values());
    // Other folds often give the same values as these, which say why and so can be proved.
    List<Recurrence> usual = new ArrayList<>();
    add(usual, List.of(Combine.SUM, Combine.XOR), always, parts("$x + 1"), parts("$x"));
    add(usual, List.of(Combine.MAX), toLoss, parts("1"), parts("$x"));
    add(usual, List.of(Combine.MEX), tests, parts("$x"), parts("$x"));
    add(usual, List.of(Combine.MIN), tests, parts("$x + 1"), parts("$x <= 1"));
    List<Recurrence> all = new ArrayList<>();
    add(all, every, tests, parts(TERMS), parts(STEPS));
    add(all, List.of(Combine.MAX, Combine.SUM), toLoss, parts("1"), parts(STEPS));
    add(all, every, always, parts("$x"), parts(tables()));
    all.sort(Comparator.comparing(Recurrence::length));
    all.addAll(0, usual);
    return all;
  }

  private void add(
      List<Recurrence> all,
      List<Combine> combines,
      List<FoldPart> filters,
      List<FoldPart> terms,
      List<FoldPart> steps) {
    for (int top : Stream.concat(Stream.of(-1), tokens.stream()).toList()) {
      for (FoldPart filter : filters) {
        for (FoldPart term : terms) {
          budget.tick(steps.size());
          steps.forEach(
              step ->
                  combines.forEach(
                      combine -> all.add(new Recurrence(top, combine, filter, term, step))));
        }
      }
    }
  }

  /** The steps that give each vertex one of three or four states. */
  private static String tables() {
    StringJoiner all = new StringJoiner("; ");
    for (int states = 3; states <= 4; states++) {
      for (int code = 0; code < Math.pow(states, states); code++) {
        List<Integer> table = new ArrayList<>();
        for (int rest = code; table.size() < states; rest /= states) {
          table.add(rest % states);
        }
        all.add(table + "[min($x, " + (states - 1) + ")]");
      }
    }
    return all.toString();
  }

  private List<Reading> readingsAtOneVertex() {
    List<Reading> all = new ArrayList<>();
    List<String> variables = subject.names();
    for (FoldPart last : parts(samples.theory() == Wins.THEORY ? LOSSES : VALUES)) {
      for (int token : Stream.concat(tokens.stream(), Stream.of(-1)).toList()) {
        all.add(
            new Reading(
                (sample, values) ->
                    last.at(sample, values[token < 0 ? 0 : (int) sample[token][0]], 0, 0, budget),
                value ->
                    last.text(
                        value.apply(token < 0 ? "0" : variables.get(token)), variables, names)));
      }
    }
    return all;
  }

  /** Sums of games: an xor over a list of tokens, or over every vertex. */
  private List<Reading> totals() {
    List<Reading> all = new ArrayList<>();
    List<String> variables = subject.names();
    String v = names.vertex();
    for (int list : tokenLists) {
      for (FoldPart term : parts(VALUES)) {
        all.add(
            total(
                (sample, values) ->
                    LongStream.of(sample[list])
                        .map(at -> term.at(sample, values[(int) at], 0, 0, budget)),
                value ->
                    "%s for %s in %s"
                        .formatted(
                            term.text(value.apply(v), variables, names), v, variables.get(list))));
      }
    }
    for (List<String> share : SHARES) {
      List<FoldPart> tests = parts(share.get(1));
      for (FoldPart term : parts(share.get(0))) {
        for (FoldPart test : tests) {
          all.add(
              total(
                  (sample, values) ->
                      IntStream.range(0, values.length)
                          .filter(at -> test.at(sample, values[at], at, at, budget) != 0)
                          .mapToLong(at -> term.at(sample, values[at], at, at, budget)),
                  value ->
                      "%s for %s in 0..len(%s) - 1 if %s"
                          .formatted(
                              term.text(value.apply(v), variables, names),
                              v,
                              variables.get(tree),
                              test.text(value.apply(v), variables, names))));
        }
      }
    }
    return all;
  }

  private Reading total(
      BiFunction<long[][], long[], LongStream> terms,
      Function<UnaryOperator<String>, String> text) {
    boolean wins = samples.theory() == Wins.THEORY;
    return new Reading(
        (sample, values) -> {
          budget.tick(values.length);
          long total = terms.apply(sample, values).reduce(0, (a, b) -> a ^ b);
          return wins ? (total == 0 ? 1 : 0) : total;
        },
        value -> "xor(" + text.apply(value) + ")" + (wins ? " == 0" : ""));
  }
}
