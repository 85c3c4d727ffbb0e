package dev.banshan.internal.lang.eval;

import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.lang.plan.Step;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Place;
import dev.banshan.internal.lang.syntax.RuleError;
import dev.banshan.internal.lang.syntax.Source;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates checked expressions exactly, by walking the tree. A mistake throws {@link RuleError},
 * and a value past the limits throws {@link OutOfBudget}, since another method may not need it.
 */
public final class Interpreter {
  private static final int QUICK_BITS = 4096;

  private final Source source;
  private final Budget budget;
  private final Functions functions;
  private long passesLeft = Long.MAX_VALUE;

  /** At most {@code lists} computed lists are held at once, and they share the memory. */
  public Interpreter(Source source, int lists, Budget budget) {
    this.source = source;
    this.budget = budget;
    this.functions = new Functions(budget, budget.memory() / (lists + 3));
  }

  /** Ends the work after this many more passes of loops, however much time is left. */
  public void stopAfter(long passes) {
    passesLeft = passes;
  }

  public void tick() {
    budget.tick();
    if (--passesLeft < 0) {
      throw new OutOfBudget(Text.plain("too many passes"));
    }
  }

  public ListBuilder newList() {
    return functions.newList();
  }

  public boolean holds(Expr expr, Scope scope) {
    if (expr instanceof Expr.Compare e) {
      return e.relation().holds(functions.compare(value(e.left(), scope), value(e.right(), scope)));
    } else if (expr instanceof Expr.And e) {
      return holds(e.left(), scope) && holds(e.right(), scope);
    } else if (expr instanceof Expr.Or e) {
      return holds(e.left(), scope) || holds(e.right(), scope);
    } else if (expr instanceof Expr.Not e) {
      return !holds(e.operand(), scope);
    } else if (expr instanceof Expr.Bool e) {
      return e.value();
    } else if (expr instanceof Expr.Conditional e) {
      return holds(holds(e.condition(), scope) ? e.then() : e.otherwise(), scope);
    } else if (expr instanceof Expr.In e) {
      return contains(e.list(), value(e.item(), scope), scope);
    }
    return functions.isPrime(number(((Expr.Call) expr).arguments().get(0), scope));
  }

  private boolean contains(Expr list, Value item, Scope scope) {
    if (list instanceof Expr.Range range) {
      BigInteger first = number(range.first(), scope);
      BigInteger last = number(range.last(), scope);
      return first.compareTo(item.number()) <= 0 && item.number().compareTo(last) <= 0;
    }
    for (Value other : value(list, scope).items()) {
      if (functions.compare(item, other) == 0) {
        return true;
      }
    }
    return false;
  }

  public BigInteger number(Expr expr, Scope scope) {
    return expr instanceof Expr.Num e ? e.value() : value(expr, scope).number();
  }

  public List<Value> values(List<Expr> exprs, Scope scope) {
    List<Value> values = new ArrayList<>(exprs.size());
    for (Expr expr : exprs) {
      values.add(value(expr, scope));
    }
    return values;
  }

  public Value value(Expr expr, Scope scope) {
    if (expr instanceof Expr.Var e) {
      return scope.get(e.name());
    } else if (expr instanceof Expr.Num e) {
      return Value.of(e.value());
    }
    try {
      return compound(expr, scope);
    } catch (NoValue fault) {
      throw explain(fault, expr.place(), scope);
    }
  }

  public RuntimeException explain(NoValue fault, Place place, Scope scope) {
    String reason = Objects.requireNonNull(fault.getMessage());
    if (fault.isPastLimit()) {
      return new OutOfBudget(
          place.line() == 0 ? Text.plain(reason) : Text.plain(reason + " on line " + place.line()));
    }
    String values = scope.toString();
    return source.error(place, values.isEmpty() ? reason : reason + ", at " + values);
  }

  private Value compound(Expr expr, Scope scope) {
    if (expr instanceof Expr.Binary e) {
      Value left = value(e.left(), scope);
      if (left instanceof Value.Seq) {
        return newList().addAll(left.items()).addAll(value(e.right(), scope).items()).build();
      }
      BigInteger right = number(e.right(), scope);
      pace(left);
      return pace(Value.of(Arithmetic.apply(e.operator(), left.number(), right)));
    } else if (expr instanceof Expr.Call e) {
      List<Value> arguments = values(e.arguments(), scope);
      pace(arguments.get(0));
      return functions.call(e.function(), arguments);
    } else if (expr instanceof Expr.Negate e) {
      return Value.of(number(e.operand(), scope).negate());
    } else if (expr instanceof Expr.Conditional e) {
      return value(holds(e.condition(), scope) ? e.then() : e.otherwise(), scope);
    } else if (expr instanceof Expr.Index e) {
      List<Value> list = value(e.list(), scope).items();
      return list.get(Functions.index(list, number(e.index(), scope)));
    } else if (expr instanceof Expr.Slice e) {
      List<Value> list = value(e.list(), scope).items();
      return functions.slice(
          list, given(e.from(), scope), given(e.to(), scope), given(e.step(), scope));
    }
    ListBuilder list = newList();
    if (expr instanceof Expr.ListOf e) {
      e.items().forEach(item -> list.add(value(item, scope)));
    } else if (expr instanceof Expr.Range e) {
      BigInteger first = number(e.first(), scope);
      BigInteger last = number(e.last(), scope);
      Lazy.range(first, last).forEachRemaining(list.expecting(last.subtract(first))::add);
    } else {
      each(expr, scope).forEachRemaining(list::add);
    }
    return list.build();
  }

  /** Work on a long number is too slow to count as one tick. */
  private Value pace(Value value) {
    if (value instanceof Value.Int && value.number().bitLength() > QUICK_BITS) {
      budget.check();
    } else {
      budget.tick();
    }
    return value;
  }

  private @Nullable BigInteger given(@Nullable Expr expr, Scope scope) {
    return expr == null ? null : number(expr, scope);
  }

  /** The entries of a list; those of a range or a comprehension only as they are needed. */
  public Iterator<Value> each(Expr list, Scope scope) {
    if (list instanceof Expr.Range e) {
      return Lazy.map(Lazy.range(number(e.first(), scope), number(e.last(), scope)), Value::of);
    } else if (list instanceof Expr.Comprehension e) {
      return Lazy.map(passes(Step.of(e.clauses()), scope), pass -> value(e.item(), pass));
    }
    return value(list, scope).items().iterator();
  }

  Iterator<Scope> passes(List<Step> steps, Scope scope) {
    return Lazy.from(new Passes(this, steps, scope)::next);
  }
}
