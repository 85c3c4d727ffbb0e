package dev.banshan.internal.lang.shape;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.banshan.internal.game.Convention;
import dev.banshan.internal.game.HeapRules;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.lang.eval.Interpreter;
import dev.banshan.internal.lang.eval.Scope;
import dev.banshan.internal.lang.plan.LinearExpr;
import dev.banshan.internal.lang.plan.Plan;
import dev.banshan.internal.lang.plan.Step;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.RuleError;
import dev.banshan.internal.lang.syntax.RuleFile;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Recognises octal games, subtraction games and Grundy's game by the structure of their rules.
 *
 * <p>Loops with constant ends are unrolled. What is left of each rule must be linear: a heap that
 * shrinks by a constant, or two heaps with a constant total taken, under conditions that say no
 * more than which of them may be empty. Anything else is declined.
 */
public final class HeapShapes {
  private static final int MOST_PASSES = 20_000;
  private static final int MOST_DIGITS = 1_000;
  private static final long MOST_STEPS = 2 * Budget.SECOND;
  private static final long MEMORY = 32 << 20;
  private static final int NO_HEAP = 1;
  private static final int ONE_HEAP = 2;
  private static final int TWO_HEAPS = 4;

  private final RuleGame game;
  private final Expr heap;
  private final HeapForms forms;
  private final Interpreter interpreter;
  private final TreeMap<Long, Integer> digits = new TreeMap<>();
  private boolean unequalSplit;
  private int passes;

  private HeapShapes(RuleGame game, Budget budget) {
    this.game = game;
    this.heap = Exprs.variable(game.tree().state().get(0).name());
    this.interpreter = game.interpreter(budget.allow(MOST_STEPS).withMemory(MEMORY));
    this.forms = new HeapForms(interpreter);
    interpreter.stopAfter(10L * MOST_PASSES);
  }

  /**
   * Throws {@link OutOfBudget} only when the given budget ends, since that says nothing of the
   * shape.
   */
  public static Optional<HeapRules> of(RuleGame game, List<Value> parameters, Budget budget) {
    if (!game.signature().oneHeap() || game.convention() != Convention.NORMAL) {
      return Optional.empty();
    }
    try {
      return Optional.of(
          new HeapShapes(game, budget)
              .recognise(Scope.EMPTY.with(game.tree().parameters(), parameters)));
    } catch (HeapForms.Declined | RuleError | OutOfBudget other) {
      budget.check();
      return Optional.empty();
    }
  }

  private HeapRules recognise(Scope parameters) {
    LinearFacts exists = new LinearFacts();
    for (Expr where : game.tree().wheres()) {
      forms.add(where, parameters, exists);
    }
    Span heaps = exists.span(heap);
    HeapForms.require(heaps.least() <= 1 && heaps.most() == Long.MAX_VALUE);
    for (Plan plan : game.plans()) {
      unroll(plan, 0, parameters, new LinearFacts());
    }
    long leastMoving = unequalSplit ? 3 : Long.MAX_VALUE;
    for (var digit : digits.entrySet()) {
      leastMoving =
          Math.min(leastMoving, digit.getKey() + Integer.numberOfTrailingZeros(digit.getValue()));
    }
    for (RuleFile.Ending ending : game.tree().endings()) {
      LinearFacts ends = new LinearFacts();
      forms.add(ending.condition(), parameters, ends);
      Span span = ends.span(heap);
      HeapForms.require(span.isEmpty() || (!ending.wins() && span.most() < leastMoving));
    }
    return shape();
  }

  private HeapRules shape() {
    if (unequalSplit) {
      HeapForms.require(digits.isEmpty());
      return new HeapRules.UnequalSplit();
    }
    if (!digits.isEmpty() && digits.values().stream().allMatch(d -> d == (NO_HEAP | ONE_HEAP))) {
      return new HeapRules.Subtraction(List.copyOf(digits.keySet()));
    }
    long last = digits.isEmpty() ? 0 : digits.lastKey();
    HeapForms.require(last <= MOST_DIGITS);
    List<Integer> code = new ArrayList<>();
    for (long taken = 0; taken <= last; taken++) {
      code.add(digits.getOrDefault(taken, 0));
    }
    return new HeapRules.Octal(List.copyOf(code));
  }

  private void unroll(Plan plan, int from, Scope scope, LinearFacts outer) {
    HeapForms.require(++passes <= MOST_PASSES);
    LinearFacts conditions = outer.copy();
    Expr split = null;
    for (int at = from; at < plan.steps().size() && conditions.possible(); at++) {
      Step step = plan.steps().get(at);
      if (step instanceof Step.Test test) {
        forms.add(test.condition(), scope, conditions);
      } else if (step instanceof Step.Let let) {
        forms.define(let, scope);
      } else if (step instanceof Step.Loop loop) {
        HeapForms.require(split == null);
        Expr variable = Exprs.variable(loop.name());
        if (loop.source() instanceof Expr.Range range) {
          forms.add(Exprs.ge(variable, range.first()), scope, conditions);
          forms.add(Exprs.le(variable, range.last()), scope, conditions);
        }
        Optional<Iterator<Value>> items = items(loop, scope, conditions);
        if (items.isPresent()) {
          int next = at + 1;
          items
              .get()
              .forEachRemaining(
                  item ->
                      unroll(
                          plan,
                          next,
                          scope.with(loop.name(), item),
                          conditions.with(variable, item)));
          return;
        }
        split = variable;
      }
    }
    if (conditions.possible()) {
      classify(plan, scope, conditions, split);
    }
  }

