package dev.banshan.internal.lang.check;

import dev.banshan.internal.game.Variable;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Limits;
import dev.banshan.internal.lang.syntax.Operator;
import dev.banshan.internal.lang.syntax.Place;
import dev.banshan.internal.lang.syntax.Relation;
import dev.banshan.internal.lang.syntax.RuleError;
import dev.banshan.internal.lang.syntax.Source;
import dev.banshan.internal.text.Suggestions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Checks names and types, and gives expressions the strict form that {@link Expr} describes. */
public final class Checker {
  public static final String TOO_DEEP =
      "this expression is more than " + Limits.HEIGHT + " steps deep";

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

  private Map<String, Supplier<Typed>> variables = Map.of();
  private int height;
  private int nodes;
  private int lists;

  public Checker(Source source) {
    this.source = source;
  }

  RuleError error(Place place, String reason) {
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

  Helpers helpers() {
    return helpers;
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
      throw error(place, "the rules are too long: over 200,000 terms with the helpers written out");
    }
  }

  public Expr number(Expr expr, Names names) {
    return value(expr, Type.NUMBER, names).expr();
  }

  /** A number or list of the wanted type. A condition counts as 1 or 0. */
  Typed value(Expr expr, Type wanted, Names names) {
    return fit(check(expr, names), wanted, expr.place());
  }

