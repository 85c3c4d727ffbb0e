package dev.banshan.internal.emit;

import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.lang.bounds.Defined;
import dev.banshan.internal.lang.bounds.Domain;
import dev.banshan.internal.lang.bounds.Interval;
import dev.banshan.internal.lang.bounds.Ranges;
import dev.banshan.internal.lang.bounds.VariableBounds;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.RuleFile;
import dev.banshan.internal.recipe.Routine;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The main loop of a program: which numbers make up a test, and how it is decided. */
final class MainLoop {
  private static final String COUNT = "#heaps";
  private static final String TESTS = "#tests";
  private static final String TOTAL = "#total";

  private final Subject subject;
  private final Format format;
  private final Heaps heaps;
  private final Routine function;
  private final List<String> state;
  private final List<String> parameters;

  /** What a test begins with; where it gives its own number of heaps, what comes before them. */
  private final List<String> head = new ArrayList<>();

  /** The function's value at each position of a test. */
  private final List<Expr> values = new ArrayList<>();

  /** Tests that {@code start} has a value at each position. */
  private final List<InputChecks> guards = new ArrayList<>();

  /** What reading alone ensures of each number. */
  private final Map<String, Interval> inputs = new HashMap<>();

  private final Expr lost;
  private final Expr ended;

  /** {@code readable} bounds the numbers that the program can read. */
  MainLoop(Subject subject, Routine function, Format format, Heaps heaps, Interval readable) {
    this.subject = subject;
    this.format = format;
    this.heaps = heaps;
    this.function = function;
    List<Variable> given = format.state(subject.tree().signature());
    if (given.stream().anyMatch(variable -> variable.depth() > 0)) {
      throw new BadInput(Text.of("emit.mainLoop.openingCannotRead"));
    }
    state = given.stream().map(Variable::name).toList();
    parameters = subject.names().subList(subject.stateSize(), subject.names().size());
    if (own().isEmpty()) {
      throw new BadInput(Text.of("emit.mainLoop.openingLeavesPosition"));
    }
    Interval natural = readable.meet(Interval.NATURAL);
    (format.opening()
            ? Domain.ofOpening(subject.tree(), subject.fixed())
            : Domain.of(subject.tree(), subject.fixed()))
        .forEach((name, bounds) -> inputs.put(name, bounds.natural() ? natural : readable));
    Stream.of(TESTS, COUNT, TOTAL).forEach(name -> inputs.put(name, natural));
    head.addAll(counted() ? List.of(COUNT) : List.of());
    head.addAll(heaps.ownParameters() ? List.of() : parameters);
    for (int i = 1; i <= Math.max(1, heaps.count()); i++) {
      values.add(position(heaps.count() > 1 ? "#" + i : ""));
    }
    Expr total =
        counted() ? Exprs.variable(TOTAL) : values.stream().reduce(Exprs::xor).orElseThrow();
    lost = function == Routine.LOST ? total : isZero(total);
    ended =
        Exprs.and(
            (counted() ? List.of(COUNT) : head)
                .stream().map(name -> isZero(Exprs.variable(name))).toList());
  }

  private static Expr isZero(Expr number) {
    return Exprs.eq(number, Exprs.num(0));
  }

  private boolean counted() {
    return heaps.count() == Heaps.READ;
  }

  /** The numbers that each position brings. */
  private List<String> own() {
    return Stream.concat(
            state.stream(), heaps.ownParameters() ? parameters.stream() : Stream.empty())
        .toList();
  }

  /** Calls the function on one position, whose variables end in the suffix. */
  private Expr position(String suffix) {
    Map<String, Expr> renamed = new HashMap<>();
    for (String name : own()) {
      renamed.put(name, Exprs.variable(name + suffix));
      inputs.put(name + suffix, Objects.requireNonNull(inputs.get(name)));
      if (!counted()) {
        head.add(name + suffix);
      }
    }
    RuleFile.Start start = subject.tree().start();
    List<Expr> point = new ArrayList<>();
    point.addAll(
        format.opening() && start != null
            ? start.state()
            : state.stream().map(Exprs::variable).toList());
    parameters.forEach(name -> point.add(Exprs.variable(name)));
    Expr call =
        Exprs.substitute(
            Domain.fix(function.of(point.toArray(Expr[]::new)), subject.fixed()), renamed);
    guards.addAll(
        InputChecks.all(
            Defined.conditions(call, VariableBounds.of(inputs)),
            inputs,
            "'start' has no value here"));
    return call;
  }

  /** Adds its expressions to the ranges, and returns bounds on each of the function's arguments. */
  Map<String, Interval> measure(Ranges ranges) {
    inputs.keySet().forEach(name -> ranges.add(Exprs.variable(name), inputs));
    guards.forEach(guard -> guard.measure(ranges));
    Stream.of(lost, ended, values.get(0)).forEach(expr -> ranges.add(expr, inputs));
    Map<String, Interval> arguments = new HashMap<>();
    for (Expr argument : Exprs.children(values.get(0))) {
      arguments.put(subject.names().get(arguments.size()), ranges.of(argument));
    }
    return arguments;
  }

  /** What the program reads, as a sentence. */
  String words(Dialect dialect) {
    String each = String.join(" ", names(dialect, own()));
    String shared =
        heaps.ownParameters() || parameters.isEmpty()
            ? ""
            : String.join(" ", names(dialect, parameters)) + ", then ";
    String test =
        counted()
            ? "the number of heaps, then " + shared + each + " for each heap"
            : heaps.isSum() ? shared + each + " for each of " + heaps.count() + " heaps" : each;
    String end =
        format.zerosEnd() ? (counted() ? ", until that number is 0" : ", until all are 0") : "";
    return "Input: "
        + (format.counted() ? "the number of tests; then " : "")
        + "for each test, "
        + test
        + end
        + ".";
  }

  String code(Dialect dialect) {
    List<String> lines = new ArrayList<>();
    Code loses = dialect.code(lost);
    List<String> tested = guards.stream().map(guard -> guard.code(dialect)).toList();
    lines.addAll(read(dialect, counted() ? head.subList(0, 1) : head));
    if (format.zerosEnd()) {
      lines.add(dialect.when(dialect.code(ended), dialect.statement("break")));
    }
    if (counted()) {
      String total = dialect.name(TOTAL);
      lines.addAll(read(dialect, head.subList(1, head.size())));
      lines.add(dialect.declare(total, dialect.number(BigInteger.ZERO)));
      List<String> each = new ArrayList<>(read(dialect, own()));
      each.addAll(tested);
      each.add(dialect.xorInto(total, dialect.code(values.get(0))));
      lines.add(dialect.repeat(dialect.name(COUNT), String.join("\n", each)));
    } else {
      lines.addAll(tested);
    }
    lines.add(
        dialect.print(
            dialect.choice(
                loses,
                Code.atom(Prose.quoted(format.loss())),
                Code.atom(Prose.quoted(format.win())))));
    String body = String.join("\n", lines);
    if (!format.counted()) {
      return dialect.loop(dialect.more(), body);
    }
    return String.join(
        "\n",
        dialect.read(dialect.name(TESTS), true),
        dialect.repeat(dialect.name(TESTS), body),
        dialect.require(dialect.not(dialect.more()), "more input follows the last test"));
  }

  private List<String> read(Dialect dialect, List<String> keys) {
    return keys.stream()
        .map(
            key ->
                dialect.read(dialect.name(key), Objects.requireNonNull(inputs.get(key)).natural()))
        .toList();
  }

  private static List<String> names(Dialect dialect, List<String> keys) {
    return keys.stream().map(dialect::name).toList();
  }
}
