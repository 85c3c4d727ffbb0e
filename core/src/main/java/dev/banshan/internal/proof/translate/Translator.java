package dev.banshan.internal.proof.translate;

import static dev.banshan.internal.logic.Logic.all;
import static dev.banshan.internal.logic.Logic.atMost;
import static dev.banshan.internal.logic.Logic.choice;
import static dev.banshan.internal.logic.Logic.constant;
import static dev.banshan.internal.logic.Logic.less;
import static dev.banshan.internal.logic.Logic.not;
import static dev.banshan.internal.logic.Logic.notNegative;
import static dev.banshan.internal.logic.Logic.number;

import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.logic.Contents;
import dev.banshan.internal.logic.Logic;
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
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The one translation from expressions of the rule language to the logic. It is exact, or it throws
 * {@link Untranslatable}. Where evaluation would stop with an error, it records the condition as a
 * fault, which a proof must then rule out. There the result means nothing, and two translations of
 * one expression may differ, so no fact may be assumed of it.
 *
 * @param names what each name stands for
 * @param path what is known to hold when evaluation gets here
 * @param faults receives the conditions under which evaluation fails
 * @param impossible recognises some formulas that never hold; given only where lists of any length
 *     are translated
 */
public record Translator(
    Map<String, Symbol> names,
    Prop path,
    List<Prop> faults,
    @Nullable Predicate<Prop> impossible,
    Budget budget) {
  private static final int LONGEST_LIST = 4096;
  private static final int LARGEST_TERM = 50_000;

  /** A number, a condition, or a list whose length is known or is not. */
  sealed interface Symbol permits Scalar, Truth, Items, Row {}

  record Scalar(Term term) implements Symbol {}

  record Truth(Prop prop) implements Symbol {}

  record Items(List<Symbol> items) implements Symbol {}

  /** One for lists of known lengths alone. */
  Translator(Map<String, Symbol> names, Prop path, List<Prop> faults, Budget budget) {
    this(names, path, faults, null, budget);
  }

  /** One in which each variable stands for itself. */
  public static Translator over(List<Term.Var> variables, List<Prop> faults, Budget budget) {
    Map<String, Symbol> names = new HashMap<>();
    variables.forEach(variable -> names.put(variable.name(), new Scalar(variable)));
    return new Translator(names, Logic.TRUE, faults, budget);
  }

  public Translator with(String name, Term number) {
    return with(name, new Scalar(number));
  }

  Translator with(String name, Symbol symbol) {
    Map<String, Symbol> more = new HashMap<>(names);
    more.put(name, symbol);
    return new Translator(more, path, faults, impossible, budget);
  }

  public Translator given(Prop condition) {
    return new Translator(names, all(path, condition), faults, impossible, budget);
  }

  /** The same, with its faults going elsewhere. */
  public Translator reporting(List<Prop> other) {
    return new Translator(names, path, other, impossible, budget);
  }

  public void failsIf(Prop condition) {
    if (!excludes(condition)) {
      faults.add(all(path, condition));
    }
  }

  /** Whether the condition is seen never to hold here. */
  boolean excludes(Prop condition) {
    return impossible != null
        && (condition.equals(Logic.FALSE)
            || (!condition.equals(Logic.TRUE) && impossible.test(all(path, condition))));
  }

  /** The condition, or a constant where the path is seen to settle it. */
  Prop settled(Prop condition) {
    return excludes(not(condition)) ? Logic.TRUE : excludes(condition) ? Logic.FALSE : condition;
  }

  /** The nearest number to the given one that is not below the low end, nor then above the high. */
  Term clamp(Term number, Term low, Term high) {
    return Logic.negate(larger(Logic.negate(larger(number, low)), Logic.negate(high)));
  }

  Term larger(Term a, Term b) {
    return excludes(less(a, b)) ? a : excludes(less(b, a)) ? b : choice(atMost(b, a), a, b);
  }

  public Prop prop(Expr expr) {
    if (symbol(expr) instanceof Truth truth) {
      return truth.prop();
    }
    throw new Untranslatable(Text.of("proof.termNotation.conditionForm"));
  }

  public Term term(Expr expr) {
    return term(symbol(expr));
  }

  static Term term(Symbol symbol) {
    Term term = scalar(symbol);
    // A choice repeats its operands, so nested ones grow exponentially when written out.
    if (Contents.size(term) > LARGEST_TERM) {
      throw new Untranslatable(Text.of("proof.translator.soLargeExpression"));
    }
    return term;
  }

  List<Symbol> items(Expr expr) {
    if (symbol(expr) instanceof Items list) {
      return list.items();
    }
    throw new Untranslatable(Text.of("proof.translator.numberWhereList"));
  }

  List<Term> numbers(Expr list) {
    return items(list).stream().map(Translator::scalar).toList();
  }

  private static Term scalar(Symbol symbol) {
    if (symbol instanceof Scalar scalar) {
      return scalar.term();
    }
    throw new Untranslatable(Text.of("proof.translator.listVaries"));
  }

  Symbol symbol(Expr expr) {
    budget.tick();
    return expr.accept(impossible == null ? new NodeLogic(this) : new RowLogic(this));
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
            throw new Untranslatable(Text.of("proof.translator.listWhoseLength"));
          }
        }
        if (next.size() > LONGEST_LIST) {
          throw new Untranslatable(Text.of("proof.translator.soLongList"));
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

  List<Symbol> range(Expr.Range range) {
    if (!isShort(range, LONGEST_LIST)) {
      throw new Untranslatable(Text.of("proof.translator.listWhoseLength"));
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

  Symbol entry(List<Symbol> list, Term index) {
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