  private Typed fit(Typed typed, Type wanted, Place place) {
    Typed value =
        typed.type().isCondition()
            ? new Typed(
                new Expr.Conditional(typed.expr(), Exprs.num(1), Exprs.num(0), place), Type.NUMBER)
            : typed;
    Type type = value.type().meet(wanted);
    if (type == null) {
      String hint =
          typed.expr() instanceof Expr.Var used
                  && variables.containsKey(used.name())
                  && typed.type().equals(Type.NUMBER)
              ? "; a list is declared as %1$s[], and a range is written 1..%1$s"
                  .formatted(used.name())
              : "";
      throw error(place, "expected " + wanted + " here, but this is " + typed.type() + hint);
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

  private static Expr truth(Typed typed) {
    if (typed.type().isCondition()) {
      return typed.expr();
    }
    Expr size = typed.type().isList() ? Exprs.call(Builtin.LEN, typed.expr()) : typed.expr();
    return new Expr.Compare(Relation.NE, size, Exprs.num(0), typed.expr().place());
  }

  /** Checks the clauses, then what they govern, with their variables in scope. */
  <T> T within(List<Clause> clauses, Names outer, Governed<T> body) {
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
          throw error(each.place(), "too many loops inside each other");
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

  interface Governed<T> {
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
      throw error(expr.place(), TOO_DEEP);
    }
  }

  Typed check(Expr expr, Names names) {
    enter(expr);
    Typed typed = node(expr, names);
    height--;
    boolean makes = !(expr instanceof Expr.Var || expr instanceof Expr.Index);
    lists += makes && typed.type().isList() && !(expr instanceof Expr.ListOf) ? 1 : 0;
    return typed;
  }

  private Typed node(Expr expr, Names names) {
    Place at = expr.place();
    if (expr instanceof Expr.Num) {
      return new Typed(expr, Type.NUMBER);
    } else if (expr instanceof Expr.Bool) {
      return new Typed(expr, Type.CONDITION);
    } else if (expr instanceof Expr.Var e) {
      return variable(e, names);
    } else if (expr instanceof Expr.Negate e) {
      Expr operand = number(e.operand(), names);
      return new Typed(
          operand instanceof Expr.Num ? Exprs.negate(operand) : new Expr.Negate(operand, at),
          Type.NUMBER);
    } else if (expr instanceof Expr.Binary e) {
      return binary(e, names);
    } else if (expr instanceof Expr.Compare e) {
      boolean equality = e.relation() == Relation.EQ || e.relation() == Relation.NE;
      Typed left = value(e.left(), equality ? Type.ANY : Type.NUMBER, names);
      Typed right = value(e.right(), left.type(), names);
      return new Typed(
          new Expr.Compare(e.relation(), left.expr(), right.expr(), at), Type.CONDITION);
    } else if (expr instanceof Expr.And e) {
      return logical(true, e.left(), e.right(), at, names);
    } else if (expr instanceof Expr.Or e) {
      return logical(false, e.left(), e.right(), at, names);
    } else if (expr instanceof Expr.Not e) {
      return new Typed(new Expr.Not(condition(e.operand(), names), at), Type.CONDITION);
    } else if (expr instanceof Expr.Conditional e) {
      Typed then = check(e.then(), names);
      Expr condition = condition(e.condition(), names);
      return choice(condition, then, check(e.otherwise(), names), e.otherwise().place());
    } else if (expr instanceof Expr.In e) {
      Typed list = value(e.list(), Type.ANY_LIST, names);
      Typed item = value(e.item(), list.type().item(), names);
      return new Typed(new Expr.In(item.expr(), list.expr(), at), Type.CONDITION);
    } else if (expr instanceof Expr.Call e) {
      return calls.builtin(e.function(), e.arguments(), at, names);
    } else if (expr instanceof Expr.Apply e) {
      return helpers.names().contains(e.helper()) ? helpers.apply(e, names) : calls.check(e, names);
    }
    return listNode(expr, names);
  }

  private Typed listNode(Expr expr, Names names) {
    Place at = expr.place();
    if (expr instanceof Expr.ListOf e) {
      Type type = Type.ANY;
      List<Expr> items = new ArrayList<>();
      for (Expr item : e.items()) {
        Typed typed = value(item, type, names);
        type = typed.type();
        items.add(typed.expr());
      }
      return new Typed(new Expr.ListOf(items, at), type.list());
    } else if (expr instanceof Expr.Range) {
      return new Typed(Exprs.mapChildren(expr, end -> number(end, names)), Type.NUMBERS);
    } else if (expr instanceof Expr.Comprehension e) {
      return within(
          e.clauses(),
          names,
          (clauses, inner) -> {
            Typed item = value(e.item(), Type.ANY, inner);
            return new Typed(new Expr.Comprehension(item.expr(), clauses, at), item.type().list());
          });
    } else if (expr instanceof Expr.Index e) {
      Typed list = value(e.list(), Type.ANY_LIST, names);
      return new Typed(
          new Expr.Index(list.expr(), number(e.index(), names), at), list.type().item());
    }
    Expr.Slice e = (Expr.Slice) expr;
    Typed list = value(e.list(), Type.ANY_LIST, names);
    Expr slice =
        new Expr.Slice(
            list.expr(), given(e.from(), names), given(e.to(), names), given(e.step(), names), at);
    return new Typed(slice, list.type());
  }

  private @Nullable Expr given(@Nullable Expr expr, Names names) {
    return expr == null ? null : number(expr, names);
  }

  private Typed variable(Expr.Var variable, Names names) {
    String name = variable.name();
    Supplier<Typed> meaning = names.meanings().get(name);
    if (meaning != null) {
      Typed typed = meaning.get();
      return typed.expr() instanceof Expr.Var used
          ? new Typed(new Expr.Var(used.name(), variable.place()), typed.type())
          : typed;
    }
    if (helpers.names().contains(name)) {
      return helpers.apply(new Expr.Apply(name, List.of(), variable.place()), names);
    }
    throw error(variable.place(), "unknown name '" + name + "'" + hint(name, names));
  }

  private String hint(String unknown, Names names) {
    if (loopVariables.contains(unknown)) {
      return "; a clause sees only the loops on its left";
    }
    if (Calls.find(unknown).isPresent()) {
      return "; it is a function, as in " + unknown + "(...)";
    }
    List<String> known = names.meanings().keySet().stream().sorted().toList();
    String near = Suggestions.hint(unknown, known).toString();
    return near.isEmpty() && !known.isEmpty()
        ? "; the names here are " + String.join(", ", known.subList(0, Math.min(12, known.size())))
        : near;
  }

  private Typed binary(Expr.Binary e, Names names) {
    boolean lists = e.operator() == Operator.ADD || e.operator() == Operator.MUL;
    Typed left = value(e.left(), lists ? Type.ANY : Type.NUMBER, names);
    if (e.operator() == Operator.MUL && left.type().isList()) {
      // [0] * n is [x for _ in 1..n for x in [0]]; no user's name has a space.
      Place at = e.place();
      Names both = new Names(new HashMap<>(), names.callers());
      both.meanings().put(" list", () -> check(e.left(), names));
      both.meanings().put(" count", () -> value(e.right(), Type.NUMBER, names));
      Expr times = new Expr.Range(Exprs.num(1), new Expr.Var(" count", at), at);
      List<Clause> loops =
          List.of(
              new Clause.For("_", times, at), new Clause.For("x", new Expr.Var(" list", at), at));
      return check(new Expr.Comprehension(new Expr.Var("x", at), loops, at), both);
    }
    Typed right = value(e.right(), e.operator() == Operator.ADD ? left.type() : Type.NUMBER, names);
    Type type = e.operator() == Operator.MUL ? left.type() : right.type();
    return new Typed(new Expr.Binary(e.operator(), left.expr(), right.expr(), e.place()), type);
  }

  /** As in Python, {@code a or b} gives one of its operands. */
  private Typed logical(boolean and, Expr first, Expr second, Place at, Names names) {
    int before = nodes;
    Typed left = check(first, names);
    int size = nodes - before;
    Typed right = check(second, names);
    Type a = left.type();
    Type b = right.type();
    if ((a.isCondition() && b.isCondition()) || (a.meet(b) == null && (a.isList() || b.isList()))) {
      Expr both =
          and
              ? new Expr.And(truth(left), truth(right), at)
              : new Expr.Or(truth(left), truth(right), at);
      return new Typed(both, Type.CONDITION);
    }
    count(size, at);
    return and ? choice(truth(left), right, left, at) : choice(truth(left), left, right, at);
  }

  private Typed choice(Expr condition, Typed then, Typed otherwise, Place at) {
    boolean conditions = then.type().isCondition() && otherwise.type().isCondition();
    Typed first = conditions ? then : fit(then, Type.ANY, at);
    Typed second = conditions ? otherwise : fit(otherwise, first.type(), at);
    return new Typed(
        new Expr.Conditional(condition, first.expr(), second.expr(), at), second.type());
  }
}
