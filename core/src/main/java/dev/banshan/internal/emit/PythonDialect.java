package dev.banshan.internal.emit;

import dev.banshan.internal.lang.bounds.Ranges;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Operator;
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
  Code call(Builtin function, List<Expr> arguments) {
    return callHelper(function, arguments);
  }

  @Override
  Code index(Code value) {
    return value;
  }

  @Override
  Code list(Expr expr) {
    if (expr instanceof Expr.Binary join) {
      return arithmetic(join);
    } else if (expr instanceof Expr.In in) {
      return Code.infix(code(in.item()), "in", code(in.list()), Code.COMPARE);
    } else if (expr instanceof Expr.ListOf list) {
      return Code.atom(constants(Code.commas(exact(list.items()))));
    } else if (expr instanceof Expr.Index index) {
      return Code.atom(
          code(index.list()).within(Code.ATOM) + "[" + code(index.index()).text() + "]");
    } else if (expr instanceof Expr.Slice slice) {
      String step = slice.step() == null ? "" : ":" + end(slice.step());
      return Code.atom(
          code(slice.list()).within(Code.ATOM)
              + "["
              + end(slice.from())
              + ":"
              + end(slice.to())
              + step
              + "]");
    } else if (expr instanceof Expr.Comprehension loop) {
      StringBuilder text = new StringBuilder(code(loop.item()).text());
      for (Clause clause : loop.clauses()) {
        if (clause instanceof Clause.For each) {
          text.append(" for ")
              .append(name(each.name()))
              .append(" in ")
              .append(source(each.source()).within(Code.OR));
        } else if (clause instanceof Clause.If test) {
          text.append(" if ").append(code(test.condition()).within(Code.OR));
        }
      }
      return Code.atom(constants(text.toString()));
    }
    return Code.call("list", source((Expr.Range) expr));
  }

  private Code source(Expr list) {
    return list instanceof Expr.Range range
        ? Code.call(
            "range", code(range.first()), infix(Operator.ADD, code(range.last()), Code.atom("1")))
        : code(list);
  }

  private String end(@Nullable Expr end) {
    return end == null ? "" : code(end).within(Code.OR);
  }
}
