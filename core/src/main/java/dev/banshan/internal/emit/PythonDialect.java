package dev.banshan.internal.emit;

import dev.banshan.internal.game.Variable;
import dev.banshan.internal.lang.bounds.Interval;
import dev.banshan.internal.lang.bounds.Ranges;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Operator;
import dev.banshan.internal.lang.syntax.Relation;
import dev.banshan.internal.recipe.Routine;
import dev.banshan.internal.recipe.Table;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Python 3.8, whose arithmetic is that of the rule language. */
final class PythonDialect extends Dialect {
  private static final String RESERVED =
      """
      and as assert async await break class continue def del elif else except finally for from
      global if import in is lambda nonlocal not or pass raise return try while with yield
      abs all any hasattr int len list map max min print range sorted str sum""";

  /** Python refuses longer decimal literals. */
  private static final int MOST_DECIMAL_BITS = 13_000;

  PythonDialect(Ranges ranges, List<Table> tables) {
    super(ranges, tables, "python.txt", RESERVED);
  }

  @Override
  String program(List<String> imports, List<String> definitions, String main) {
    String start =
        """
        if hasattr(sys, "set_int_max_str_digits"):
            sys.set_int_max_str_digits(0)
        """;
    List<String> parts = new ArrayList<>(List.of(String.join("\n", imports)));
    parts.addAll(definitions);
    parts.add(suite("def main()", start + main));
    parts.add("main()\n");
    return String.join(gap(), parts);
  }

  @Override
  String gap() {
    return "\n\n\n";
  }

  private static String suite(String head, String body) {
    return head + ":\n" + Prose.indent(body);
  }

  @Override
  String constant(String name, int value) {
    return name + " = " + value;
  }

  @Override
  String table(String name, String call) {
    return name + " = " + call;
  }

  @Override
  String table(String name, List<String> lines) {
    return table(
        name,
        lines.size() == 1
            ? constants(lines.get(0))
            : constants("\n" + Prose.indent(String.join(",\n", lines)) + ",\n"));
  }

  @Override
  String function(Routine routine, List<Variable> parameters, Supplier<String> body) {
    String names =
        parameters.stream()
            .map(parameter -> name(parameter.name()))
            .collect(Collectors.joining(", "));
    return suite("def " + helper(routine.function()) + "(" + names + ")", body.get());
  }

  @Override
  String each(Clause.For clause, Supplier<String> body) {
    return suite(head(clause), body.get());
  }

  private String head(Clause.For each) {
    Code source =
        each.source()
            .asRange()
            .or(() -> PlainLoops.downwards(each.source()))
            .map(this::range)
            .orElseGet(() -> code(each.source()));
    return "for "
        + name(each.name())
        + " in "
        + source.within(Code.OR)
        + (PlainLoops.downwards(each.source()).isPresent() ? "[::-1]" : "");
  }

  @Override
  String let(String key, Expr value, Interval bounds) {
    return declare(key, 0, code(value));
  }

  @Override
  Code supplier(Code value) {
    return Code.atom(
        value.text().matches("\\w+\\(\\)")
            ? value.text().replace("()", "")
            : "lambda: " + value.text());
  }

  @Override
  String loop(Code condition, String body) {
    return suite("while " + condition.text(), body);
  }

  @Override
  String repeat(String count, String body) {
    return suite("for _ in range(" + count + ")", body);
  }

  @Override
  String declare(String key, int depth, Code value) {
    return name(key) + " = " + value.text();
  }

  @Override
  String lambda(String parameter, Code value) {
    return "lambda " + parameter + ": " + value.text();
  }

  @Override
  String print(Code line) {
    return "print(" + line.text() + ")";
  }

  @Override
  String comment(String words) {
    return Prose.comment("#", words);
  }

  @Override
  String constants(String commas) {
    return "[" + commas + "]";
  }

  @Override
  String helper(String name) {
    return name.replaceAll("[A-Z]", "_$0").toLowerCase(Locale.ROOT);
  }

  @Override
  String statement(String text) {
    return text;
  }

