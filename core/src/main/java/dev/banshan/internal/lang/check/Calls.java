package dev.banshan.internal.lang.check;

import dev.banshan.internal.lang.check.Checker.Names;
import dev.banshan.internal.lang.check.Checker.Typed;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Hints;
import dev.banshan.internal.lang.syntax.Operator;
import dev.banshan.internal.lang.syntax.Place;
import dev.banshan.internal.lang.syntax.Relation;
import dev.banshan.internal.lang.syntax.RuleError;
import dev.banshan.internal.text.Suggestions;
import dev.banshan.internal.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Checks calls of the built-in functions, and rewrites those that are short for something else. */
final class Calls {
  private static final List<String> SHORTHANDS = List.of("range", "any", "all");

  private final Checker checker;

  Calls(Checker checker) {
    this.checker = checker;
  }

  static Optional<Builtin> find(String name) {
    return Stream.of(Builtin.values())
        .filter(function -> function.toString().equals(name))
        .findFirst();
  }

  /** A call of anything but a helper. */
  Typed check(Expr.Apply call, Names names) {
    String name = call.helper();
    if (SHORTHANDS.contains(name)) {
      return checker.check(expand(name, call.arguments(), call.place()), names);
    }
    Builtin function = find(name).orElseThrow(() -> unknown(name, call.place(), names));
    return builtin(function, call.arguments(), call.place(), names);
  }

  private RuleError unknown(String name, Place at, Names names) {
    List<String> known = new ArrayList<>(checker.helpers().names());
    Stream.of(Builtin.values()).forEach(function -> known.add(function.toString()));
    Text hint =
        names.meanings().containsKey(name)
            ? Text.of("lang.calls.multiplyWrite", name)
            : Hints.FUNCTION.about(name, Suggestions.hint(name, known));
    return checker.error(at, Text.of("lang.calls.unknownFunction", name, hint));
  }

  void arity(String name, List<Expr> arguments, int least, int most, Place at) {
    if (arguments.size() < least || arguments.size() > most) {
      Text wanted;
      if (most == least) {
        wanted = most == 1 ? Text.of("lang.calls.argument") : Text.of("lang.calls.arguments", most);
      } else {
        wanted =
            most == least + 1
                ? Text.of("lang.calls.arguments2", least, most)
                : Text.of("lang.calls.moreArguments", least);
      }
      throw checker.error(at, Text.of("lang.calls.takesNot", name, wanted, arguments.size()));
    }
  }

  private Expr expand(String name, List<Expr> arguments, Place at) {
    if (name.equals("range") && arguments.size() == 3) {
      throw checker.error(at, Text.of("lang.calls.rangeTakesNo"));
    }
    arity(name, arguments, 1, name.equals("range") ? 2 : 1, at);
    Expr last = arguments.get(arguments.size() - 1);
    if (name.equals("range")) {
      Expr first = arguments.size() == 1 ? Exprs.num(0) : arguments.get(0);
      return new Expr.Range(first, new Expr.Binary(Operator.SUB, last, Exprs.num(1), at), at);
    }
    boolean any = name.equals("any");
    Expr item = new Expr.Var("x", at);
    List<Clause> clauses =
        List.of(new Clause.For("x", last, at), new Clause.If(any ? item : Exprs.not(item)));
    Expr count = new Expr.Call(Builtin.LEN, List.of(new Expr.Comprehension(item, clauses, at)), at);
    return new Expr.Compare(any ? Relation.NE : Relation.EQ, count, Exprs.num(0), at);
  }

  Typed builtin(Builtin function, List<Expr> arguments, Place at, Names names) {
    String name = function.toString();
    switch (function) {
      case MIN, MAX -> arity(name, arguments, 1, Integer.MAX_VALUE, at);
      case GCD, POWERS -> arity(name, arguments, 2, 2, at);
      case DIGITS -> arity(name, arguments, 1, 2, at);
      case PUT -> arity(name, arguments, 3, 3, at);
      default -> arity(name, arguments, 1, 1, at);
    }
    Type wanted =
        switch (function) {
          case MIN, MAX -> arguments.size() == 1 ? Type.NUMBERS : Type.NUMBER;
          case SUM -> Type.NUMBERS;
          case LEN, SORTED, PUT -> Type.ANY_LIST;
          default -> Type.NUMBER;
        };
    Typed first = checker.value(arguments.get(0), wanted, names);
    Type result =
        switch (function) {
          case IS_PRIME -> Type.CONDITION;
          case SORTED, PUT -> first.type();
          case DIVISORS, FACTORS, DIGITS, FIBS, PRIMES, POWERS -> Type.NUMBERS;
          default -> Type.NUMBER;
        };
    List<Expr> checked = new ArrayList<>(List.of(first.expr()));
    for (int i = 1; i < arguments.size(); i++) {
      Type type = function == Builtin.PUT && i == 2 ? result.item() : Type.NUMBER;
      Typed argument = checker.value(arguments.get(i), type, names);
      result = function == Builtin.PUT && i == 2 ? argument.type().list() : result;
      checked.add(argument.expr());
    }
    return new Typed(new Expr.Call(function, checked, at), result);
  }
}
