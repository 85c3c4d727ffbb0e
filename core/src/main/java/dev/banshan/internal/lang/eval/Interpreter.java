package dev.banshan.internal.lang.eval;

import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.lang.plan.Step;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.ConditionVisitor;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Operator;
import dev.banshan.internal.lang.syntax.Place;
import dev.banshan.internal.lang.syntax.Relation;
import dev.banshan.internal.lang.syntax.RuleError;
import dev.banshan.internal.lang.syntax.Source;
import dev.banshan.internal.lang.syntax.ValueVisitor;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates checked expressions exactly, by walking the tree. A mistake throws {@link RuleError},
 * and a value past the limits throws {@link OutOfBudget}, since another method may not need it.
 */
public final class Interpreter {
  private static final int QUICK_BITS = 4096;
  private static final Set<Operator> PRODUCTS =
      EnumSet.of(Operator.MUL, Operator.DIV, Operator.MOD);

  private final Source source;
  private final Budget budget;
  private final Functions functions;
  private final Memos<Value> knownValues = new Memos<>();
  private final Memos<Boolean> knownTruths = new Memos<>();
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
      throw new OutOfBudget(Text.of("lang.interpreter.tooManyPasses"));
    }
  }

  ListBuilder newList() {
    return functions.newList();
  }

  public boolean holds(Expr expr, Scope scope) {
    Boolean known = knownTruths.find(expr, scope);
    if (known != null) {
      return known;
    }
    long before = budget.used();
    return knownTruths.keep(
        expr, scope, expr.accept(new Conditions(scope)), budget.used() - before);
  }

  /** A requirement whose condition fails, with the place of the fault if it asks for a tree. */
  public Text unmet(Text requirement, Expr condition, Scope scope) {
    return condition
        .asCall(Builtin.IS_TREE)
        .map(call -> functions.whyNoTree(value(call.arguments().get(0), scope).items()))
        .map(why -> Text.of("lang.interpreter.but", requirement, why))
        .orElse(requirement);
  }

  public BigInteger number(Expr expr, Scope scope) {
    return value(expr, scope).number();
  }

  public Value value(Expr expr, Scope scope) {
    return new Values(scope).of(expr);
  }

  public List<Value> values(List<Expr> exprs, Scope scope) {
    List<Value> values = new ArrayList<>(exprs.size());
    for (Expr expr : exprs) {
      values.add(value(expr, scope));
    }
    return values;
  }

  /**
   * The entries of a list; those of a range, a comprehension or a choice only as they are needed.
   */
  public Iterator<Value> each(Expr list, Scope scope) {
    Expr.Range range = list.asRange().orElse(null);
    if (range != null) {
      return Lazy.map(
          Lazy.range(number(range.first(), scope), number(range.last(), scope)), Value::of);
    }
    Expr.Comprehension loop = list.asComprehension().orElse(null);
    if (loop != null) {
      Passes passes = new Passes(this, Step.of(loop.clauses()), scope);
      return Lazy.map(Lazy.from(passes::next), pass -> value(loop.item(), pass));
    }
    Expr.Call choice = list.asChoice().orElse(null);
    if (choice != null) {
      try {
        return choices(choice, scope).each();
      } catch (NoValue fault) {
        throw explain(fault, list.place(), scope);
      }
    }
    // A local name is a loop over one entry, and building its list would cost the size of that
    // entry.
    List<Expr> written = list.asList().orElse(List.of());
    return (written.size() == 1 ? values(written, scope) : value(list, scope).items()).iterator();
  }

  private ChoiceFunctions choices(Expr.Call call, Scope scope) {
    return new ChoiceFunctions(functions, budget, call.function(), values(call.arguments(), scope));
  }

  RuntimeException explain(NoValue fault, Place place, Scope scope) {
    Text reason = fault.reason();
    if (fault.isPastLimit()) {
      return new OutOfBudget(
          place.line() == 0 ? reason : Text.of("lang.interpreter.line", reason, place.line()));
    }
    Text values = scope.description();
    return source.error(
        place, values.isEmpty() ? reason : Text.of("lang.interpreter.at", reason, values));
  }

  /**
   * Counts work on numbers of these lengths, where {@code otherBits} is 0 for one pass over them.
   */
  private void charge(int bits, int otherBits) {
    if (Math.max(bits, otherBits) > QUICK_BITS) {
      budget.charge(Arithmetic.productSteps(bits, otherBits));
      budget.check();
    } else {
      budget.tick();
    }
  }

  private final class Conditions implements ConditionVisitor<Boolean> {
    private final Scope scope;

    Conditions(Scope scope) {
      this.scope = scope;
    }

    @Override
    public Boolean visit(Expr.Bool e) {
      return e.value();
    }

    @Override
    public Boolean visit(Expr.Compare e) {
      return e.relation().holds(functions.compare(value(e.left(), scope), value(e.right(), scope)));
    }

    @Override
    public Boolean visit(Expr.And e) {
      return holds(e.left(), scope) && holds(e.right(), scope);
    }

    @Override
    public Boolean visit(Expr.Or e) {
      return holds(e.left(), scope) || holds(e.right(), scope);
    }

    @Override
    public Boolean visit(Expr.Not e) {
      return !holds(e.operand(), scope);
    }

    @Override
    public Boolean visit(Expr.Conditional e) {
      return holds(holds(e.condition(), scope) ? e.then() : e.otherwise(), scope);
    }

    @Override
    public Boolean visit(Expr.In e) {
      Value item = value(e.item(), scope);
      Expr.Range range = e.list().asRange().orElse(null);
      if (range != null) {
        BigInteger first = number(range.first(), scope);
        BigInteger last = number(range.last(), scope);
        return first.compareTo(item.number()) <= 0 && item.number().compareTo(last) <= 0;
      }
      Expr.Call choice = e.list().asChoice().orElse(null);
      return choice != null
          ? choices(choice, scope).contains(item.items())
          : functions.contains(value(e.list(), scope).items(), item);
    }

    @Override
    public Boolean visit(Expr.Call e) {
      Value argument = value(e.arguments().get(0), scope);
      return e.function() == Builtin.IS_TREE
          ? functions.isTree(argument.items())
          : functions.isPrime(argument.number());
    }
  }

  private final class Values implements ValueVisitor<Value> {
    private final Scope scope;

    Values(Scope scope) {
      this.scope = scope;
    }

    Value of(Expr expr) {
      // Most nodes are leaves, and a type test is much quicker than the two calls of a visit.
      if (expr instanceof Expr.Var e) {
        return visit(e);
      } else if (expr instanceof Expr.Num e) {
        return visit(e);
      }
      Value known = knownValues.find(expr, scope);
      if (known != null) {
        return known;
      }
      long before = budget.used();
      try {
        return knownValues.keep(expr, scope, expr.accept(this), budget.used() - before);
      } catch (NoValue fault) {
        throw explain(fault, expr.place(), scope);
      }
    }

    @Override
    public Value visit(Expr.Num e) {
      return Value.of(e.value());
    }

    @Override
    public Value visit(Expr.Var e) {
      return scope.get(e.name());
    }

    @Override
    public Value visit(Expr.Negate e) {
      return Value.of(of(e.operand()).number().negate());
    }

    @Override
    public Value visit(Expr.Binary e) {
      Value left = of(e.left());
      Value right = of(e.right());
      if (left instanceof Value.Seq) {
        return newList().addAll(left.items()).addAll(right.items()).build();
      }
      boolean product = PRODUCTS.contains(e.operator());
      charge(left.number().bitLength(), product ? right.number().bitLength() : 0);
      BigInteger result = Arithmetic.apply(e.operator(), left.number(), right.number());
      // A power of two is a shift; any other power ends with a squaring.
      boolean squared = e.operator() == Operator.POW && left.number().bitCount() > 1;
      charge(result.bitLength(), squared ? result.bitLength() / 2 : 0);
      return Value.of(result);
    }

    @Override
    public Value visit(Expr.Conditional e) {
      return of(holds(e.condition(), scope) ? e.then() : e.otherwise());
    }

    @Override
    public Value visit(Expr.Call e) {
      Expr first = e.arguments().get(0);
      if (Functions.isSummary(e.function()) && first.asComprehension().isPresent()) {
        return Exprs.counted(e)
            .flatMap(this::occurrences)
            .orElseGet(() -> functions.summary(e.function(), each(first, scope)));
      }
      List<Value> arguments = values(e.arguments(), scope);
      charge(arguments.get(0) instanceof Value.Int n ? n.number().bitLength() : 0, 0);
      return functions.call(e.function(), arguments);
    }

    /**
     * {@code count(a, v)} for two names, which is looked up, since it is often asked for each
     * entry.
     */
    private Optional<Value> occurrences(Expr.Comprehension count) {
      if (count.clauses().size() != 1
          || !(count.clauses().get(0) instanceof Clause.For loop)
          || loop.source().asName().isEmpty()) {
        return Optional.empty();
      }
      return count
          .item()
          .asComparison()
          .filter(
              test ->
                  test.relation() == Relation.EQ
                      && test.left().asName().equals(Optional.of(loop.name()))
                      && test.right()
                          .asName()
                          .filter(name -> !name.equals(loop.name()))
                          .isPresent())
          .map(test -> Value.of(functions.count(of(loop.source()).items(), of(test.right()))));
    }

    @Override
    public Value visit(Expr.ListOf e) {
      ListBuilder list = newList();
      e.items().forEach(item -> list.add(of(item)));
      return list.build();
    }

    @Override
    public Value visit(Expr.Range e) {
      BigInteger first = of(e.first()).number();
      BigInteger last = of(e.last()).number();
      ListBuilder list = newList().expecting(last.subtract(first));
      Lazy.range(first, last).forEachRemaining(list::add);
      return list.build();
    }

    @Override
    public Value visit(Expr.Comprehension e) {
      ListBuilder list = newList();
      each(e, scope).forEachRemaining(list::add);
      return list.build();
    }

    @Override
    public Value visit(Expr.Index e) {
      List<Value> list = of(e.list()).items();
      return list.get(Functions.index(list, of(e.index()).number()));
    }

    @Override
    public Value visit(Expr.Slice e) {
      return functions.slice(of(e.list()).items(), given(e.from()), given(e.to()), given(e.step()));
    }

    private @Nullable BigInteger given(@Nullable Expr expr) {
      return expr == null ? null : of(expr).number();
    }
  }
}
