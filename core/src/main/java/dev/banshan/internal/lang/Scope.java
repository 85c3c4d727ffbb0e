package dev.banshan.internal.lang;

import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.math.BadInput;
import dev.banshan.internal.math.Numerals;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The values of the variables, the innermost first. */
final class Scope {
  static final Scope EMPTY = new Scope("", Value.of(0), null);

  private final String name;
  private final Value value;
  private final @Nullable Scope outer;

  private Scope(String name, Value value, @Nullable Scope outer) {
    this.name = name;
    this.value = value;
    this.outer = outer;
  }

  Scope with(String variable, Value itsValue) {
    return new Scope(variable, itsValue, this);
  }

  Scope with(List<Variable> variables, List<Value> values) {
    Scope scope = this;
    for (int i = 0; i < variables.size(); i++) {
      scope = scope.with(variables.get(i).name(), values.get(i));
    }
    return scope;
  }

  Value get(String variable) {
    return Objects.requireNonNull(find(variable), variable);
  }

  /** Whether every variable of the expression has a value. */
  boolean binds(Expr expr) {
    return Exprs.freeVariables(expr).stream().allMatch(variable -> find(variable) != null);
  }

  private @Nullable Value find(String variable) {
    for (Scope scope = this; scope != null; scope = scope.outer) {
      if (scope.name.equals(variable)) {
        return scope.value;
      }
    }
    return null;
  }

  /** "n = 5, i = 2", with long values cut short and the planner's own names left out. */
  @Override
  public String toString() {
    String before = outer == null ? "" : outer.toString();
    if (outer == null || name.startsWith(Planner.OWN)) {
      return before;
    }
    String shown = value instanceof Value.Int ? Numerals.brief(value.number()) : brief(value);
    return before + (before.isEmpty() ? "" : ", ") + name + " = " + shown;
  }

  private static String brief(Value list) {
    return list.items().size() > 12
        ? "[" + list.items().size() + " entries]"
        : BadInput.excerpt(list.show(Numerals::brief));
  }
}
