package dev.banshan.internal.lang.eval;

import dev.banshan.internal.game.Value;
import dev.banshan.internal.lang.plan.Step;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The passes of a loop nest, one at a time. */
final class Passes {
  private record Running(String name, Iterator<Value> items, Scope outer, int next) {}

  private final Interpreter interpreter;
  private final List<Step> steps;
  private final List<Running> loops = new ArrayList<>();
  private Scope scope;
  private int at;
  private boolean started;

  Passes(Interpreter interpreter, List<Step> steps, Scope scope) {
    this.interpreter = interpreter;
    this.steps = steps;
    this.scope = scope;
  }

  /** The variables of the next pass that meets every test, or null when there is none. */
  @Nullable Scope next() {
    boolean alive = !started || advance(loops.size());
    started = true;
    while (alive && at < steps.size()) {
      Step step = steps.get(at++);
      if (step instanceof Step.Loop loop) {
        loops.add(new Running(loop.name(), interpreter.each(loop.source(), scope), scope, at));
        alive = advance(loops.size());
      } else if (step instanceof Step.Let let) {
        scope = scope.with(let.name(), interpreter.value(let.value(), scope));
      } else if (step instanceof Step.Test test && !interpreter.holds(test.condition(), scope)) {
        alive = advance(test.kept());
      }
    }
    return alive ? scope : null;
  }

  /** Goes on to the next item of the innermost of the kept loops that has one. */
  private boolean advance(int kept) {
    while (!loops.isEmpty()) {
      Running loop = loops.get(loops.size() - 1);
      if (loops.size() <= kept && loop.items().hasNext()) {
        interpreter.tick();
        scope = loop.outer().pass(loop.name(), loop.items().next());
        at = loop.next();
        return true;
      }
      loops.remove(loops.size() - 1);
    }
    return false;
  }
}
