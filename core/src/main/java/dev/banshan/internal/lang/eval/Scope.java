package dev.banshan.internal.lang.eval;

import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.io.Numerals;
import dev.banshan.internal.lang.plan.Planner;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The values of the variables, the innermost first. */
public final class Scope {
  public static final Scope EMPTY = new Scope("", Value.of(0), null, false);

  private final String name;
  private final Value value;
  private final @Nullable Scope outer;

  private final boolean inLoop;

  private Scope(String name, Value value, @Nullable Scope outer, boolean inLoop) {
    this.inLoop = inLoop;
    this.name = name;
    this.value = value;
    this.outer = outer;
  }

  public Scope with(String variable, Value itsValue) {
    return new Scope(variable, itsValue, this, inLoop);
  }

  /** The scope of one pass of a loop. */
  Scope pass(String variable, Value itsValue) {
    return new Scope(variable, itsValue, this, true);
  }

  boolean inLoop() {
    return inLoop;
  }

  /** This scope without its innermost variables, as far as they are none of these. */
  Scope binding(Set<String> variables) {
    Scope scope = this;
    while (scope.outer != null && !variables.contains(scope.name)) {
      scope = scope.outer;
    }
    return scope;
  }

  public Scope with(List<Variable> variables, List<Value> values) {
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
  public boolean binds(Expr expr) {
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
  Text description() {
    List<Text> values = new ArrayList<>();
    for (Scope scope = this; scope.outer != null; scope = scope.outer) {
      if (!scope.name.startsWith(Planner.OWN)) {
        values.add(0, Text.symbols("{} = {}", scope.name, brief(scope.value)));
      }
    }
    return values.isEmpty() ? Text.EMPTY : Text.join(", ", values);
  }

  private static Text brief(Value value) {
    if (value instanceof Value.Int) {
      return Text.plain(Numerals.brief(value.number()));
    }
    return value.items().size() > 12
        ? Text.of("lang.scope.entries", value.items().size())
        : Text.plain(BadInput.excerpt(value.show(Numerals::brief)));
  }
}
