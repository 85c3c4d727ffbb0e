package dev.banshan.internal.lang.check;

import dev.banshan.internal.lang.check.Checker.Names;
import dev.banshan.internal.lang.check.Checker.Typed;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Operator;
import dev.banshan.internal.lang.syntax.Place;
import dev.banshan.internal.lang.syntax.Relation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The typing rule of each kind of node, with the given names in scope. */
record NodeChecker(Checker checker, Names names) implements Expr.Visitor<Typed> {
  @Override
  public Typed visit(Expr.Num e) {
    return new Typed(e, Type.NUMBER);
  }

  @Override
  public Typed visit(Expr.Bool e) {
    return new Typed(e, Type.CONDITION);
  }

  @Override
  public Typed visit(Expr.Var e) {
    Supplier<Typed> meaning = names.meanings().get(e.name());
    if (meaning != null) {
      Typed typed = meaning.get();
      return typed
          .expr()
          .asName()
          .map(name -> new Typed(new Expr.Var(name, e.place()), typed.type()))
          .orElse(typed);
    }
    if (!checker.helpers().names().contains(e.name())) {
      throw checker.unknown(e, names);
    }
    return visit(new Expr.Apply(e.name(), List.of(), e.place()));
  }

  @Override
  public Typed visit(Expr.Negate e) {
    return new Typed(Exprs.negate(number(e.operand()), e.place()), Type.NUMBER);
  }

  @Override
  public Typed visit(Expr.Binary e) {
    boolean lists = e.operator() == Operator.ADD || e.operator() == Operator.MUL;
    Typed left = value(e.left(), lists ? Type.ANY : Type.NUMBER);
    if (e.operator() == Operator.MUL && left.type().isList()) {
      return repetition(e.left(), e.right(), e.place());
    }
    Typed right = value(e.right(), e.operator() == Operator.ADD ? left.type() : Type.NUMBER);
    Type type = e.operator() == Operator.MUL ? left.type() : right.type();
    return new Typed(new Expr.Binary(e.operator(), left.expr(), right.expr(), e.place()), type);
  }

  @Override
  public Typed visit(Expr.Compare e) {
    boolean equality = e.relation() == Relation.EQ || e.relation() == Relation.NE;
    Typed left = value(e.left(), equality ? Type.ANY : Type.NUMBER);
    Expr right = value(e.right(), left.type()).expr();
    return new Typed(new Expr.Compare(e.relation(), left.expr(), right, e.place()), Type.CONDITION);
  }

  @Override
  public Typed visit(Expr.And e) {
    return logical(true, e.left(), e.right(), e.place());
  }

  @Override
  public Typed visit(Expr.Or e) {
    return logical(false, e.left(), e.right(), e.place());
  }

  @Override
  public Typed visit(Expr.Not e) {
    return new Typed(Exprs.mapChildren(e, side -> checker.condition(side, names)), Type.CONDITION);
  }

  @Override
  public Typed visit(Expr.Conditional e) {
    Typed then = checker.check(e.then(), names);
    Expr condition = checker.condition(e.condition(), names);
    return choice(condition, then, checker.check(e.otherwise(), names), e.otherwise().place());
  }

  @Override
  public Typed visit(Expr.In e) {
    Typed list = value(e.list(), Type.ANY_LIST);
    Typed item = value(e.item(), list.type().item());
    return new Typed(new Expr.In(item.expr(), list.expr(), e.place()), Type.CONDITION);
  }

  @Override
  public Typed visit(Expr.Call e) {
    return checker.calls().builtin(e.function(), e.arguments(), e.place(), names);
  }

  @Override
  public Typed visit(Expr.Apply e) {
    return checker.helpers().names().contains(e.helper())
        ? checker.helpers().apply(e, names)
        : checker.calls().check(e, names);
  }

  @Override
  public Typed visit(Expr.ListOf e) {
    Type type = Type.ANY;
    List<Expr> items = new ArrayList<>();
    for (Expr item : e.items()) {
      Typed typed = value(item, type);
      type = typed.type();
      items.add(typed.expr());
    }
    return new Typed(new Expr.ListOf(items, e.place()), type.list());
  }

  @Override
  public Typed visit(Expr.Range e) {
    return new Typed(Exprs.mapChildren(e, this::number), Type.NUMBERS);
  }

  @Override
  public Typed visit(Expr.Comprehension e) {
    return checker.within(
        e.clauses(),
        names,
        (clauses, inner) -> {
          Typed item = checker.value(e.item(), Type.ANY, inner);
          Expr list = new Expr.Comprehension(item.expr(), clauses, e.place());
          return new Typed(list, item.type().list());
        });
  }

  @Override
  public Typed visit(Expr.Index e) {
    Typed list = value(e.list(), Type.ANY_LIST);
    return new Typed(new Expr.Index(list.expr(), number(e.index()), e.place()), list.type().item());
  }

  @Override
  public Typed visit(Expr.Slice e) {
    Typed list = value(e.list(), Type.ANY_LIST);
    Expr slice =
        new Expr.Slice(list.expr(), given(e.from()), given(e.to()), given(e.step()), e.place());
    return new Typed(slice, list.type());
  }

  private Typed value(Expr expr, Type wanted) {
    return checker.value(expr, wanted, names);
  }

  private Expr number(Expr expr) {
    return checker.number(expr, names);
  }

  private @Nullable Expr given(@Nullable Expr expr) {
    return expr == null ? null : number(expr);
  }

  /** {@code [0] * n} is {@code [x for _ in 1..n for x in [0]]}. */
  private Typed repetition(Expr list, Expr count, Place at) {
    // No user's name has a space.
    Names both = new Names(new HashMap<>(), names.callers());
    both.meanings().put(" list", () -> checker.check(list, names));
    both.meanings().put(" count", () -> value(count, Type.NUMBER));
    Expr times = new Expr.Range(Exprs.num(1), new Expr.Var(" count", at), at);
    List<Clause> loops =
        List.of(new Clause.For("_", times, at), new Clause.For("x", new Expr.Var(" list", at), at));
    return checker.check(new Expr.Comprehension(new Expr.Var("x", at), loops, at), both);
  }

  /** As in Python, {@code a or b} gives one of its operands. */
  private Typed logical(boolean and, Expr first, Expr second, Place at) {
    int before = checker.nodes();
    Typed left = checker.check(first, names);
    int size = checker.nodes() - before;
    Typed right = checker.check(second, names);
    Type a = left.type();
    Type b = right.type();
    if ((a.isCondition() && b.isCondition()) || (a.meet(b) == null && (a.isList() || b.isList()))) {
      Expr both =
          and
              ? new Expr.And(Checker.truth(left), Checker.truth(right), at)
              : new Expr.Or(Checker.truth(left), Checker.truth(right), at);
      return new Typed(both, Type.CONDITION);
    }
    checker.count(size, at);
    return and
        ? choice(Checker.truth(left), right, left, at)
        : choice(Checker.truth(left), left, right, at);
  }

  private Typed choice(Expr condition, Typed then, Typed otherwise, Place at) {
    boolean conditions = then.type().isCondition() && otherwise.type().isCondition();
    Typed first = conditions ? then : checker.fit(then, Type.ANY, at);
    Typed second = conditions ? otherwise : checker.fit(otherwise, first.type(), at);
    return new Typed(
        new Expr.Conditional(condition, first.expr(), second.expr(), at), second.type());
  }
}
