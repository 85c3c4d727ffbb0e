package dev.banshan.internal.lang.syntax;

/** Visits a condition of a checked tree, which is never one of the nodes below. */
public interface ConditionVisitor<R> extends Expr.Visitor<R> {
  @Override
  default R visit(Expr.Num e) {
    throw unexpected(e);
  }

  @Override
  default R visit(Expr.Var e) {
    throw unexpected(e);
  }

  @Override
  default R visit(Expr.Negate e) {
    throw unexpected(e);
  }

  @Override
  default R visit(Expr.Binary e) {
    throw unexpected(e);
  }

  @Override
  default R visit(Expr.Apply e) {
    throw unexpected(e);
  }

  @Override
  default R visit(Expr.ListOf e) {
    throw unexpected(e);
  }

  @Override
  default R visit(Expr.Range e) {
    throw unexpected(e);
  }

  @Override
  default R visit(Expr.Comprehension e) {
    throw unexpected(e);
  }

  @Override
  default R visit(Expr.Index e) {
    throw unexpected(e);
  }

  @Override
  default R visit(Expr.Slice e) {
    throw unexpected(e);
  }

  private static IllegalArgumentException unexpected(Expr e) {
    return new IllegalArgumentException("not a checked condition: " + e);
  }
}
