package dev.banshan.internal.emit;

import dev.banshan.internal.lang.bounds.Interval;
import dev.banshan.internal.lang.bounds.Ranges;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Operator;
import dev.banshan.internal.lang.syntax.Relation;
import dev.banshan.internal.recipe.Statement;
import dev.banshan.internal.recipe.Table;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Java 8, which every judge has. Numbers are {@code BigInteger}s, except that what is known to fit
 * an {@code int}, such as a remainder, stays one and so keeps its operators.
 */
final class JavaDialect extends TypedDialect {
  private static final String RESERVED =
      """
      abstract assert boolean break byte case catch char class const continue default do double else
      enum extends false final finally float for goto if implements import in instanceof int
      interface long native new null out package private protected public return short static
      strictfp super switch synchronized this throw throws transient true try var void volatile
      while yield args""";

  /** The functions that are methods of a number or of a list. */
  private static final Set<Builtin> METHODS =
      Set.of(Builtin.MIN, Builtin.MAX, Builtin.ABS, Builtin.GCD, Builtin.LEN, Builtin.POPCOUNT);

  JavaDialect(Ranges ranges, List<Table> tables) {
    super(ranges, tables, "java.txt", RESERVED);
  }

  @Override
  String program(List<String> imports, List<String> definitions, String main) {
    String out =
        (main + definitions).chars().allMatch(c -> c < 0x80)
            ? "System.out"
            : "new OutputStreamWriter(System.out, StandardCharsets.UTF_8)";
    List<String> members = new ArrayList<>(definitions);
    members.add(0, "static final PrintWriter out = new PrintWriter(" + out + ");");
    members.add(block("public static void main(String[] args)", main + "\nout.flush();"));
    return ascii(
        String.join("\n", imports)
            + "\n\n"
            + block("public class Main", String.join("\n\n", members))
            + "\n");
  }

  @Override
  String comment(String words) {
    return ascii(super.comment(words));
  }

