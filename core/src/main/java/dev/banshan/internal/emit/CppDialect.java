package dev.banshan.internal.emit;

import static java.math.BigInteger.ONE;

import dev.banshan.internal.lang.bounds.Interval;
import dev.banshan.internal.lang.bounds.Ranges;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Operator;
import dev.banshan.internal.recipe.Routine;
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
final class CppDialect extends Dialect {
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
  String function(Routine routine, List<String> parameters, String body) {
    String list = parameters.stream().map(name -> "Int " + name).collect(Collectors.joining(", "));
    return block(
        (routine == Routine.LOST ? "bool " : "Int ") + routine.function() + "(" + list + ")", body);
  }

  @Override
  String repeat(String count, String body) {
    return block("for (; " + count + " > 0; " + count + " -= 1)", body);
  }

  @Override
  String declare(String variable, Code value) {
    return "Int " + variable + " = " + value.text() + ";";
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
  public Code visit(Expr.Call e) {
    Builtin function = e.function();
    List<Expr> arguments = e.arguments();
    Code first = code(arguments.get(0));
    return switch (function) {
      case MIN, MAX ->
          switch (arguments.size()) {
            case 1 -> Code.call(function + "Of", first);
            case 2 -> Code.call(function + "<Int>", exact(arguments));
            default -> Code.call(function + "<Int>", Code.atom(braced(arguments)));
          };
      case LEN -> Code.call("Int", first.dot("size"));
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
    return Code.call("at", code(e.list()), code(e.index()));
  }

  @Override
  public Code visit(Expr.Slice e) {
    Code step = e.step() == null ? Code.atom("1") : code(e.step());
    return Code.call("slice", code(e.list()), end(e.from()), end(e.to()), step);
  }

  @Override
  public Code visit(Expr.Comprehension e) {
    String all = name("#all");
    StringBuilder text = new StringBuilder("[&] { " + type(e) + " " + all + "; ");
    for (Clause clause : e.clauses()) {
      if (clause instanceof Clause.For each) {
        text.append("for (auto %s : %s) ".formatted(name(each.name()), code(each.source()).text()));
      } else if (clause instanceof Clause.If test) {
        text.append(when(code(test.condition()), ""));
      }
    }
    return Code.atom(
        text + all + ".push_back(" + code(e.item()).text() + "); return " + all + "; }()");
  }

  private Code end(@Nullable Expr end) {
    return Code.atom(braced(end == null ? List.of() : List.of(end)));
  }

  private String type(Expr value) {
    return "vector<".repeat(ranges.depth(value)) + "Int" + ">".repeat(ranges.depth(value));
  }
}
