package dev.banshan.internal.family.scan;

import dev.banshan.internal.claim.Pattern;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.game.Letters;
import dev.banshan.internal.game.State;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Printer;
import dev.banshan.internal.recipe.HasRecipe;
import dev.banshan.internal.recipe.Recipe;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.IntegerTheory;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A pattern that an automaton gives. It reads the classes of the position's numbers, and then those
 * of a view of its one list.
 *
 * @param names those of the subject
 * @param list where the list is among them
 * @param letters those that stand for the numbers that it reads, or none
 */
public record RowScan(
    IntegerTheory<?> theory,
    List<String> names,
    int list,
    RowView view,
    EntryClasses classes,
    WordAutomaton automaton,
    String letters)
    implements Pattern, HasRecipe {
  public static final String TYPE = "scan";
  private static final int MOST_SHOWN = 16;
  private static final int LARGEST_CLASS = 64;

  /** Where a subject has its list, if it has just one, and that holds numbers. */
  static OptionalInt listOf(Subject subject) {
    List<Variable> all = subject.variables();
    return all.stream().mapToInt(Variable::depth).sum() == 1
        ? IntStream.range(0, all.size()).filter(i -> all.get(i).depth() == 1).findFirst()
        : OptionalInt.empty();
  }

  /** Reads what {@link #stored} wrote. Throws {@link BadInput} if it makes no sense here. */
  public static RowScan read(Subject subject, IntegerTheory<?> theory, String stored) {
    BadInput unreadable =
        new BadInput(Text.of("family.rowScan.noScanGame", BadInput.excerpt(stored)));
    String[] parts = stored.split("; ", -1);
    if (parts.length < 3) {
      throw unreadable;
    }
    RowView view =
        RowView.ALL.stream()
            .filter(known -> known.stored().equals(parts[0]))
            .findFirst()
            .orElseThrow(() -> unreadable);
    List<List<Integer>> rows;
    try {
      rows =
          Stream.of(parts)
              .skip(1)
              .map(row -> Stream.of(row.split(":? ", -1)).map(Integer::valueOf).toList())
              .toList();
    } catch (NumberFormatException e) {
      throw unreadable;
    }
    List<Integer> bounds = rows.get(0);
    List<List<Integer>> states = rows.subList(1, rows.size());
    if (bounds.size() != 3
        || bounds.stream().anyMatch(n -> n < -LARGEST_CLASS || n > LARGEST_CLASS)
        || bounds.get(0) > bounds.get(1)
        || bounds.get(2) < 1) {
      throw unreadable;
    }
    EntryClasses classes = new EntryClasses(bounds.get(0), bounds.get(1), bounds.get(2));
    for (List<Integer> row : states) {
      if (row.size() != classes.letters() + 1
          || row.get(0) < 0
          || row.stream().skip(1).anyMatch(state -> state < 0 || state >= states.size())) {
        throw unreadable;
      }
    }
    WordAutomaton automaton =
        new WordAutomaton(
            states.stream().map(row -> row.get(0)).toList(),
            states.stream().map(row -> row.subList(1, row.size())).toList());
    int list = listOf(subject).orElseThrow(() -> unreadable);
    return new RowScan(
        theory, subject.names(), list, view, classes, automaton, letters(subject, list, view));
  }

  static String letters(Subject subject, int list, RowView view) {
    Letters letters = subject.variables().get(list).letters();
    return letters != null
            && subject.names().size() == 1
            && view.measure() == RowView.Measure.ENTRIES
        ? letters.alphabet()
        : "";
  }

  /** What a scan reads of a state, before it is put into classes. */
  static List<BigInteger> numbers(State state, int list, RowView view, Budget budget) {
    List<BigInteger> numbers = new ArrayList<>();
    state.values().stream()
        .filter(Value.Int.class::isInstance)
        .forEach(n -> numbers.add(n.number()));
    numbers.addAll(view.read(state.values().get(list).items(), budget));
    return numbers;
  }

  @Override
  public BigInteger at(State state, Budget budget) {
    int[] word = numbers(state, list, view, budget).stream().mapToInt(classes::letter).toArray();
    return BigInteger.valueOf(automaton.label(word));
  }

  @Override
  public Text words(IntegerTheory<?> theory) {
    if (theory != Wins.THEORY) {
      return Text.of("family.rowScan.gWhereScan", automaton.labels().toString(), read());
    }
    List<Integer> lost =
        IntStream.range(0, automaton.states())
            .filter(state -> automaton.labels().get(state) != 0)
            .boxed()
            .toList();
    return lost.size() == 1
        ? Text.of("family.rowScan.lostExactlyWhenScan", read(), lost.get(0))
        : Text.of("family.rowScan.lostExactlyWhenScanEnds", read(), lost.toString());
  }

  private Text read() {
    List<String> numbers = new ArrayList<>(names);
    Text row = view.words(numbers.remove(list));
    return numbers.isEmpty()
        ? row
        : Text.of("family.rowScan.then", String.join(", ", numbers), row);
  }

  @Override
  public List<Text> details() {
    List<Text> lines = new ArrayList<>();
    lines.add(Text.of("family.rowScan.scanStartsState"));
    for (int state = 0; state < automaton.states(); state++) {
      Map<Integer, List<Integer>> conditions = new LinkedHashMap<>();
      for (int letter = 0; letter < classes.letters(); letter++) {
        conditions
            .computeIfAbsent(automaton.next(state, letter), target -> new ArrayList<>())
            .add(letter);
      }
      List<Text> ways = new ArrayList<>();
      conditions.forEach(
          (target, when) ->
              ways.add(
                  conditions.size() == 1
                      ? Text.of("family.rowScan.always", target)
                      : Text.of("family.rowScan.if", target, condition(when))));
      lines.add(Text.of("family.rowScan.from", state, Text.join("; ", ways)));
    }
    return lines;
  }

  /** That x is in one of some classes, with the letters that this means. */
  private String condition(List<Integer> wanted) {
    String meant =
        IntStream.range(0, letters.length())
            .filter(entry -> wanted.contains(classes.letter(BigInteger.valueOf(entry))))
            .mapToObj(entry -> "\"" + letters.charAt(entry) + "\"")
            .collect(Collectors.joining(", "));
    return Printer.print(classes.condition(wanted, Exprs.variable("x")))
        + (meant.isEmpty() ? "" : " (" + meant + ")");
  }

  @Override
  public List<Text> working(State state, Budget budget) {
    List<BigInteger> numbers = numbers(state, list, view, budget);
    List<Integer> path = new ArrayList<>(List.of(0));
    for (BigInteger number : numbers) {
      path.add(automaton.next(path.get(path.size() - 1), classes.letter(number)));
    }
    int last = path.get(numbers.size());
    if (numbers.isEmpty() || numbers.size() > MOST_SHOWN) {
      return List.of(Text.of("family.rowScan.hereScanReads", numbers.size(), last));
    }
    return List.of(
        Text.of(
            "family.rowScan.hereScanReadsGoes", Text.join(", ", numbers), Text.join(" → ", path)));
  }

  @Override
  public Recipe recipe(Predicate<Expr> natural) {
    return ScanRecipe.of(this);
  }

  @Override
  public String type() {
    return TYPE;
  }

  /**
   * The view; the classes; then each state's label and next states: "gaps; 0 1 1; 1: 0 1; 0: 1 1".
   */
  @Override
  public String stored() {
    StringJoiner parts = new StringJoiner("; ").add(view.stored());
    parts.add(classes.low() + " " + classes.high() + " " + classes.modulus());
    for (int state = 0; state < automaton.states(); state++) {
      Stream<String> next = automaton.next().get(state).stream().map(String::valueOf);
      parts.add(automaton.labels().get(state) + ": " + next.collect(Collectors.joining(" ")));
    }
    return parts.toString();
  }
}
