package dev.banshan.internal.question;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.banshan.internal.game.Convention;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Question;
import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.game.Signature;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.io.Numerals;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The positions of a table: a game's values, typed as for one position, with a range in place of
 * one or two numbers. The values are bound once with 0 for each range and once with 1, and the
 * number that differs is that range's place; so a range may stand anywhere that a number may.
 */
public final class Sheet {
  private static final String END = "([^\\s,;=\\[\\].]*+)";
  private static final Pattern RANGE =
      Pattern.compile("(?<![^\\s,;=\\[])" + END + "\\s*\\.\\.\\s*" + END);
  private static final int CELLS_TRIED = 64;

  private final Ruleset rules;
  private final List<Axis> axes = new ArrayList<>();
  private final boolean opening;
  // The parts of the sum, each a list of values; and the same with 1 for each range in turn.
  private final Value base;
  private final List<Value> probes = new ArrayList<>();
  private final Convention convention;

  /** Reads words such as {@code 0..20 k=3}. */
  public Sheet(Ruleset rules, List<String> words, boolean misere, Budget budget) {
    this.rules = rules;
    String text =
        Ambiguities.checked(
            rules.signature(), String.join(" ", words).replace("。", ".").replace("…", ".."));
    if (text.contains(" + ")) {
      throw new BadInput(Text.of("question.sheet.tableOneGame"));
    }
    Shape shape = new Shape(rules);
    List<Axis> ranges = ranges(Rows.masked(rules.signature(), text), budget);
    base = shape.bind(text, -1, budget);
    opening = shape.opened;
    Matcher typed = RANGE.matcher(Rows.masked(rules.signature(), text));
    for (Axis range : ranges) {
      boolean bracketed = typed.find() && inBrackets(text, typed.start());
      probes.add(shape.bind(text, probes.size(), budget));
      axes.add(
          new Axis(name(probes.get(probes.size() - 1), bracketed), range.first(), range.last()));
    }
    Position any = new Position(rules, List.of());
    convention = Question.of(Collections.nCopies(base.items().size(), any), misere).convention();
    requireSomePosition(budget);
  }

  private static boolean inBrackets(String text, int at) {
    return text.chars()
            .limit(at)
            .map(c -> c == '[' || c == '{' ? 1 : c == ']' || c == '}' ? -1 : 0)
            .sum()
        > 0;
  }

  private static List<Axis> ranges(String text, Budget budget) {
    List<Axis> ranges = new ArrayList<>();
    for (Matcher range = RANGE.matcher(text); range.find(); ) {
      String shown = BadInput.excerpt(range.group());
      if (range.group(1).isEmpty() || range.group(2).isEmpty()) {
        throw new BadInput(Text.of("question.sheet.rangeTwoEnds", shown));
      }
      Axis axis =
          new Axis(
              "",
              Numerals.parse(range.group(1), budget::check),
              Numerals.parse(range.group(2), budget::check));
      if (axis.count().signum() <= 0) {
        throw new BadInput(Text.of("question.sheet.rangeEmptyPut", shown));
      }
      ranges.add(axis);
    }
    if (ranges.isEmpty()) {
      throw new BadInput(Text.of("question.sheet.tableNeedsRange"));
    }
    if (ranges.size() > 2) {
      throw new BadInput(Text.of("question.sheet.tableTakesOne", ranges.size()));
    }
    return ranges;
  }

  /** Stands in for the rules while values are bound, and accepts any numbers. */
  private static final class Shape implements Ruleset {
    private final Ruleset rules;
    private boolean opened;
    private Value inputs = Value.of(List.of());

    Shape(Ruleset rules) {
      this.rules = rules;
    }

    Value bind(String text, int raised, Budget budget) {
      StringBuilder typed = new StringBuilder();
      Matcher range = RANGE.matcher(Rows.masked(signature(), text));
      int from = 0;
      for (int i = 0; range.find(); i++) {
        typed.append(text, from, range.start()).append(i == raised ? "1" : "0");
        from = range.end();
      }
      typed.append(text, from, text.length());
      List<Value> parts = new ArrayList<>();
      List<ValueReader.Item> items = ValueReader.parse(signature(), typed.toString(), budget);
      for (Position part : Binding.positions(this, items, budget)) {
        parts.add(
            opened ? Value.of(join(inputs.items(), part.parameters())) : Value.of(part.values()));
      }
      return Value.of(parts);
    }

    @Override
    public List<Value> start(List<Value> given, List<Value> parameters, Budget budget) {
      opened = true;
      inputs = Value.of(given);
      return Collections.nCopies(signature().state().size(), Value.of(0));
    }

    @Override
    public Signature signature() {
      return rules.signature();
    }

    @Override
    public Iterator<Move> moves(Position position, Budget budget) {
      return Collections.emptyIterator();
    }
  }

  private static <T> List<T> join(List<T> first, List<T> second) {
    List<T> both = new ArrayList<>(first);
    both.addAll(second);
    return both;
  }