  /** Every value that a loop can take, or empty if they grow with the heap. */
  private Optional<Iterator<Value>> items(Step.Loop loop, Scope scope, LinearFacts conditions) {
    if (!(loop.source() instanceof Expr.Range)) {
      HeapForms.require(scope.binds(loop.source()));
      return Optional.of(interpreter.each(loop.source(), scope));
    }
    return conditions
        .constantRange(Exprs.variable(loop.name()), MOST_PASSES)
        .map(range -> interpreter.each(range, scope));
  }

  private void classify(Plan plan, Scope scope, LinearFacts conditions, @Nullable Expr split) {
    List<LinearExpr> parts = new ArrayList<>();
    for (Plan.Part part : plan.parts()) {
      HeapForms.require(part.steps().isEmpty());
      parts.add(forms.linear(part.state().get(0), scope));
    }
    if (split != null) {
      HeapForms.require(parts.size() == 2);
      splits(parts.get(0), parts.get(1), split, conditions);
      return;
    }
    Span span = conditions.span(heap);
    if (span.isEmpty()) {
      return;
    }
    HeapForms.require(parts.size() <= 1);
    LinearExpr left = parts.isEmpty() ? LinearExpr.of(ZERO) : parts.get(0);
    if (span.most() <= MOST_DIGITS) {
      for (long whole = span.least(); whole <= span.most(); whole++) {
        HeapForms.require(left.with(heap, BigInteger.valueOf(whole)).equals(LinearExpr.of(ZERO)));
        allow(whole, NO_HEAP);
      }
    } else {
      long taken = taken(left);
      HeapForms.require(span.most() == Long.MAX_VALUE && span.least() - taken <= 1);
      allow(taken, span.least() == taken ? NO_HEAP | ONE_HEAP : ONE_HEAP);
    }
  }

  private long taken(LinearExpr left) {
    LinearExpr taken = LinearExpr.of(heap).minus(left);
    HeapForms.require(taken.isConstant() && taken.constant().signum() >= 0);
    return Span.narrow(taken.constant());
  }

  private void allow(long taken, int bits) {
    HeapForms.require(taken > 0 || bits == TWO_HEAPS);
    digits.merge(taken, bits, (a, b) -> a | b);
  }

  /** Heaps x and y, as the variable runs over all integers under the conditions. */
  private void splits(LinearExpr x, LinearExpr y, Expr variable, LinearFacts conditions) {
    long taken = taken(x.plus(y));
    HeapForms.require(x.coefficient(variable).abs().equals(ONE));
    LinearFacts onHeap = new LinearFacts();
    long leastX = 0;
    long leastY = 0;
    boolean unequal = false;
    Set<Integer> larger = new HashSet<>();
    for (LinearExpr fact : conditions.facts()) {
      if (fact.coefficient(variable).signum() == 0) {
        onHeap.add(fact);
      } else if (fact.minus(x).isConstant()) {
        leastX = Math.max(leastX, Span.narrow(x.minus(fact).constant()));
      } else if (fact.minus(y).isConstant()) {
        leastY = Math.max(leastY, Span.narrow(y.minus(fact).constant()));
      } else {
        int side = fact.minus(x.minus(y)).isConstant() ? 1 : -1;
        LinearExpr gap = (side > 0 ? x.minus(y) : y.minus(x)).minus(fact);
        HeapForms.require(gap.equals(LinearExpr.of(ZERO)) || gap.equals(LinearExpr.of(ONE)));
        unequal |= gap.constant().signum() > 0;
        larger.add(side);
      }
    }
    for (LinearExpr nonzero : conditions.nonzeros()) {
      HeapForms.require(nonzero.equals(x.minus(y)) || nonzero.equals(y.minus(x)));
      unequal = true;
    }
    HeapForms.require(larger.size() <= 1 && leastX <= 1 && leastY <= 1);
    // The pair is unordered, so one empty heap will do wherever the smaller may be empty.
    long leastSmaller =
        larger.isEmpty() ? Math.min(leastX, leastY) : larger.contains(1) ? leastY : leastX;
    Span span = onHeap.span(heap);
    long least = Math.max(span.least() - taken, leastSmaller > 0 ? 2 : leastX + leastY);
    HeapForms.require(span.most() == Long.MAX_VALUE);
    if (unequal) {
      HeapForms.require(taken == 0 && leastSmaller == 1 && least <= 3);
      unequalSplit = true;
    } else if (leastSmaller == 1) {
      HeapForms.require(least <= 2);
      allow(taken, TWO_HEAPS);
    } else {
      HeapForms.require(least <= 1);
      allow(taken, TWO_HEAPS | ONE_HEAP | (least == 0 ? NO_HEAP : 0));
    }
  }
}
