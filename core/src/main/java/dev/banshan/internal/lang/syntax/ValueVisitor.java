package dev.banshan.internal.lang.syntax;

/** Visits a number or a list of a checked tree, which is never one of the nodes below. */
public interface ValueVisitor<R> extends Expr.Visitor<R> {
  @Override
  default R visit(Expr.Bool e) {
    throw unexpected(e);
  }

  @Override
  default R visit(Expr.Compare e) {
    throw unexpected(e);
  }

  @Override
  default R visit(Expr.And e) {
    throw unexpected(e);
  }

  @Override
  default R visit(Expr.Or e) {
    throw unexpected(e);
  }

  @Override
  default R visit(Expr.Not e) {
    throw unexpected(e);
  }

  @Override
  default R visit(Expr.In e) {
    throw unexpected(e);
  }

  @Override
  default R visit(Expr.Apply e) {
    throw unexpected(e);
  }

  private static IllegalArgumentException unexpected(Expr e) {
    return new IllegalArgumentException("not a checked value: " + e);
  }
}
