package dev.banshan.internal.emit;

import static java.math.BigInteger.ONE;

import dev.banshan.internal.lang.bounds.Interval;
import dev.banshan.internal.lang.bounds.Ranges;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Operator;
import dev.banshan.internal.recipe.Table;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * C++11. Its one integer type, {@code Int}, is the narrowest that holds everything which the
 * program computes from inputs up to 2^63.
 */
final class CppDialect extends TypedDialect {
  /** The inputs for which a program is exact. */
  static final Interval INPUTS = Interval.around(ONE.shiftLeft(63));

  private static final String RESERVED =
      """
      alignas alignof and asm auto bitand bitor bool break case catch char class compl concept const
      consteval constexpr constinit continue decltype default delete do double else enum explicit
      export extern false float for friend goto if inline int long mutable namespace new noexcept
      not nullptr operator or private protected public register requires return short signed sizeof
      static struct switch template this throw true try typedef typeid typename typeof union
      unsigned using virtual void volatile while xor
      errno i386 ios linux std stderr stdin stdout sun unix""";

  private static final Map<String, String> RENAMED =
      Map.of("abs", "absolute", "gcd", "commonDivisor", "popcount", "countOnes");

  private final String type;

  /** Throws {@link BadInput} if no fixed width is enough. */
  CppDialect(Ranges ranges, List<Table> tables) {
    super(ranges, tables, "cpp.txt", RESERVED);
    Interval all = ProgramRanges.hull(ranges, tables);
    int bits = all.size().bitLength();
    if (!all.bounded()) {
      throw new BadInput(Text.of("emit.cppDialect.patternNeedsNumbers"));
    } else if (all.natural() && bits <= 64) {
      type = "unsigned long long";
    } else if (bits < 128) {
      type = "__int128";
    } else if (all.natural() && bits == 128) {
      type = "unsigned __int128";
    } else {
      // One bit for the sign, and one that division shifts into.
      type = "Wide<" + ((bits + 1) / 32 + 1) + ">";
    }
  }

  private boolean isWide() {
    return type.startsWith("Wide");
  }

  @Override
  String exactness() {
    return "Exact for inputs through 2^63, and stops with an error past that.";
  }

  @Override
  String program(List<String> imports, List<String> definitions, String main) {
    List<String> parts =
        new ArrayList<>(List.of(String.join("\n", imports) + "\nusing namespace std;"));
    String wide = section("Wide");
    if (isWide()) {
      parts.add(wide);
    }
    parts.add("using Int = " + type + ";");
    definitions.stream().filter(text -> !text.equals(wide)).forEach(parts::add);
    parts.add(
        block("int main()", "ios::sync_with_stdio(false);\ncin.tie(nullptr);\n" + main) + "\n");
    return String.join("\n\n", parts);
  }

  @Override
  String constant(String name, int value) {
    return "const int " + name + " = " + value + ";";
  }

  @Override
  String table(String name, String call) {
    return "const vector<int> " + name + " = " + call + ";";
  }

  @Override
  String type(int depth) {
    return "vector<".repeat(depth) + "Int" + ">".repeat(depth);
  }

  @Override
  String booleanType() {
    return "bool";
  }

  @Override
  String variable(String held, String name) {
    return (held.startsWith("vector") ? "const " + held + "&" : held) + " " + name;
  }

  @Override
  String heading(String result, String name, Map<String, String> parameters) {
    return parameters.entrySet().stream()
        .map(one -> variable(one.getValue(), one.getKey()))
        .collect(Collectors.joining(", ", result + " " + name + "(", ")"));
  }

  @Override
  String emptyList(String list, String name) {
    return list + " " + name + ";";
  }

  @Override
  String append(String list, Code item) {
    return list + ".push_back(" + item.text() + ");";
  }

  @Override
  Code size(Code list) {
    return Code.call("int", list.dot("size"));
  }

  @Override
  String counting(String name, String counter, Code first, String relation, Code end) {
    return "for (%2$s %1$s = %3$s; %1$s %4$s %5$s; %6$s%1$s)"
        .formatted(
            name,
            counter,
            first.text(),
            relation,
            end.within(Code.SUM),
            relation.equals(">=") ? "--" : "++");
  }

  @Override
  Code supplier(Code value) {
    return Code.atom(
        value.text().matches("\\w+\\(\\)")
            ? value.text().replace("()", "")
            : "[&] { return " + value.text() + "; }");
  }

