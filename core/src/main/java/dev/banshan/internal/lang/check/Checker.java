package dev.banshan.internal.lang.check;

import dev.banshan.internal.game.Variable;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Hints;
import dev.banshan.internal.lang.syntax.Limits;
import dev.banshan.internal.lang.syntax.MoveRule;
import dev.banshan.internal.lang.syntax.Place;
import dev.banshan.internal.lang.syntax.Relation;
import dev.banshan.internal.lang.syntax.RuleError;
import dev.banshan.internal.lang.syntax.Source;
import dev.banshan.internal.text.Suggestions;
import dev.banshan.internal.text.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Checks names and types, and gives expressions the strict form that {@link Expr} describes. */
public final class Checker {

  record Typed(Expr expr, Type type) {}

  /** The names in scope, and the helpers that are being written out there. */
  public record Names(Map<String, Supplier<Typed>> meanings, List<String> callers) {}

  private final Source source;
  private final Calls calls = new Calls(this);
  private final Helpers helpers = new Helpers(this, calls);

  /** The names that the checked tree binds at this point. */
  private final List<String> bound = new ArrayList<>();

  /** The variables of the loops that are being checked, in scope yet or not. */
  private final List<String> loopVariables = new ArrayList<>();

  /** The loop variables of all the moves. */
  private final Set<String> ofMoves = new HashSet<>();

  private Map<String, Supplier<Typed>> variables = Map.of();
  private int height;
  private int nodes;
  private int lists;

  public Checker(Source source) {
    this.source = source;
  }

  RuleError error(Place place, Text reason) {
    return source.error(place, reason);
  }

  /** Begins a line that sees these variables. */
  public Names line(List<Variable> visible) {
    variables = new HashMap<>();
    bound.clear();
    for (Variable variable : visible) {
      variables.put(variable.name(), () -> use(variable.name(), Type.of(variable.depth())));
      bound.add(variable.name());
    }
    return outermost(List.of());
  }

  /** The variables of this line and none of its loops, which is what a helper sees. */
  Names outermost(List<String> callers) {
    return new Names(new HashMap<>(variables), callers);
  }

  /** Takes note of a move's variables, to explain why a helper cannot see them. */
  void expect(MoveRule move) {
    for (Clause clause : move.clauses()) {
      if (clause instanceof Clause.For each) {
        ofMoves.add(each.name());
      }
    }
  }

  Helpers helpers() {
    return helpers;
  }

  Calls calls() {
    return calls;
  }

  static Typed use(String name, Type type) {
    return new Typed(Exprs.variable(name), type);
  }

  int nodes() {
    return nodes;
  }

  /** How many nodes make lists of any length, which bounds how many such lists are held at once. */
  public int lists() {
    return lists;
  }

  void count(int more, Place place) {
    nodes += more;
    if (nodes > Limits.NODES) {
      throw error(place, Text.of("lang.checker.rulesTooLong"));
    }
  }

  public Expr number(Expr expr, Names names) {
    return value(expr, Type.NUMBER, names).expr();
  }

  /** A number or list of the wanted type. A condition counts as 1 or 0. */
  Typed value(Expr expr, Type wanted, Names names) {
    return fit(check(expr, names), wanted, expr.place());
  }

  Typed fit(Typed typed, Type wanted, Place place) {
    Typed value =
        typed.type().isCondition()
            ? new Typed(
                new Expr.Conditional(typed.expr(), Exprs.num(1), Exprs.num(0), place), Type.NUMBER)
            : typed;
    Type type = value.type().meet(wanted);
    if (type == null) {
      Text hint =
          typed
              .expr()
              .asName()
              .filter(name -> variables.containsKey(name) && typed.type().equals(Type.NUMBER))
              .map(name -> Text.of("lang.checker.listDeclaredRange", name))
              .orElse(Text.EMPTY);
      throw error(
          place,
          Text.of(
              "lang.checker.expectedHereBut",
              wanted.description(),
              typed.type().description(),
              hint));
    }
    return new Typed(value.expr(), type);
  }

