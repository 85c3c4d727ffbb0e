package dev.banshan.internal.lang.plan;

import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import java.util.ArrayList;
import java.util.List;

/** One step of a loop nest as it is run. */
public sealed interface Step {
  record Loop(String name, Expr source) implements Step {}

  /**
   * A condition.
   *
   * @param kept how many loops, from the outermost, go on when it fails; no later pass of the
   *     others could meet it
   */
  record Test(Expr condition, int kept) implements Step {}

  record Let(String name, Expr value) implements Step {}

  /** The clauses just as they are written. */
  static List<Step> of(List<Clause> clauses) {
    List<Step> steps = new ArrayList<>();
    int loops = 0;
    for (Clause clause : clauses) {
      if (clause instanceof Clause.For each) {
        steps.add(new Loop(each.name(), each.source()));
        loops++;
      } else {
        for (Expr condition : Exprs.conjuncts(((Clause.If) clause).condition())) {
          steps.add(new Test(condition, loops));
        }
      }
    }
    return steps;
  }
}