  @Override
  String when(Code condition, String statement) {
    return suite("if " + condition.text(), statement);
  }

  @Override
  String returns(List<String> lines) {
    return "return (\n" + Prose.indent(String.join("\n", lines)) + "\n)";
  }

  @Override
  String connective(boolean and) {
    return and ? "and" : "or";
  }

  @Override
  Code truth(boolean value) {
    return Code.atom(value ? "True" : "False");
  }

  @Override
  Code not(Code condition) {
    return new Code("not " + condition.within(Code.ATOM), Code.NOT, false);
  }

  @Override
  Code choice(Code condition, Code then, Code otherwise) {
    String text =
        then.within(Code.OR) + " if " + condition.within(Code.OR) + " else " + otherwise.text();
    return new Code(text, Code.CHOICE, false);
  }

  @Override
  Code number(BigInteger value) {
    BigInteger size = value.abs();
    Code digits =
        Code.atom(
            size.bitLength() > MOST_DECIMAL_BITS ? "0x" + size.toString(16) : size.toString());
    return value.signum() < 0 ? negate(digits) : digits;
  }

  @Override
  Code arithmetic(Expr.Binary binary) {
    Code left = code(binary.left());
    Code right = code(binary.right());
    return binary.operator() == Operator.DIV
        ? Code.infix(left, "//", right, Code.PRODUCT)
        : infix(binary.operator(), left, right);
  }

  @Override
  public Code visit(Expr.Call e) {
    return Exprs.counted(e)
        .map(loop -> generator("sum", code(loop.item()), loop))
        .orElseGet(() -> callHelper(e));
  }

  @Override
  public Code visit(Expr.Compare e) {
    return Quantifiers.all(e)
        .map(loop -> generator("all", code(loop.item()), loop))
        .or(
            () ->
                Quantifiers.count(e, Relation.NE)
                    .map(loop -> generator("any", code(loop.item()), loop)))
        .orElseGet(() -> super.visit(e));
  }

  private Code generator(String function, Code item, Expr.Comprehension loop) {
    return Code.atom(function + "(" + item.text() + clauses(loop) + ")");
  }

  @Override
  Code index(Code value) {
    return value;
  }

  @Override
  Code join(Expr.Binary lists) {
    return arithmetic(lists);
  }

  @Override
  public Code visit(Expr.In e) {
    return Code.infix(code(e.item()), "in", code(e.list()), Code.COMPARE);
  }

  @Override
  public Code visit(Expr.ListOf e) {
    return Code.atom(constants(Code.commas(exact(e.items()))));
  }

  @Override
  public Code visit(Expr.Range e) {
    return Code.call("list", range(e));
  }

  @Override
  public Code visit(Expr.Index e) {
    return subscript(e.list(), code(e.index()).text());
  }

  @Override
  public Code visit(Expr.Slice e) {
    return subscript(
        e.list(),
        end(e.from()) + ":" + end(e.to()) + (e.step() == null ? "" : ":" + end(e.step())));
  }

  @Override
  public Code visit(Expr.Comprehension e) {
    return PlainLoops.copied(e)
        .map(this::code)
        .orElseGet(() -> Code.atom(constants(code(e.item()).text() + clauses(e))));
  }

  private String clauses(Expr.Comprehension loop) {
    return loop.clauses().stream()
        .map(
            clause ->
                clause instanceof Clause.For each
                    ? " " + head(each)
                    : " if " + code(((Clause.If) clause).condition()).within(Code.OR))
        .collect(Collectors.joining());
  }

  private Code subscript(Expr list, String inside) {
    return Code.atom(code(list).within(Code.ATOM) + "[" + inside + "]");
  }

  private Code range(Expr.Range range) {
    Code end =
        PlainLoops.end(range)
            .map(this::code)
            .orElseGet(() -> infix(Operator.ADD, code(range.last()), Code.atom("1")));
    return range.first().equals(Exprs.num(0))
        ? Code.call("range", end)
        : Code.call("range", code(range.first()), end);
  }

  private String end(@Nullable Expr end) {
    return end == null ? "" : code(end).within(Code.OR);
  }
}