  /** A condition. A number counts unless it is 0, and a list unless it is empty. */
  public Expr condition(Expr expr, Names names) {
    if (expr instanceof Expr.And || expr instanceof Expr.Or) {
      enter(expr);
      Expr checked = Exprs.mapChildren(expr, side -> condition(side, names));
      height--;
      return checked;
    }
    return truth(check(expr, names));
  }

  static Expr truth(Typed typed) {
    if (typed.type().isCondition()) {
      return typed.expr();
    }
    Expr size = typed.type().isList() ? Exprs.call(Builtin.LEN, typed.expr()) : typed.expr();
    return new Expr.Compare(Relation.NE, size, Exprs.num(0), typed.expr().place());
  }

  /** Checks the clauses, then what they govern, with their variables in scope. */
  <T> T within(List<Clause> clauses, Names outer, Body<T> body) {
    int before = bound.size();
    int outerLoops = loopVariables.size();
    for (Clause clause : clauses) {
      if (clause instanceof Clause.For each) {
        loopVariables.add(each.name());
      }
    }
    Names names = new Names(new HashMap<>(outer.meanings()), outer.callers());
    List<Clause> checked = new ArrayList<>();
    for (Clause clause : clauses) {
      if (clause instanceof Clause.For each) {
        Typed list = value(each.source(), Type.ANY_LIST, names);
        String name = fresh(each.name());
        bound.add(name);
        names.meanings().put(each.name(), () -> use(name, list.type().item()));
        checked.add(new Clause.For(name, list.expr(), each.place()));
        if (bound.size() > Limits.VARIABLES + Limits.NESTING) {
          throw error(each.place(), Text.of("lang.checker.tooManyLoops"));
        }
      } else {
        checked.add(new Clause.If(condition(((Clause.If) clause).condition(), names)));
      }
    }
    T result = body.check(checked, names);
    bound.subList(before, bound.size()).clear();
    loopVariables.subList(outerLoops, loopVariables.size()).clear();
    return result;
  }

  interface Body<T> {
    T check(List<Clause> clauses, Names names);
  }

  private String fresh(String wanted) {
    Set<String> taken = new HashSet<>(bound);
    String name = wanted;
    for (int i = 2; taken.contains(name); i++) {
      name = wanted.substring(0, Math.min(wanted.length(), Limits.NAME - 4)) + "_" + i;
    }
    return name;
  }

  private void enter(Expr expr) {
    count(1, expr.place());
    if (++height > Limits.HEIGHT) {
      throw error(expr.place(), Limits.TOO_DEEP);
    }
  }

  Typed check(Expr expr, Names names) {
    enter(expr);
    Typed typed = expr.accept(new NodeChecker(this, names));
    height--;
    boolean bounded =
        expr.asName().isPresent() || expr.asList().isPresent() || expr instanceof Expr.Index;
    lists += typed.type().isList() && !bounded ? 1 : 0;
    return typed;
  }

  RuleError unknown(Expr.Var variable, Names names) {
    String name = variable.name();
    return error(variable.place(), Text.of("lang.checker.unknownName", name, hint(name, names)));
  }

  private Text hint(String unknown, Names names) {
    if (loopVariables.contains(unknown)) {
      return Text.of("lang.checker.clauseSeesOnly");
    }
    if (!names.callers().isEmpty() && ofMoves.contains(unknown)) {
      return Hints.localName();
    }
    if (Calls.find(unknown).isPresent()) {
      return Text.of("lang.checker.function", unknown);
    }
    List<String> known = names.meanings().keySet().stream().sorted().toList();
    Text near = Suggestions.hint(unknown, known);
    Text some = Text.join(", ", known.subList(0, Math.min(12, known.size())));
    return near.isEmpty() && !known.isEmpty() ? Text.of("lang.checker.namesHere", some) : near;
  }
}
