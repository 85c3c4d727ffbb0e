package dev.banshan.internal.check;

import dev.banshan.internal.game.Convention;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.lang.bounds.Domain;
import dev.banshan.internal.lang.bounds.Interval;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.RuleFile;
import dev.banshan.internal.question.Binding;
import dev.banshan.internal.question.Games;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiPredicate;

/**
 * The positions that may be tried, and how each is typed.
 *
 * @param fixed the parameters that are not typed, by name
 * @param opening whether the inputs of {@code start} are typed in place of the state
 * @param most the largest number that may be typed
 * @param constraints the bounds on each value
 * @param allowed a further condition on the typed values and their position, such as a judge's
 *     statement makes
 */
record Space(
    Ruleset rules,
    Map<String, Value> fixed,
    Convention convention,
    boolean opening,
    BigInteger most,
    Constraints constraints,
    BiPredicate<List<Value>, Position> allowed) {
  /** How far a span goes down from a negative bound, when the rules give no least number. */
  private static final BigInteger FEW = BigInteger.valueOf(64);

  /** What is typed: the state or the opening's inputs, then the open parameters. */
  List<Variable> variables() {
    return constraints.variables();
  }

  static List<Variable> variables(Ruleset rules, Map<String, Value> fixed, boolean opening) {
    List<Variable> variables = new ArrayList<>(head(rules, opening));
    rules.signature().parameters().stream()
        .filter(v -> !fixed.containsKey(v.name()))
        .forEach(variables::add);
    return variables;
  }

  private List<Variable> head() {
    return head(rules, opening);
  }

  private static List<Variable> head(Ruleset rules, boolean opening) {
    return opening ? Objects.requireNonNull(rules.signature().inputs()) : rules.signature().state();
  }

  boolean hasLists() {
    return variables().stream().anyMatch(variable -> variable.depth() > 0);
  }

  /** The position of the rules that these values stand for, if there is one, however large. */
  Optional<Position> position(List<Value> typed, Budget budget) {
    List<Value> head = typed.subList(0, head().size());
    Iterator<Value> open = typed.listIterator(head.size());
    List<Value> parameters = new ArrayList<>();
    for (Variable parameter : rules.signature().parameters()) {
      Value value = fixed.get(parameter.name());
      parameters.add(value != null ? value : open.next());
    }
    try {
      List<Value> values = new ArrayList<>(opening ? rules.start(head, parameters, budget) : head);
      values.addAll(parameters);
      Position position = new Position(rules, values);
      Binding.requireExists(position, budget);
      return Optional.of(position);
    } catch (BadInput none) {
      return Optional.empty();
    }
  }

  /** The same, if it may be tried. */
  Optional<Position> admit(List<Value> typed, Budget budget) {
    return !constraints.admit(typed, budget)
        ? Optional.empty()
        : position(typed, budget).filter(position -> allowed.test(typed, position));
  }

  /**
   * Values with those of the state replaced. Of an opening's inputs, those are replaced that the
   * start line copies into the state; that is another position, and often has the same answer.
   */
  List<Value> moved(List<Value> typed, Position to) {
    List<Value> values = new ArrayList<>(typed);
    Optional<RuleFile.Start> start = Games.ruleGame(rules).map(game -> game.tree().start());
    for (int i = 0; i < head().size(); i++) {
      Expr input = Exprs.variable(head().get(i).name());
      int from = opening ? start.map(line -> line.state().indexOf(input)).orElse(-1) : i;
      if (from >= 0) {
        values.set(i, to.state().get(from));
      }
    }
    return values;
  }

  /**
   * These values with a minus sign on one number, or on all, of those that are not the state's and
   * so may have one.
   */
  List<List<Value>> negated(List<Value> typed) {
    List<List<Value>> found = new ArrayList<>();
    List<Value> all = new ArrayList<>(typed);
    for (int i = opening ? 0 : head().size(); i < typed.size(); i++) {
      if (typed.get(i) instanceof Value.Int && typed.get(i).number().signum() > 0) {
        List<Value> one = new ArrayList<>(typed);
        one.set(i, Value.of(typed.get(i).number().negate()));
        all.set(i, one.get(i));
        found.add(one);
      }
    }
    if (found.size() > 1) {
      found.add(all);
    }
    return found;
  }

  /** The numbers that one variable may take, both ends included. */
  record Span(BigInteger least, BigInteger most) {
    static Span of(long least, long most) {
      return new Span(BigInteger.valueOf(least), BigInteger.valueOf(most));
    }

    boolean isEmpty() {
      return least.compareTo(most) > 0;
    }

    boolean has(BigInteger number) {
      return least.compareTo(number) <= 0 && number.compareTo(most) <= 0;
    }

    /** The part that is at most, or at least, a bound. */
    Span cut(boolean upper, BigInteger bound) {
      return upper ? new Span(least, most.min(bound)) : new Span(least.max(bound), most);
    }

    BigInteger nearest(BigInteger number) {
      return number.min(most).max(least);
    }
  }

  /**
   * Where each typed number begins and ends within its bounds, but for those that only {@link
   * #negated} gives.
   */
  List<Span> spans() {
    List<Span> spans = new ArrayList<>();
    for (Span span : spans(most)) {
      Span stated = constraints.span(variables().get(spans.size()).name());
      Span both = span.cut(false, stated.least()).cut(true, stated.most());
      spans.add(both.isEmpty() && stated.most().signum() < 0 ? stated : both);
    }
    return spans;
  }

  /** Where each typed number begins and ends, as far as the rules say, and at most a limit. */
  List<Span> spans(BigInteger limit) {
    Map<String, Interval> domain =
        Games.ruleGame(rules)
            .map(
                game ->
                    opening ? Domain.ofOpening(game.tree(), fixed) : Domain.of(game.tree(), fixed))
            .orElse(Map.of());
    List<Span> spans = new ArrayList<>();
    for (Variable variable : variables()) {
      Interval own = domain.get(variable.name());
      if (own == null) {
        spans.add(new Span(BigInteger.ZERO, limit));
      } else {
        BigInteger near = own.most().signum() < 0 ? own.most().subtract(FEW) : BigInteger.ZERO;
        spans.add(
            new Span(
                own.bounded() ? own.least() : own.least().max(near),
                own.bounded() || own.most().signum() < 0 ? own.most().min(limit) : limit));
      }
    }
    return spans;
  }
}
