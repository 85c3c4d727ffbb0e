package dev.banshan.internal.lang.syntax;

import dev.banshan.internal.game.Convention;
import dev.banshan.internal.game.Variable;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Writes checked trees as canonical source, which reads back as an equal tree. It adds brackets
 * that the parser does not need where readers often mistake the order: around operators on bits,
 * and around an {@code and} inside an {@code or}.
 */
public final class Printer {
  /** How tightly syntax binds, the loosest first. */
  private enum Level {
    CHOICE,
    OR,
    AND,
    NOT,
    COMPARISON,
    RANGE,
    BIT_OR,
    XOR,
    BIT_AND,
    SUM,
    PRODUCT,
    SIGN,
    POWER,
    ATOM
  }

  private record Printed(String text, Level level) {}

  private Printer() {}

  public static String print(RuleFile file) {
    StringJoiner lines = new StringJoiner("\n  ", "", "\n");
    String parameters = file.parameters().isEmpty() ? "" : "; " + names(file.parameters());
    String convention =
        file.convention() == Convention.NORMAL
            ? ""
            : file.convention() == Convention.MISERE ? " misere" : " score";
    lines.add("game " + file.name() + "(" + names(file.state()) + parameters + ")" + convention);
    for (Expr where : file.wheres()) {
      lines.add("where " + print(where));
    }
    RuleFile.Start start = file.start();
    if (start != null) {
      lines.add("start(" + names(start.inputs()) + ") = (" + items(start.state()) + ")");
    }
    for (RuleFile.Ending ending : file.endings()) {
      lines.add((ending.wins() ? "win if " : "lose if ") + print(ending.condition()));
    }
    for (MoveRule move : file.moves()) {
      lines.add(print(move));
    }
    return lines.toString();
  }

  static String print(MoveRule move) {
    StringJoiner target = new StringJoiner(" + ").setEmptyValue("()");
    for (MoveRule.Part part : move.target()) {
      String state = "(" + items(part.state()) + ")";
      target.add(part.isMany() ? "{" + state + clauses(part.clauses()) + "}" : state);
    }
    Expr gain = move.gain();
    return "-> "
        + target
        + (gain == null ? "" : " gain " + print(gain, Level.OR))
        + clauses(move.clauses());
  }

  public static String print(Expr expr) {
    return print(expr, Level.CHOICE);
  }

  private static String print(Expr expr, Level least) {
    Printed printed = bare(expr);
    return printed.level().compareTo(least) < 0 ? "(" + printed.text() + ")" : printed.text();
  }

  private static Printed bare(Expr expr) {
    if (expr instanceof Expr.Num e) {
      return new Printed(e.value().toString(), e.value().signum() < 0 ? Level.SIGN : Level.ATOM);
    } else if (expr instanceof Expr.Negate e) {
      return new Printed("-" + print(e.operand(), Level.POWER), Level.SIGN);
    } else if (expr instanceof Expr.Binary e) {
      return binary(e);
    } else if (expr instanceof Expr.Compare e) {
      return comparison(e.left(), e.relation().symbol(), e.right());
    } else if (expr instanceof Expr.In e) {
      return comparison(e.item(), "in", e.list());
    } else if (expr instanceof Expr.And e) {
      return and(e);
    } else if (expr instanceof Expr.Or e) {
      return new Printed(
          alternative(e.left(), Level.OR) + " or " + alternative(e.right(), Level.AND), Level.OR);
    } else if (expr instanceof Expr.Not e) {
      return e.operand() instanceof Expr.In in
          ? comparison(in.item(), "not in", in.list())
          : new Printed("not " + print(e.operand(), Level.NOT), Level.NOT);
    } else if (expr instanceof Expr.Conditional e) {
      String head = print(e.then(), Level.OR) + " if " + print(e.condition(), Level.OR);
      return new Printed(head + " else " + print(e.otherwise()), Level.CHOICE);
    } else if (expr instanceof Expr.Range e) {
      return new Printed(
          print(e.first(), Level.BIT_OR) + ".." + print(e.last(), Level.BIT_OR), Level.RANGE);
    }
    return new Printed(atom(expr), Level.ATOM);
  }

