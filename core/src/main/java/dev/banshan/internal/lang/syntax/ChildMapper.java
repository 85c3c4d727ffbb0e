package dev.banshan.internal.lang.syntax;

import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Copies a node, with each expression directly inside it put through a function. */
record ChildMapper(UnaryOperator<Expr> f) implements Expr.Visitor<Expr> {
  @Override
  public Expr visit(Expr.Num e) {
    return e;
  }

  @Override
  public Expr visit(Expr.Bool e) {
    return e;
  }

  @Override
  public Expr visit(Expr.Var e) {
    return e;
  }

  @Override
  public Expr visit(Expr.Negate e) {
    return new Expr.Negate(f.apply(e.operand()), e.place());
  }

  @Override
  public Expr visit(Expr.Binary e) {
    return new Expr.Binary(e.operator(), f.apply(e.left()), f.apply(e.right()), e.place());
  }

  @Override
  public Expr visit(Expr.Compare e) {
    return new Expr.Compare(e.relation(), f.apply(e.left()), f.apply(e.right()), e.place());
  }

  @Override
  public Expr visit(Expr.And e) {
    return new Expr.And(f.apply(e.left()), f.apply(e.right()), e.place());
  }

  @Override
  public Expr visit(Expr.Or e) {
    return new Expr.Or(f.apply(e.left()), f.apply(e.right()), e.place());
  }

  @Override
  public Expr visit(Expr.Not e) {
    return new Expr.Not(f.apply(e.operand()), e.place());
  }

  @Override
  public Expr visit(Expr.Conditional e) {
    return new Expr.Conditional(
        f.apply(e.condition()), f.apply(e.then()), f.apply(e.otherwise()), e.place());
  }

  @Override
  public Expr visit(Expr.In e) {
    return new Expr.In(f.apply(e.item()), f.apply(e.list()), e.place());
  }

  @Override
  public Expr visit(Expr.Call e) {
    return new Expr.Call(e.function(), Exprs.map(e.arguments(), f), e.place());
  }

  @Override
  public Expr visit(Expr.Apply e) {
    return new Expr.Apply(e.helper(), Exprs.map(e.arguments(), f), e.place());
  }

  @Override
  public Expr visit(Expr.ListOf e) {
    return new Expr.ListOf(Exprs.map(e.items(), f), e.place());
  }

  @Override
  public Expr visit(Expr.Range e) {
    return new Expr.Range(f.apply(e.first()), f.apply(e.last()), e.place());
  }

  @Override
  public Expr visit(Expr.Comprehension e) {
    List<Clause> clauses = Exprs.mapClauses(e.clauses(), f);
    return new Expr.Comprehension(f.apply(e.item()), clauses, e.place());
  }

  @Override
  public Expr visit(Expr.Index e) {
    return new Expr.Index(f.apply(e.list()), f.apply(e.index()), e.place());
  }

  @Override
  public Expr visit(Expr.Slice e) {
    return new Expr.Slice(
        f.apply(e.list()), given(e.from()), given(e.to()), given(e.step()), e.place());
  }

  private @Nullable Expr given(@Nullable Expr expr) {
    return expr == null ? null : f.apply(expr);
  }
}