  /** A compiler reads the file in its machine's encoding, whatever that is. */
  private static String ascii(String text) {
    StringBuilder plain = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < 0x80) {
        plain.append(c);
      } else {
        plain.append(String.format(Locale.ROOT, "\\u%04x", (int) c));
      }
    }
    return plain.toString();
  }

  @Override
  String constant(String name, int value) {
    return "static final int " + name + " = " + value + ";";
  }

  @Override
  String table(String name, String call) {
    return "static final int[] " + name + " = " + call + ";";
  }

  @Override
  String constants(String commas) {
    return commas;
  }

  @Override
  String literalSeparator() {
    return ",";
  }

  @Override
  String type(int depth) {
    return "List<".repeat(depth) + "BigInteger" + ">".repeat(depth);
  }

  @Override
  String type(int depth, Interval bounds) {
    return depth == 0 && bounds.within(Interval.INT) ? SMALL : type(depth);
  }

  @Override
  String booleanType() {
    return "boolean";
  }

  @Override
  String heading(String result, String name, Map<String, String> parameters) {
    return parameters.entrySet().stream()
        .map(one -> variable(one.getValue(), one.getKey()))
        .collect(Collectors.joining(", ", "static " + result + " " + name + "(", ")"));
  }

  @Override
  String emptyList(String type, String name) {
    return type + " " + name + " = new ArrayList<>();";
  }

  @Override
  String append(String list, Code item) {
    return list + ".add(" + item.text() + ");";
  }

  @Override
  Code size(Code list) {
    return list.dot("size").asSmall();
  }

  @Override
  Code entry(Code list, Code index) {
    return list.dot("get", index(index));
  }

  @Override
  Code gcd(Code first, Code second) {
    return first.dot("gcd", second);
  }

  @Override
  String counting(String name, String type, Code first, String relation, Code end) {
    boolean down = relation.equals(">=");
    String rest =
        type.equals(SMALL)
            ? "%1$s %4$s %5$s; %1$s" + (down ? "--" : "++")
            : "%1$s.compareTo(%5$s) %4$s 0; %1$s = %1$s."
                + (down ? "subtract" : "add")
                + "(big(1))";
    return ("for (%2$s %1$s = %3$s; " + rest + ")")
        .formatted(name, type, first.text(), relation, end.within(Code.SUM));
  }

  @Override
  Code supplier(Code value) {
    return Code.atom("() -> " + value.text());
  }

  @Override
  String assign(Statement.Assign set) {
    Code value = fitted(set.name(), code(set.value()));
    Expr index = set.index();
    String name = name(set.name());
    return statement(
        index == null
            ? name + " = " + value.text()
            : Code.atom(name).dot("set", index(code(index)), value).text());
  }

  @Override
  String repeat(String count, String body) {
    return block(
        "for (BigInteger %1$s = %2$s; %1$s.signum() > 0; %1$s = %1$s.subtract(BigInteger.ONE))"
            .formatted(name("#" + count + "Left"), count),
        body);
  }

  @Override
  String combine(String key, Operator operator, Code value) {
    return isSmall(key)
        ? super.combine(key, operator, index(value))
        : statement(
            name(key)
                + " = "
                + Code.atom(name(key))
                    .dot(operator == Operator.XOR ? "xor" : "add", exact(value))
                    .text());
  }

  @Override
  String lambda(String parameter, Code value) {
    return parameter + " -> " + value.text();
  }

  @Override
  String print(Code line) {
    return "out.println(" + line.text() + ");";
  }

  @Override
  Code number(BigInteger value) {
    if (value.abs().bitLength() < Integer.SIZE) {
      return new Code(value.toString(), value.signum() < 0 ? Code.SIGN : Code.ATOM, true);
    }
    return Code.atom(
        value.bitLength() < Long.SIZE
            ? "big(" + value + "L)"
            : "new BigInteger(\"" + value + "\")");
  }

  @Override
  Code exact(Code value) {
    return value.small() ? Code.call("big", value) : value;
  }

  @Override
  Code index(Code value) {
    return value.small() ? value : value.dot("intValueExact").asSmall();
  }

  @Override
  Code negate(Code operand) {
    return operand.small() ? super.negate(operand) : operand.dot("negate");
  }

  @Override
  public Code visit(Expr.Compare compare) {
    Code left = code(compare.left());
    Code right = code(compare.right());
    Relation relation = compare.relation();
    if (left.small() && right.small()) {
      return super.visit(compare);
    } else if (right.text().equals("0")) {
      return Code.infix(left.dot("signum"), relation.symbol(), right, Code.COMPARE);
    } else if (relation == Relation.EQ || relation == Relation.NE) {
      Code same = exact(left).dot("equals", exact(right));
      return relation == Relation.EQ ? same : not(same);
    }
    return Code.infix(
        exact(left).dot("compareTo", exact(right)),
        relation.symbol(),
        Code.atom("0"),
        Code.COMPARE);
  }

  @Override
  Code arithmetic(Expr.Binary binary) {
    Operator operator = binary.operator();
    Code left = code(binary.left());
    Code right = code(binary.right());
    boolean floors =
        (operator != Operator.DIV && operator != Operator.MOD) || truncationFloors(binary);
    boolean modulus = operator == Operator.MOD && ranges.of(binary.right()).natural();
    if (left.small()
        && right.small()
        && operator != Operator.POW
        && ranges.of(binary).within(Interval.INT)) {
      String flooring = operator == Operator.DIV ? "Math.floorDiv" : "Math.floorMod";
      return floors ? infix(operator, left, right) : Code.call(flooring, left, right).asSmall();
    } else if (modulus && right.small()) {
      return Code.call("mod", left, right).asSmall();
    } else if (operator == Operator.POW && binary.right().asNumber().isPresent() && right.small()) {
      return exact(left).dot("pow", right);
    }
    Code a = exact(left);
    Code b = exact(right);
    return switch (operator) {
      case ADD -> a.dot("add", b);
      case SUB -> a.dot("subtract", b);
      case MUL -> a.dot("multiply", b);
      case DIV -> floors ? a.dot("divide", b) : Code.call("floorDiv", a, b);
      case MOD -> modulus ? a.dot("mod", b) : Code.call("floorMod", a, b);
      case POW -> Code.call("power", a, b);
      case XOR -> a.dot("xor", b);
      case BIT_AND -> a.dot("and", b);
      case BIT_OR -> a.dot("or", b);
    };
  }

  @Override
  Code builtIn(Expr.Call e) {
    Builtin function = e.function();
    List<Expr> arguments = e.arguments();
    if (!METHODS.contains(function) || (function == Builtin.GCD && arguments.size() == 1)) {
      return callHelper(e);
    }
    List<Code> codes = exact(arguments);
    Code first = codes.get(0);
    return switch (function) {
      case MIN, MAX ->
          codes.size() == 1
              ? Code.call("Collections." + function, first)
              : codes.stream().reduce((a, b) -> a.dot(function.toString(), b)).orElseThrow();
      case ABS -> first.dot("abs");
      case GCD -> first.dot("gcd", codes.get(1));
      case LEN -> first.dot("size").asSmall();
      default ->
          (ranges.of(arguments.get(0)).natural() ? first : first.dot("abs"))
              .dot("bitCount")
              .asSmall();
    };
  }

  @Override
  public Code visit(Expr.In e) {
    Code item = code(e.item());
    return e.list()
        .asList()
        .map(items -> items.stream().map(this::code).toList())
        .filter(items -> item.small() && items.stream().allMatch(Code::small))
        .map(items -> Code.call("Arrays.asList", items).dot("contains", item))
        .orElseGet(() -> code(e.list()).dot("contains", exact(item)));
  }

  @Override
  public Code visit(Expr.ListOf e) {
    return Code.call(
        e.items().isEmpty() ? "Arrays.<BigInteger>asList" : "Arrays.asList", exact(e.items()));
  }

  @Override
  public Code visit(Expr.Range e) {
    return Code.call("span", exact(Exprs.children(e)));
  }

  @Override
  public Code visit(Expr.Index e) {
    Code at = index(code(e.index()));
    return ranges.of(e.index()).natural()
        ? code(e.list()).dot("get", at)
        : Code.call("at", code(e.list()), at);
  }

  @Override
  public Code visit(Expr.Slice e) {
    return Code.call(
        "slice",
        code(e.list()),
        end(e.from(), "null"),
        end(e.to(), "null"),
        end(e.step(), "big(1)"));
  }

  private Code end(@Nullable Expr end, String otherwise) {
    return end == null ? Code.atom(otherwise) : exact(code(end));
  }
}