  private List<Variable> variables() {
    Signature signature = rules.signature();
    return opening
        ? join(Objects.requireNonNull(signature.inputs()), signature.parameters())
        : signature.variables();
  }

  /** The indices that lead from the base to the first number in which the probe differs. */
  private List<Integer> path(Value probe) {
    List<Integer> path = new ArrayList<>();
    for (Value a = base, b = probe; a instanceof Value.Seq; ) {
      int i = 0;
      while (a.items().get(i).equals(b.items().get(i))) {
        i++;
      }
      path.add(i);
      a = a.items().get(i);
      b = b.items().get(i);
    }
    return path;
  }

  private String name(Value probe, boolean bracketed) {
    List<Integer> path = path(probe);
    Variable variable = variables().get(path.get(1));
    if (variable.letters() != null && !bracketed) {
      throw new BadInput(Text.of("question.sheet.rangeNeedsList", variable.name()));
    }
    StringBuilder name = new StringBuilder(variable.name());
    if (base.items().size() > 1 && path.get(1) == 0) {
      name.append(path.get(0) + 1);
    }
    path.subList(2, path.size()).forEach(i -> name.append('[').append(i).append(']'));
    return name.toString();
  }

  /** A table of nothing is a mistake, such as k=0, and so is a negative heap. */
  private void requireSomePosition(Budget budget) {
    boolean some = question(axes.stream().map(Axis::last).toList(), budget).isPresent();
    for (int i = 0; i < CELLS_TRIED * CELLS_TRIED && !some; i++) {
      List<BigInteger> at = new ArrayList<>();
      for (Axis axis : axes) {
        long offset = axes.size() == 1 ? i : at.isEmpty() ? i / CELLS_TRIED : i % CELLS_TRIED;
        at.add(axis.at(offset % axis.length()));
      }
      some = question(at, budget).isPresent();
    }
    for (Position part : parts(axes.stream().map(Axis::first).toList(), budget)) {
      if (!some || negative(part)) {
        Binding.requireExists(part, budget);
      }
    }
  }

  private static boolean negative(Position part) {
    for (Value value : part.state()) {
      if (value instanceof Value.Int && value.number().signum() < 0) {
        return true;
      }
    }
    return false;
  }

  public Ruleset rules() {
    return rules;
  }

  public List<Axis> axes() {
    return List.copyOf(axes);
  }

  public Convention convention() {
    return convention;
  }

  /** The game and the values that do not vary: {@code bash, k = 3}. */
  public Text title(Function<BigInteger, String> numerals) {
    StringBuilder title = new StringBuilder(rules.signature().name());
    List<Value> values = base.items().get(0).items();
    for (int i = 0; i < values.size(); i++) {
      int index = i;
      if (probes.stream().noneMatch(probe -> path(probe).get(1) == index)) {
        title.append(", ").append(variables().get(i).name()).append(" = ");
        title.append(BadInput.excerpt(variables().get(i).shown(values.get(i)).show(numerals)));
      }
    }
    return convention == rules.convention()
        ? Text.plain(title.toString())
        : Text.of("question.sheet.misere", title.toString());
  }

  /** Where each range stands in the state, if this is one position and all of them stand there. */
  public Optional<List<Integer>> places() {
    List<Integer> places = probes.stream().map(probe -> path(probe).get(1)).toList();
    List<Variable> state = rules.signature().state();
    boolean plain =
        !opening
            && base.items().size() == 1
            && state.stream().allMatch(variable -> variable.depth() == 0)
            && Collections.max(places) < state.size();
    return plain ? Optional.of(places) : Optional.empty();
  }

  /** The question at these numbers, one for each range; empty if the rules exclude it. */
  public Optional<Question> question(List<BigInteger> at, Budget budget) {
    List<Position> parts = parts(at, budget);
    for (Position part : parts) {
      if (negative(part) || rules.objection(part, budget).isPresent()) {
        return Optional.empty();
      }
    }
    return Optional.of(new Question(parts, convention));
  }

  /** The sum at these numbers, whether or not it exists. */
  public List<Position> parts(List<BigInteger> at, Budget budget) {
    Value filled = base;
    for (int axis = 0; axis < at.size(); axis++) {
      filled = fill(filled, base, probes.get(axis), Value.of(at.get(axis)));
    }
    List<Position> parts = new ArrayList<>();
    for (Value part : filled.items()) {
      List<Value> values = part.items();
      if (opening) {
        int inputs = values.size() - rules.signature().parameters().size();
        List<Value> parameters = values.subList(inputs, values.size());
        values = join(rules.start(values.subList(0, inputs), parameters, budget), parameters);
      }
      parts.add(new Position(rules, values));
    }
    return parts;
  }

  private static Value fill(Value into, Value base, Value probe, Value number) {
    if (base instanceof Value.Int) {
      return base.number().equals(ZERO) && probe.number().equals(ONE) ? number : into;
    }
    List<Value> items = new ArrayList<>();
    for (int i = 0; i < base.items().size(); i++) {
      items.add(fill(into.items().get(i), base.items().get(i), probe.items().get(i), number));
    }
    return Value.of(items);
  }
}
