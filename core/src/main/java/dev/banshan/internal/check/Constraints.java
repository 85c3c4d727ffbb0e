package dev.banshan.internal.check;

import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.lang.eval.Formula;
import dev.banshan.internal.lang.syntax.RuleError;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * What may be typed, apart from what the rules refuse.
 *
 * @param spans of the numbers, and of the {@link MeasureNames} of the lists
 * @param kinds of the lists that are of a special kind
 * @param signed the names whose stated bounds ask for negative numbers
 * @param aims from the conditions and from the rules
 */
record Constraints(
    List<Variable> variables,
    Map<String, Space.Span> spans,
    Map<String, Kind> kinds,
    Set<String> signed,
    List<Formula> conditions,
    Aims aims) {
  /** What the entries of a list are together. */
  enum Kind {
    FREE,
    DISTINCT,
    /** Of 1..n. */
    PERMUTATION,
    /** A parent list in preorder. */
    TREE
  }

  Space.Span span(String measure) {
    return Objects.requireNonNull(spans.get(measure));
  }

  Kind kind(Variable list) {
    return kinds.getOrDefault(list.name(), Kind.FREE);
  }

  /** The greatest length that any list may have. */
  int longest() {
    return variables.stream()
        .filter(v -> v.depth() > 0)
        .mapToInt(v -> span(MeasureNames.length(v.name())).most().intValueExact())
        .max()
        .orElse(0);
  }

  boolean admit(List<Value> typed, Budget budget) {
    for (int i = 0; i < variables.size(); i++) {
      if (!admit(variables.get(i), typed.get(i))) {
        return false;
      }
    }
    try {
      return conditions.stream().allMatch(condition -> condition.holds(typed, budget));
    } catch (RuleError undefined) {
      return false;
    }
  }

  private boolean admit(Variable variable, Value value) {
    String name = variable.name();
    List<BigInteger> entries = Trial.numbers(List.of(value));
    if (!entries.stream().allMatch(span(name)::has)
        || (variable.depth() > 0 && !hasLength(value, MeasureNames.length(name)))
        || (variable.depth() > 1
            && !value.items().stream().allMatch(row -> hasLength(row, MeasureNames.width(name))))) {
      return false;
    }
    return switch (kind(variable)) {
      case FREE -> true;
      case DISTINCT -> new HashSet<>(entries).size() == entries.size();
      case PERMUTATION ->
          new HashSet<>(entries).size() == entries.size()
              && entries.stream().allMatch(Space.Span.of(1, entries.size())::has);
      case TREE -> isPreorder(entries);
    };
  }

  private boolean hasLength(Value list, String measure) {
    return span(measure).has(BigInteger.valueOf(list.items().size()));
  }

  /** Whether each vertex hangs from the path to the one before it, and the root from itself. */
  static boolean isPreorder(List<BigInteger> parents) {
    Deque<BigInteger> path = new ArrayDeque<>(List.of(BigInteger.ZERO));
    for (int v = 0; v < parents.size(); v++) {
      while (!path.isEmpty() && !path.peek().equals(parents.get(v))) {
        path.pop();
      }
      if (path.isEmpty()) {
        return false;
      }
      path.push(BigInteger.valueOf(v));
    }
    return !parents.isEmpty();
  }

  /**
   * Numbers moved within the bounds that the others set them, beginning with the one at an index.
   */
  List<Value> fitted(List<Value> typed, int first, Budget budget) {
    List<Value> values = new ArrayList<>(typed);
    Map<String, Value> known = new HashMap<>();
    for (int i = 0; i < values.size(); i++) {
      Variable variable = variables.get(i);
      known.put(variable.name(), values.get(i));
      if (variable.depth() > 0) {
        known.put(MeasureNames.length(variable.name()), Value.of(values.get(i).items().size()));
      }
    }
    for (int i = 0; i < values.size(); i++) {
      int at = (first + i) % values.size();
      String name = variables.get(at).name();
      if (variables.get(at).depth() == 0) {
        BigInteger near =
            aims.narrow(name, span(name), known, budget).nearest(values.get(at).number());
        values.set(at, Value.of(span(name).nearest(near)));
        known.put(name, values.get(at));
      }
    }
    return List.copyOf(values);
  }
}
