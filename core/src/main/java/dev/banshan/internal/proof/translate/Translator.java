package dev.banshan.internal.proof.translate;

import static dev.banshan.internal.logic.Logic.all;
import static dev.banshan.internal.logic.Logic.any;
import static dev.banshan.internal.logic.Logic.atMost;
import static dev.banshan.internal.logic.Logic.choice;
import static dev.banshan.internal.logic.Logic.constant;
import static dev.banshan.internal.logic.Logic.equal;
import static dev.banshan.internal.logic.Logic.less;
import static dev.banshan.internal.logic.Logic.not;
import static dev.banshan.internal.logic.Logic.notNegative;
import static dev.banshan.internal.logic.Logic.number;

import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.logic.Contents;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.NumberSet;
import dev.banshan.internal.logic.Operation;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The one translation from expressions of the rule language to the logic. It is exact, or it throws
 * {@link Untranslatable}. Where evaluation would stop with an error, it records the condition as a
 * fault, which a proof must then rule out.
 *
 * @param names what each name stands for
 * @param path what is known to hold when evaluation gets here
 * @param faults receives the conditions under which evaluation fails
 */
public record Translator(Map<String, Symbol> names, Prop path, List<Prop> faults, Budget budget) {
  private static final int LONGEST_LIST = 4096;
  private static final int LARGEST_TERM = 50_000;

  /** A number, or a list whose length is known. */
  sealed interface Symbol {}

  record Scalar(Term term) implements Symbol {}

  record Items(List<Symbol> items) implements Symbol {}

  Translator with(String name, Symbol symbol) {
    Map<String, Symbol> more = new HashMap<>(names);
    more.put(name, symbol);
    return new Translator(more, path, faults, budget);
  }

  Translator given(Prop condition) {
    return new Translator(names, all(path, condition), faults, budget);
  }

  public void failsIf(Prop condition) {
    faults.add(all(path, condition));
  }

  public Prop prop(Expr expr) {
    budget.tick();
    if (expr instanceof Expr.Bool e) {
      return Logic.truth(e.value());
    } else if (expr instanceof Expr.Not e) {
      return not(prop(e.operand()));
    } else if (expr instanceof Expr.And e) {
      Prop left = prop(e.left());
      return left.equals(Logic.FALSE) ? left : all(left, given(left).prop(e.right()));
    } else if (expr instanceof Expr.Or e) {
      Prop left = prop(e.left());
      return left.equals(Logic.TRUE) ? left : any(left, given(not(left)).prop(e.right()));
    } else if (expr instanceof Expr.Conditional e) {
      Prop test = prop(e.condition());
      return any(
          all(test, given(test).prop(e.then())),
          all(not(test), given(not(test)).prop(e.otherwise())));
    } else if (expr instanceof Expr.Compare e) {
      return comparison(e);
    } else if (expr instanceof Expr.In e) {
      return new BuiltinLogic(this).membership(term(e.item()), e.list());
    } else if (expr instanceof Expr.Call e && e.function() == Builtin.IS_PRIME) {
      return Logic.member(term(e.arguments().get(0)), new NumberSet.Primes());
    }
    throw new Untranslatable(Text.plain("a condition of this form"));
  }

  private Prop comparison(Expr.Compare e) {
    Term left = term(e.left());
    Term right = term(e.right());
    return switch (e.relation()) {
      case EQ -> equal(left, right);
      case NE -> not(equal(left, right));
      case LT -> less(left, right);
      case LE -> atMost(left, right);
      case GT -> less(right, left);
      case GE -> atMost(right, left);
    };
  }

  public Term term(Expr expr) {
    Term term = scalar(symbol(expr));
    // A choice repeats its operands, so nested ones grow exponentially when written out.
    if (Contents.size(term) > LARGEST_TERM) {
      throw new Untranslatable(Text.plain("so large an expression"));
    }
    return term;
  }

  List<Symbol> items(Expr expr) {
    if (symbol(expr) instanceof Items list) {
      return list.items();
    }
    throw new Untranslatable(Text.plain("a number where a list belongs"));
  }

  List<Term> numbers(Expr list) {
    return items(list).stream().map(Translator::scalar).toList();
  }

  private static Term scalar(Symbol symbol) {
    if (symbol instanceof Scalar scalar) {
      return scalar.term();
    }
    throw new Untranslatable(Text.plain("a list that varies"));
  }

