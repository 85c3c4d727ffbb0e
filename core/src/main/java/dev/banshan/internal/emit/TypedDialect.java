package dev.banshan.internal.emit;

import dev.banshan.internal.game.Variable;
import dev.banshan.internal.lang.bounds.Interval;
import dev.banshan.internal.lang.bounds.Ranges;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Operator;
import dev.banshan.internal.recipe.Routine;
import dev.banshan.internal.recipe.Statement;
import dev.banshan.internal.recipe.Table;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What Java and C++ have in common: variables with types, and lists and summaries as plain loops.
 */
abstract class TypedDialect extends Dialect {
  static final String SMALL = "int";

  /** The type of each variable, as last declared. */
  private Map<String, String> types = new HashMap<>();

  /** How many loops over slices are open, each with an index of its own. */
  private int steppedLoops;

  TypedDialect(Ranges ranges, List<Table> tables, String resource, String reserved) {
    super(ranges, tables, resource, reserved);
  }

  /** The type of an exact integer, or of a list of this depth. */
  abstract String type(int depth);

  /** Declares a list with no entries. */
  abstract String emptyList(String type, String name);

  abstract String append(String list, Code item);

  /** The first line of a function, from its result and the types of its parameters by name. */
  abstract String heading(String result, String name, Map<String, String> parameters);

  abstract String booleanType();

  abstract Code size(Code list);

  /** The head of a loop from one number through or up to another. */
  abstract String counting(String name, String type, Code first, String relation, Code end);

  /** The type for a value within these bounds. */
  String type(int depth, Interval bounds) {
    return type(depth);
  }

  final boolean isSmall(String key) {
    return SMALL.equals(types.get(key));
  }

  /** A value as a variable takes it. */
  final Code fitted(String key, Code value) {
    return isSmall(key) ? index(value) : exact(value);
  }

  private String declare(String key, String type, Code value) {
    types.put(key, type);
    return statement(type + " " + name(key) + " = " + fitted(key, value).text());
  }

  @Override
  final String declare(String key, int depth, Code value) {
    return declare(key, type(depth), value);
  }

  @Override
  public final Code visit(Expr.Var e) {
    return isSmall(e.name()) ? super.visit(e).asSmall() : super.visit(e);
  }

  @Override
  final String function(Routine routine, List<Variable> parameters, Supplier<String> body) {
    Map<String, String> typed = new LinkedHashMap<>();
    for (Variable parameter : parameters) {
      types.put(parameter.name(), type(parameter.depth()));
      typed.put(name(parameter.name()), type(parameter.depth()));
    }
    return block(
        heading(
            routine == Routine.LOST ? booleanType() : routine == Routine.PLAY ? "void" : type(0),
            routine.function(),
            typed),
        body.get());
  }

  @Override
  final String let(String key, Expr value, Interval bounds) {
    Expr.Conditional guarded =
        value
            .asConditional()
            .filter(
                choice ->
                    choice.otherwise().equals(Exprs.list(List.of()))
                        || (choice.otherwise().equals(Exprs.num(0)) && isLoop(choice.then())))
            .orElse(null);
    Expr core = guarded == null ? value : guarded.then();
    int depth = ranges.depth(core);
    // Bounds take any list to be shorter than 2^31, which the passes of nested loops need not be.
    boolean nested =
        PlainLoops.summary(core)
            .flatMap(summary -> Exprs.children(core).get(0).asComprehension())
            .filter(loop -> PlainLoops.depth(loop) > 1)
            .isPresent();
    String type = nested ? type(depth) : type(depth, bounds);
    if (guarded == null && !isLoop(value)) {
      return declare(key, type, code(value));
    }
    types.put(key, type);
    String start =
        depth > 0 ? emptyList(type, name(key)) : declare(key, type, number(BigInteger.ZERO));
    return start
        + "\n"
        + nest(
            guarded == null ? List.of() : List.of(new Clause.If(guarded.condition())),
            () -> fill(key, core));
  }

  private static boolean isLoop(Expr value) {
    return PlainLoops.summary(value).isPresent()
        || value.asComprehension().filter(loop -> PlainLoops.copied(loop).isEmpty()).isPresent();
  }

  /** Takes a variable from 0, or from the empty list, to a value. */
  private String fill(String key, Expr value) {
    if (!isLoop(value)) {
      return statement(name(key) + " = " + code(value).text());
    }
    Builtin summary = PlainLoops.summary(value).orElse(null);
    Expr list = summary == null ? value : Exprs.children(value).get(0);
    Expr.Comprehension loop = list.asComprehension().orElse(null);
    if (loop == null) {
      return stepped(list.asSlice().orElseThrow(), entry -> take(key, summary, entry));
    }
    Expr.Comprehension counted = Exprs.counted(value).orElse(null);
    Code one = number(BigInteger.ONE);
    return nest(
        loop.clauses(),
        () ->
            counted != null
                ? when(code(counted.item()), take(key, summary, one))
                : take(key, summary, summary == Builtin.LEN ? one : code(loop.item())));
  }

