package dev.banshan.internal.emit;

import dev.banshan.internal.lang.bounds.Ranges;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Operator;
import dev.banshan.internal.recipe.Routine;
import dev.banshan.internal.recipe.Table;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Python 3.8, whose arithmetic is that of the rule language. */
final class PythonDialect extends Dialect {
  private static final String RESERVED =
      """
      and as assert async await break class continue def del elif else except finally for from
      global if import in is lambda nonlocal not or pass raise return try while with yield
      abs hasattr int len list max min print range sorted sum""";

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
    return String.join("\n\n\n", parts);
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
  String function(Routine routine, List<String> parameters, String body) {
    return suite("def " + routine.function() + "(" + String.join(", ", parameters) + ")", body);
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
  String declare(String variable, Code value) {
    return variable + " = " + value.text();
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
    return callHelper(e);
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
    StringBuilder text = new StringBuilder(code(e.item()).text());
    for (Clause clause : e.clauses()) {
      if (clause instanceof Clause.For each) {
        Code source = each.source().asRange().map(this::range).orElseGet(() -> code(each.source()));
        text.append(" for %s in %s".formatted(name(each.name()), source.within(Code.OR)));
      } else if (clause instanceof Clause.If test) {
        text.append(" if ").append(code(test.condition()).within(Code.OR));
      }
    }
    return Code.atom(constants(text.toString()));
  }

  private Code subscript(Expr list, String inside) {
    return Code.atom(code(list).within(Code.ATOM) + "[" + inside + "]");
  }

  private Code range(Expr.Range range) {
    return Code.call(
        "range", code(range.first()), infix(Operator.ADD, code(range.last()), Code.atom("1")));
  }

  private String end(@Nullable Expr end) {
    return end == null ? "" : code(end).within(Code.OR);
  }
}
