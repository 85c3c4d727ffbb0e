package dev.banshan.internal.family.primes;

import static dev.banshan.internal.logic.Logic.all;
import static dev.banshan.internal.logic.Logic.any;
import static dev.banshan.internal.logic.Logic.equal;
import static dev.banshan.internal.logic.Logic.less;
import static dev.banshan.internal.logic.Logic.not;
import static dev.banshan.internal.logic.Logic.number;

import dev.banshan.internal.family.MoveRelation;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Relation;
import dev.banshan.internal.logic.Contents;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Operation;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Rewriter;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.proof.linear.LinearDecider;
import dev.banshan.internal.proof.translate.TermNotation;
import dev.banshan.internal.proof.translate.Translator;
import dev.banshan.internal.proof.translate.Untranslatable;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A number n ≥ 1 and the loop variables that are its divisors. A decider tells what an expression
 * says of them, however it is spelled. What it cannot tell throws {@link Untranslatable}.
 */
final class Divisors {
  private static final Term ONE = number(1);

  /** A loop keeps only divisors of the multiple, and its item is this expression in the divisor. */
  record Filter(Expr multiple, Expr item) {}

  private final Term.Var heap;
  private final Budget budget;

  /** Each loop variable with the number that it divides. */
  private final Map<Term.Var, Term> multiples = new LinkedHashMap<>();

  Divisors(String heap, Budget budget) {
    this.heap = new Term.Var(heap);
    this.budget = budget;
  }

  /** Notes a new variable that divides a number, and gives the count of that number. */
  Expr add(String name, Expr multiple) {
    Expr count = count(multiple);
    multiples.put(new Term.Var(name), defined(scope -> scope.term(multiple)));
    return count;
  }

  /** The count of prime factors of a number that is made from divisors. */
  Expr count(Expr number) {
    Term term = defined(scope -> scope.term(number));
    return count(term);
  }

  private Expr count(Term number) {
    if (number.equals(ONE)) {
      return Exprs.num(0);
    } else if (chain(number).isEmpty()) {
      throw refusal();
    }
    return number instanceof Term.Op quotient
        ? Exprs.sub(count(quotient.left()), count(quotient.right()))
        : TermNotation.expr(number);
  }

  /** The number and its known multiples up to n; nothing unless it surely divides n. */
  private List<Term> chain(Term number) {
    if (number.equals(heap)) {
      return List.of(heap);
    }
    Term multiple =
        number instanceof Term.Op op
                && op.operation() == Operation.DIV
                && chain(op.right()).contains(op.left())
            ? op.left()
            : number instanceof Term.Var x ? multiples.get(x) : null;
    return multiple == null
        ? List.of()
        : Stream.concat(Stream.of(number), chain(multiple).stream()).toList();
  }

  /** The divisors of n that occur in a formula or are in scope. */
  private List<Term> within(Prop formula) {
    Set<Term> terms = new LinkedHashSet<>(List.of(heap));
    terms.addAll(multiples.keySet());
    terms.addAll(Contents.of(formula).terms());
    return terms.stream().filter(term -> !chain(term).isEmpty()).toList();
  }

  private static Prop divides(Term divisor, Term multiple) {
    return all(less(number(0), divisor), Logic.zero(Logic.apply(Operation.MOD, multiple, divisor)));
  }

  private boolean never(Prop formula) {
    List<Prop> known = new ArrayList<>(List.of(less(number(0), heap), formula));
    for (Term divisor : within(formula)) {
      chain(divisor).stream().skip(1).forEach(multiple -> known.add(divides(divisor, multiple)));
    }
    return LinearDecider.refutes(all(known), budget);
  }

  private Translator scope(List<Prop> faults) {
    return Translator.over(
        Stream.concat(Stream.of(heap), multiples.keySet().stream()).toList(), faults, budget);
  }

  /** A translation that is shown never to stop with an error. */
  private <T> T defined(Function<Translator, T> translation) {
    List<Prop> faults = new ArrayList<>();
    T result = translation.apply(scope(faults));
    if (!never(any(faults))) {
      throw refusal();
    }
    return result;
  }

  /**
   * The same condition on counts. Counts tell whether a divisor is 1, its multiple, both or
   * neither, so for some divisor the condition must be constant in each of those cases.
   */
  Expr onCounts(Expr condition) {
    Prop holds = defined(scope -> scope.prop(condition));
    for (Term divisor : within(holds)) {
      for (Term multiple : chain(divisor)) {
        List<Expr> where = new ArrayList<>();
        boolean constant = true;
        for (int which = 0; which < 4 && constant; which++) {
          boolean one = which % 2 == 0;
          boolean whole = which < 2;
          Prop there = all(is(one, equal(divisor, ONE)), is(whole, equal(divisor, multiple)));
          if (!never(all(there, holds))) {
            constant = never(all(there, not(holds)));
            where.add(
                Exprs.and(
                    Exprs.compare(one ? Relation.EQ : Relation.GT, count(divisor), Exprs.num(0)),
                    Exprs.compare(
                        whole ? Relation.EQ : Relation.LT, count(divisor), count(multiple))));
          }
        }
        if (constant) {
          return Exprs.or(where);
        }
      }
    }
    throw refusal();
  }

  private static Prop is(boolean truth, Prop prop) {
    return truth ? prop : not(prop);
  }

  /**
   * Finds the divisor for which a loop's variable stands once it has passed the first few tests.
   */
  Filter filter(String name, List<Expr> tests) {
    Term.Var item = new Term.Var(name);
    List<Prop> faults = new ArrayList<>();
    Translator scope = scope(faults).with(name, item);
    for (Expr test : tests) {
      scope = scope.given(scope.prop(test));
      for (Term term : Contents.of(scope.path()).terms()) {
        if (term instanceof Term.Op op
            && (op.operation() == Operation.MOD || op.operation() == Operation.DIV)
            && !chain(op.left()).isEmpty()
            && Logic.linear(op.right()).coefficient(item).abs().equals(BigInteger.ONE)
            && never(any(any(faults), all(scope.path(), not(divides(op.right(), op.left())))))) {
          Term.Var divisor = new Term.Var(name + "'");
          Term solved =
              MoveRelation.root(Logic.minus(op.right(), divisor), item)
                  .orElseThrow(Divisors::refusal);
          Term renamed = Rewriter.replacing(Map.of(divisor, item)).term(solved);
          return new Filter(TermNotation.expr(op.left()), TermNotation.expr(renamed));
        }
      }
    }
    throw refusal();
  }

  static Untranslatable refusal() {
    return new Untranslatable(Text.of("family.divisors.moreThanCount"));
  }
}