  private String take(String key, @Nullable Builtin summary, Code item) {
    if (summary == Builtin.GCD) {
      return statement(
          name(key)
              + " = "
              + fitted(key, gcd(exact(code(Exprs.variable(key))), exact(item))).text());
    }
    return summary == null
        ? append(name(key), exact(item))
        : combine(key, summary == Builtin.XOR ? Operator.XOR : Operator.ADD, item);
  }

  Code gcd(Code first, Code second) {
    return Code.call(helper("gcd"), first, second);
  }

  private String stepped(Expr.Slice slice, Function<Code, String> body) {
    Code list = code(slice.list());
    String at = name("#at" + "#".repeat(steppedLoops));
    String from = slice.from() == null ? "0" : code(slice.from()).text();
    String step = slice.step() == null ? "++" : " += " + code(slice.step()).text();
    steppedLoops++;
    String inner = body.apply(entry(list, Code.atom(at).asSmall()));
    steppedLoops--;
    return governed(
        "for (int %1$s = %2$s; %1$s < %3$s; %1$s%4$s)".formatted(at, from, size(list).text(), step),
        inner);
  }

  @Override
  final String each(Clause.For clause, Supplier<String> body) {
    String key = clause.name();
    Expr source = clause.source();
    Expr.Range range = source.asRange().or(() -> PlainLoops.downwards(source)).orElse(null);
    if (range != null) {
      return governed(counting(key, range, source.asRange().isPresent()), body.get());
    }
    int depth = Math.max(0, ranges.depth(source) - 1);
    if (PlainLoops.isStepped(source)) {
      return stepped(
          source.asSlice().orElseThrow(), entry -> declare(key, depth, entry) + "\n" + body.get());
    }
    String list = code(source).text();
    types.put(key, type(depth));
    return governed("for (" + variable(type(depth), name(key)) + " : " + list + ")", body.get());
  }

  /** A variable that is only read, as a loop or a function declares it. */
  String variable(String type, String name) {
    return type + " " + name;
  }

  private String counting(String key, Expr.Range range, boolean up) {
    Optional<Expr> past = PlainLoops.end(range).filter(end -> up);
    Code first = code(up ? range.first() : range.last());
    Code end = code(up ? past.orElse(range.last()) : range.first());
    types.put(key, first.small() && end.small() ? type(0, Interval.INT) : type(0));
    return counting(
        name(key),
        Objects.requireNonNull(types.get(key)),
        fitted(key, first),
        !up ? ">=" : past.isPresent() ? "<" : "<=",
        fitted(key, end));
  }

  @Override
  final String require(Statement.Require test) {
    return Quantifiers.all(test.condition())
        .map(all -> nest(all.clauses(), () -> require(code(all.item()), test.fault())))
        .orElseGet(() -> super.require(test));
  }

  @Override
  public final Code visit(Expr.Comprehension e) {
    return PlainLoops.copied(e).map(this::code).orElseGet(() -> outline(e, "#listed"));
  }

  @Override
  public final Code visit(Expr.Call e) {
    return PlainLoops.summary(e)
        .map(summary -> outline(e, Exprs.counted(e).isPresent() ? "#counted" : "#folded"))
        .orElseGet(() -> builtIn(e));
  }

  /** A call that is no loop. */
  abstract Code builtIn(Expr.Call call);

  /** A loop inside an expression, as the call of a new function of its variables. */
  private Code outline(Expr loop, String stem) {
    Map<String, String> outer = types;
    Map<String, String> parameters = new LinkedHashMap<>();
    Exprs.freeVariables(loop)
        .forEach(key -> parameters.put(name(key), outer.getOrDefault(key, type(0))));
    types = new HashMap<>(outer);
    String body =
        let("#result", loop, ranges.of(loop)) + "\n" + statement("return " + name("#result"));
    String result = Objects.requireNonNull(types.get("#result"));
    types = outer;
    String function = name(stem + "#".repeat(outlined.size() + 1));
    outlined.put(function, block(heading(result, function, parameters), body));
    Code call = Code.atom(function + "(" + String.join(", ", parameters.keySet()) + ")");
    return result.equals(SMALL) ? call.asSmall() : call;
  }
}
