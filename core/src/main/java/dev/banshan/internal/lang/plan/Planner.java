package dev.banshan.internal.lang.plan;

import dev.banshan.internal.game.Variable;
import dev.banshan.internal.lang.bounds.Domain;
import dev.banshan.internal.lang.bounds.Trend;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.MoveRule;
import dev.banshan.internal.lang.syntax.RuleFile;
import dev.banshan.internal.logic.Linear;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Arranges a move rule so that it walks no range that the rules rule out. Safe conditions are
 * tested as early as they can be, linear ones become the ends of ranges, and any that can only go
 * on failing ends its loop. The moves and their order stay the same; an error in a pass that is no
 * move may go.
 */
public final class Planner {
  /** Begins the names that a plan makes up. */
  public static final String OWN = "$";

  private static final int MOST_COPIED_NODES = 12;

  private final RuleFile file;
  private final Knowledge known;
  private final List<Step.Loop> loops = new ArrayList<>();
  private int names;

  private Planner(RuleFile file) {
    this.file = file;
    this.known = new Knowledge(file);
  }

  public static Plan plan(RuleFile file, MoveRule rule) {
    return new Planner(file).plan(rule);
  }

  private Plan plan(MoveRule rule) {
    List<Step> steps = steps(rule.clauses());
    for (Step step : steps) {
      if (step instanceof Step.Loop loop) {
        loops.add(loop);
      }
    }
    List<Plan.Part> parts = new ArrayList<>();
    for (MoveRule.Part written : rule.target()) {
      Plan.Part part = part(written);
      if (!written.isMany()) {
        steps.addAll(part.steps());
        for (Expr need : part.needs()) {
          steps.add(new Step.Test(need, loops.size()));
        }
        part = new Plan.Part(List.of(), List.of(), part.state());
      }
      parts.add(part);
    }
    return new Plan(arranged(steps), parts, rule.gain(), rule.place());
  }

  private List<Step> steps(List<Clause> clauses) {
    List<Step> steps = Step.of(clauses);
    steps.forEach(known::learn);
    return steps;
  }

  private Plan.Part part(MoveRule.Part part) {
    List<Step> steps = steps(part.clauses());
    List<Expr> needs = new ArrayList<>();
    List<Expr> state = new ArrayList<>();
    Map<String, Expr> changes = new HashMap<>();
    for (Variable variable : file.state()) {
      Expr value = part.state().get(state.size());
      if (value.asName().isEmpty() && (size(value) > MOST_COPIED_NODES || !known.isSafe(value))) {
        Step.Let let = new Step.Let(OWN + names++, value);
        known.learn(let);
        steps.add(let);
        value = Exprs.variable(let.name());
      }
      if (variable.depth() == 0 && !known.isNatural(value)) {
        needs.add(Exprs.ge(value, Exprs.num(0)));
      }
      if (!value.equals(Exprs.variable(variable.name()))) {
        changes.put(variable.name(), value);
      }
      state.add(value);
    }
    for (Expr condition : Domain.conditions(file, Map.of())) {
      if (!Collections.disjoint(Exprs.freeVariables(condition), changes.keySet())) {
        needs.add(Exprs.substitute(condition, changes));
      }
    }
    return new Plan.Part(steps, needs, state);
  }

  private static int size(Expr expr) {
    int size = 1;
    for (Expr child : Exprs.children(expr)) {
      size += size(child);
    }
    return size;
  }

  /** How many loops are open once the expression's variables all have values. */
  private int level(Expr expr) {
    Set<String> used = known.uses(expr);
    int level = loops.size();
    while (level > 0 && !used.contains(loops.get(level - 1).name())) {
      level--;
    }
    return level;
  }

  private List<Step> arranged(List<Step> steps) {
    List<List<Expr>> early = new ArrayList<>();
    List<List<Step>> late = new ArrayList<>();
    for (int level = 0; level <= loops.size(); level++) {
      early.add(new ArrayList<>());
      late.add(new ArrayList<>());
    }
    int open = 0;
    for (Step step : steps) {
      if (step instanceof Step.Loop) {
        open++;
      } else if (step instanceof Step.Test test && known.isSafe(test.condition())) {
        early.get(level(test.condition())).add(test.condition());
      } else {
        late.get(open).add(step instanceof Step.Test test ? test(test.condition()) : step);
      }
    }
    List<Step> arranged = new ArrayList<>();
    List<Linear<Expr>> implied = new ArrayList<>();
    for (int level = loops.size(); level >= 0; level--) {
      List<Step> here = new ArrayList<>();
      if (level > 0) {
        here.add(new Narrowing(loops.get(level - 1), known).narrowed(early.get(level), implied));
      }
      for (Expr condition : early.get(level)) {
        here.add(test(condition));
      }
      here.addAll(late.get(level));
      arranged.addAll(0, here);
    }
    return arranged;
  }

  private Step test(Expr condition) {
    int level = level(condition);
    boolean endsLoop =
        level > 0
            && Knowledge.rises(loops.get(level - 1).source())
            && known.trend(condition, loops.get(level - 1).name()) == Trend.FALLING;
    return new Step.Test(condition, endsLoop ? level - 1 : level);
  }
}
