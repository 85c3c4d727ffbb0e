package dev.banshan.internal.emit;

import dev.banshan.internal.game.Variable;
import dev.banshan.internal.lang.Expr;
import dev.banshan.internal.lang.Exprs;
import dev.banshan.internal.lang.RuleFile;
import dev.banshan.internal.math.BadInput;
import dev.banshan.internal.pattern.Subject;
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

  private final Map<String, Interval> inputs = new HashMap<>();
  private final Expr lost;
  private final Expr ended;

  /** {@code bounds} are those of the state and the open parameters when they are read. */
  MainLoop(
      Subject subject,
      Routine function,
      Format format,
      Heaps heaps,
      Map<String, Interval> bounds,
      Interval natural) {
    this.subject = subject;
    this.format = format;
    this.heaps = heaps;
    this.function = function;
    List<Variable> given = format.state(subject.tree().signature());
    if (given.stream().anyMatch(variable -> variable.depth() > 0)) {
      throw new BadInput("--opening cannot read a list, and 'start' takes one");
    }
    state = given.stream().map(Variable::name).toList();
    parameters = subject.names().subList(subject.stateSize(), subject.names().size());
    if (own().isEmpty()) {
      throw new BadInput("--opening leaves a position with no number to read");
    }
    inputs.putAll(bounds);
    if (format.opening()) {
      state.forEach(name -> inputs.put(name, natural));
    }
    inputs.put(COUNT, natural);
    inputs.put(TOTAL, natural);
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
    return Exprs.substitute(
        Domain.fix(function.of(point.toArray(Expr[]::new)), subject.fixed()), renamed);
  }

  /** Adds its expressions to the ranges, and returns bounds on the function's arguments. */
  Interval measure(Ranges ranges) {
    Stream.of(lost, ended, values.get(0)).forEach(expr -> ranges.add(expr, inputs));
    return Exprs.children(values.get(0)).stream()
        .map(ranges::of)
        .reduce(Interval::hull)
        .orElseThrow();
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
    if (counted()) {
      String total = dialect.name(TOTAL);
      List<String> shared = names(dialect, head.subList(1, head.size()));
      lines.addAll(shared.isEmpty() ? List.of() : List.of(dialect.read(shared)));
      lines.add(dialect.declare(total, dialect.number(BigInteger.ZERO)));
      String add = dialect.xorInto(total, dialect.code(values.get(0)));
      lines.add(
          dialect.repeat(dialect.name(COUNT), dialect.read(names(dialect, own())) + "\n" + add));
    }
    lines.add(
        dialect.print(
            dialect.choice(
                loses,
                Code.atom(Prose.quoted(format.loss())),
                Code.atom(Prose.quoted(format.win())))));
    if (format.zerosEnd()) {
      lines.add(0, dialect.when(dialect.code(ended), dialect.statement("break")));
    }
    List<String> first = names(dialect, counted() ? head.subList(0, 1) : head);
    String body = String.join("\n", lines);
    if (!format.counted()) {
      return dialect.whileReading(first, body);
    }
    String tests = dialect.name("#tests");
    return dialect.read(List.of(tests))
        + "\n"
        + dialect.repeat(tests, dialect.read(first) + "\n" + body);
  }

  private static List<String> names(Dialect dialect, List<String> keys) {
    return keys.stream().map(dialect::name).toList();
  }
}