  private Symbol symbol(Expr expr) {
    budget.tick();
    if (expr instanceof Expr.Num e) {
      return new Scalar(number(e.value()));
    } else if (expr instanceof Expr.Var e) {
      Symbol symbol = names.get(e.name());
      if (symbol != null) {
        return symbol;
      }
    } else if (expr instanceof Expr.Negate e) {
      return new Scalar(Logic.negate(term(e.operand())));
    } else if (expr instanceof Expr.Binary e) {
      return new Scalar(new OperatorLogic(this).arithmetic(e));
    } else if (expr instanceof Expr.Conditional e) {
      Prop test = prop(e.condition());
      if (test.equals(Logic.TRUE) || test.equals(Logic.FALSE)) {
        return symbol(test.equals(Logic.TRUE) ? e.then() : e.otherwise());
      }
      return new Scalar(
          choice(test, given(test).term(e.then()), given(not(test)).term(e.otherwise())));
    } else if (expr instanceof Expr.Call e) {
      return new BuiltinLogic(this).symbol(e);
    } else if (expr instanceof Expr.ListOf e) {
      return new Items(e.items().stream().map(this::symbol).toList());
    } else if (expr instanceof Expr.Range e) {
      return new Items(range(e));
    } else if (expr instanceof Expr.Comprehension e) {
      return new Items(passes(e.clauses()).stream().map(pass -> pass.symbol(e.item())).toList());
    } else if (expr instanceof Expr.Index e) {
      return entry(items(e.list()), term(e.index()));
    }
    throw new Untranslatable(Text.plain("a list expression of this form"));
  }

  /** The scopes of a loop nest whose passes do not depend on the position. */
  List<Translator> passes(List<Clause> clauses) {
    List<Translator> scopes = List.of(this);
    for (Clause clause : clauses) {
      List<Translator> next = new ArrayList<>();
      for (Translator scope : scopes) {
        if (clause instanceof Clause.For loop) {
          scope.items(loop.source()).forEach(item -> next.add(scope.with(loop.name(), item)));
        } else {
          Prop test = scope.prop(((Clause.If) clause).condition());
          if (test.equals(Logic.TRUE)) {
            next.add(scope);
          } else if (!test.equals(Logic.FALSE)) {
            throw new Untranslatable(Text.plain("a list whose length varies"));
          }
        }
        if (next.size() > LONGEST_LIST) {
          throw new Untranslatable(Text.plain("so long a list"));
        }
      }
      scopes = next;
    }
    return scopes;
  }

  /** Whether the range has a fixed length of at most so many. */
  boolean isShort(Expr.Range range, int most) {
    BigInteger span = constant(Logic.minus(term(range.last()), term(range.first())));
    return span != null && span.compareTo(BigInteger.valueOf(most)) < 0;
  }

  private List<Symbol> range(Expr.Range range) {
    if (!isShort(range, LONGEST_LIST)) {
      throw new Untranslatable(Text.plain("a list whose length varies"));
    }
    Term last = term(range.last());
    List<Symbol> items = new ArrayList<>();
    for (Term at = term(range.first());
        atMost(at, last).equals(Logic.TRUE);
        at = Logic.plus(at, 1)) {
      items.add(new Scalar(at));
    }
    return items;
  }

  private Symbol entry(List<Symbol> list, Term index) {
    int size = list.size();
    Prop inside = all(atMost(number(-size), index), less(index, number(size)));
    failsIf(not(inside));
    if (size == 0 || inside.equals(Logic.FALSE)) {
      return new Scalar(number(0));
    }
    boolean residue =
        index instanceof Term.Op op
            && op.operation() == Operation.MOD
            && less(number(0), op.right()).equals(Logic.TRUE);
    Term place = residue ? index : choice(notNegative(index), index, Logic.plus(index, size));
    BigInteger known = constant(place);
    return known != null ? list.get(known.intValue()) : new Scalar(lookup(list, place, 0, size));
  }

  static Term lookup(List<Symbol> list, Term place, int from, int to) {
    int middle = (from + to) / 2;
    return middle == from
        ? scalar(list.get(from))
        : choice(
            less(place, number(middle)),
            lookup(list, place, from, middle),
            lookup(list, place, middle, to));
  }
}