  @Override
  Code shown(Code number) {
    return type.equals("unsigned long long") ? number : Code.call("decimal", number);
  }

  @Override
  String repeat(String count, String body) {
    return block("for (; " + count + " > 0; " + count + " -= 1)", body);
  }

  @Override
  String lambda(String parameter, Code value) {
    return "[&](Int " + parameter + ") -> Int { return " + value.text() + "; }";
  }

  @Override
  String print(Code line) {
    return "cout << " + line.within(Code.ATOM) + " << '\\n';";
  }

  @Override
  String helper(String name) {
    return RENAMED.getOrDefault(name, name);
  }

  @Override
  Code number(BigInteger value) {
    if (value.abs().bitLength() >= Long.SIZE) {
      return Code.call("parse", Code.atom(Prose.quoted(value.toString())));
    }
    Code literal = new Code(value.toString(), value.signum() < 0 ? Code.SIGN : Code.ATOM, true);
    return value.abs().bitLength() < Integer.SIZE ? literal : widened(literal);
  }

  private static Code widened(Code value) {
    return value.small() ? Code.call("Int", value) : value;
  }

  /** Values for a list in braces, which converts only a constant by itself. */
  private String braced(List<Expr> items) {
    return constants(
        Code.commas(
            items.stream()
                .map(item -> item.asNumber().isPresent() ? code(item) : widened(code(item)))
                .toList()));
  }

  @Override
  Code index(Code value) {
    return isWide() && !value.small() ? Code.call("int", value) : value;
  }

  @Override
  Code arithmetic(Expr.Binary binary) {
    Operator operator = binary.operator();
    Code left = code(binary.left());
    Code right = code(binary.right());
    if (operator == Operator.POW) {
      boolean square = binary.left().asName().isPresent() && right.text().equals("2");
      return square ? infix(Operator.MUL, left, left) : Code.call("power", left, right);
    } else if ((operator == Operator.DIV || operator == Operator.MOD)
        && !truncationFloors(binary)) {
      return Code.call(operator == Operator.DIV ? "floorDiv" : "floorMod", left, right);
    }
    boolean overflows = right.small() && !ranges.of(binary).within(Interval.INT);
    return infix(operator, overflows ? widened(left) : left, right);
  }

  @Override
  Code builtIn(Expr.Call e) {
    Builtin function = e.function();
    List<Expr> arguments = e.arguments();

    return switch (function) {
      case MIN, MAX ->
          switch (arguments.size()) {
            case 1 -> Code.call(function + "Of", exact(arguments));
            case 2 -> Code.call(function + "<Int>", exact(arguments));
            default -> Code.call(function + "<Int>", Code.atom(braced(arguments)));
          };
      case LEN -> Code.call("Int", code(arguments.get(0)).dot("size"));
      default -> callHelper(e);
    };
  }

  @Override
  public Code visit(Expr.In e) {
    Code list =
        e.list()
            .asList()
            .filter(items -> ranges.depth(e.list()) == 1)
            .map(items -> Code.atom(braced(items)))
            .orElseGet(() -> code(e.list()));
    String among = ranges.depth(e.item()) == 0 ? "among" : "among<" + type(e.item()) + ">";
    return Code.call(among, code(e.item()), list);
  }

  @Override
  public Code visit(Expr.ListOf e) {
    return Code.atom(type(e) + braced(e.items()));
  }

  @Override
  public Code visit(Expr.Range e) {
    return Code.call("inclusive", code(e.first()), code(e.last()));
  }

  @Override
  public Code visit(Expr.Index e) {
    // An entry of a list that was only just made must be copied, or a loop would outlive it.
    boolean direct =
        ranges.of(e.index()).natural()
            && e.list().asIndex().map(Expr.Index::list).orElse(e.list()).asName().isPresent();
    return direct
        ? entry(code(e.list()), code(e.index()))
        : Code.call("at", code(e.list()), code(e.index()));
  }

  @Override
  public Code visit(Expr.Slice e) {
    Code step = e.step() == null ? Code.atom("1") : code(e.step());
    return Code.call("slice", code(e.list()), end(e.from()), end(e.to()), step);
  }

  private Code end(@Nullable Expr end) {
    return Code.atom(braced(end == null ? List.of() : List.of(end)));
  }

  private String type(Expr value) {
    return type(ranges.depth(value));
  }
}
