package dev.banshan.internal.lang.eval;

import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The last result of each slow expression, so that a loop works out just once what does not depend
 * on its variable.
 */
final class Memos<T> {
  /** Quicker work is done again, since keeping it costs as much. */
  private static final int FEWEST_STEPS = 32;

  private static final class Memo<T> {
    final Set<String> variables;

    /** The innermost scope that bound one of the variables. */
    Scope scope = Scope.EMPTY;

    @Nullable T result;

    Memo(Expr expr) {
      variables = Exprs.freeVariables(expr);
    }
  }

  private @Nullable IdentityHashMap<Expr, Memo<T>> memos;

  @SuppressWarnings(
      "ReferenceEquality") // Scopes never change, so the same one has the same values.
  @Nullable T find(Expr expr, Scope scope) {
    Memo<T> memo = memos == null ? null : memos.get(expr);
    if (memo == null || memo.result == null) {
      return null;
    }
    if (scope.binding(memo.variables) != memo.scope) {
      memo.result = null;
    }
    return memo.result;
  }

  /** Takes note of a result that took so many steps, and returns it. */
  T keep(Expr expr, Scope scope, T result, long steps) {
    if (steps >= FEWEST_STEPS && scope.inLoop()) {
      memos = memos == null ? new IdentityHashMap<>() : memos;
      Memo<T> memo = memos.computeIfAbsent(expr, Memo::new);
      memo.scope = scope.binding(memo.variables);
      memo.result = result;
    }
    return result;
  }
}