  private static String atom(Expr expr) {
    if (expr instanceof Expr.Bool e) {
      return String.valueOf(e.value());
    } else if (expr instanceof Expr.Var e) {
      return e.name();
    } else if (expr instanceof Expr.Call e) {
      return e.function() + "(" + items(e.arguments()) + ")";
    } else if (expr instanceof Expr.Apply e) {
      return e.helper() + "(" + items(e.arguments()) + ")";
    } else if (expr instanceof Expr.ListOf e) {
      // Without the comma, [1..n] is the range itself.
      boolean oneRange = e.items().size() == 1 && e.items().get(0) instanceof Expr.Range;
      return "[" + items(e.items()) + (oneRange ? ",]" : "]");
    } else if (expr instanceof Expr.Comprehension e) {
      return "[" + print(e.item()) + clauses(e.clauses()) + "]";
    } else if (expr instanceof Expr.Index e) {
      return print(e.list(), Level.ATOM) + "[" + print(e.index()) + "]";
    }
    Expr.Slice e = (Expr.Slice) expr;
    String step = e.step() == null ? "" : ":" + given(e.step());
    return print(e.list(), Level.ATOM) + "[" + given(e.from()) + ":" + given(e.to()) + step + "]";
  }

  private static Printed binary(Expr.Binary e) {
    if (e.operator() == Operator.POW) {
      return new Printed(
          print(e.left(), Level.ATOM) + "**" + print(e.right(), Level.SIGN), Level.POWER);
    }
    Level level =
        switch (e.operator()) {
          case ADD, SUB -> Level.SUM;
          case XOR -> Level.XOR;
          case BIT_AND -> Level.BIT_AND;
          case BIT_OR -> Level.BIT_OR;
          default -> Level.PRODUCT;
        };
    String symbol = e.operator() == Operator.MUL ? "*" : " " + e.operator().symbol() + " ";
    if (isBitwise(e)) {
      boolean continues = e.left() instanceof Expr.Binary left && left.operator() == e.operator();
      String left = print(e.left(), continues ? level : Level.SIGN);
      return new Printed(left + symbol + print(e.right(), Level.SIGN), level);
    }
    String right = print(e.right(), level == Level.SUM ? Level.PRODUCT : Level.SIGN);
    return new Printed(print(e.left(), level) + symbol + right, level);
  }

  private static Printed comparison(Expr left, String symbol, Expr right) {
    return new Printed(compared(left) + " " + symbol + " " + compared(right), Level.COMPARISON);
  }

  private static String compared(Expr side) {
    return print(side, isBitwise(side) ? Level.SUM : Level.RANGE);
  }

  private static boolean isBitwise(Expr expr) {
    return expr instanceof Expr.Binary e
        && List.of(Operator.XOR, Operator.BIT_AND, Operator.BIT_OR).contains(e.operator());
  }

  private static String alternative(Expr side, Level least) {
    return print(side, side instanceof Expr.And ? Level.NOT : least);
  }

  private static Printed and(Expr.And e) {
    if (e.left() instanceof Expr.Compare first
        && e.right() instanceof Expr.Compare second
        && rises(first)
        && rises(second)
        && first.right().equals(second.left())) {
      String last = " " + second.relation().symbol() + " " + compared(second.right());
      return new Printed(bare(first).text() + last, Level.COMPARISON);
    }
    return new Printed(
        print(e.left(), Level.AND) + " and " + print(e.right(), Level.NOT), Level.AND);
  }

  private static boolean rises(Expr.Compare link) {
    return link.relation() == Relation.LT || link.relation() == Relation.LE;
  }

  private static String clauses(List<Clause> clauses) {
    StringBuilder out = new StringBuilder();
    for (Clause clause : clauses) {
      out.append(
          clause instanceof Clause.For each
              ? " for " + each.name() + " in " + print(each.source(), Level.OR)
              : " if " + print(((Clause.If) clause).condition(), Level.OR));
    }
    return out.toString();
  }

  private static String given(@Nullable Expr expr) {
    return expr == null ? "" : print(expr);
  }

  private static String items(List<Expr> exprs) {
    return exprs.stream().map(Printer::print).collect(Collectors.joining(", "));
  }

  private static String names(List<Variable> variables) {
    return variables.stream().map(Variable::toString).collect(Collectors.joining(", "));
  }
}
