package dev.banshan.internal.proof.linear;

import static dev.banshan.internal.logic.Logic.all;
import static dev.banshan.internal.logic.Logic.any;
import static dev.banshan.internal.logic.Logic.apply;
import static dev.banshan.internal.logic.Logic.atMost;
import static dev.banshan.internal.logic.Logic.equal;
import static dev.banshan.internal.logic.Logic.implies;
import static dev.banshan.internal.logic.Logic.less;
import static dev.banshan.internal.logic.Logic.minus;
import static dev.banshan.internal.logic.Logic.not;
import static dev.banshan.internal.logic.Logic.notNegative;
import static dev.banshan.internal.logic.Logic.number;
import static dev.banshan.internal.logic.Logic.plus;
import static dev.banshan.internal.logic.Logic.zero;

import dev.banshan.internal.logic.Contents;
import dev.banshan.internal.logic.Linear;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Operation;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Linear facts about the choices, products, quotients and roots in a formula. Soundness rests on
 * each of them holding for all integers.
 */
final class OperationLemmas {
  private static final Term ZERO = number(0);
  private static final Term ONE = number(1);

  /** Past so many operations, the later ones are related to no others. */
  private static final int MOST_PAIRED = 24;

  private final Set<Term> seen = new HashSet<>();
  private final List<Term.Op> operations = new ArrayList<>();
  private final List<Prop> facts = new ArrayList<>();
  private final Budget budget;

  private OperationLemmas(Budget budget) {
    this.budget = budget;
  }

  static Prop of(Prop formula, Budget budget) {
    OperationLemmas lemmas = new OperationLemmas(budget);
    Contents contents = Contents.of(formula);
    contents.terms().forEach(lemmas::describe);
    contents.atoms().forEach(atom -> lemmas.compared(Logic.linear(Contents.subject(atom))));
    List<Term.Op> paired = lemmas.operations.stream().limit(MOST_PAIRED).toList();
    for (Term.Op first : paired) {
      paired.stream().filter(op -> !op.equals(first)).forEach(op -> lemmas.relate(first, op));
    }
    return all(lemmas.facts);
  }

  private void describe(Term term) {
    budget.tick(20);
    if (!seen.add(term)) {
      return;
    } else if (term instanceof Term.Choice choice) {
      facts.add(
          any(
              all(choice.test(), equal(term, choice.then())),
              all(not(choice.test()), equal(term, choice.otherwise()))));
    } else if (term instanceof Term.Op op) {
      switch (op.operation()) {
        case TIMES -> product(op);
        case DIV -> quotient(op, op.left(), op.right());
        case MOD -> describe(new Term.Op(Operation.DIV, op.left(), op.right()));
        case ROOT -> root(op, op.left());
        case XOR, GCD, IS_POWER, IS_DIGIT -> {}
      }
    }
  }

  private void given(Prop conclusion, Prop... premises) {
    facts.add(implies(all(premises), conclusion));
  }

  private void product(Term.Op product) {
    operations.add(product);
    for (List<Term> factors : orders(product)) {
      Term a = factors.get(0);
      Term b = factors.get(1);
      given(zero(product), zero(a));
      given(equal(product, b), equal(a, ONE));
      given(atMost(plus(b, b), product), less(ONE, a), notNegative(b));
      given(atMost(product, ZERO), less(a, ZERO), notNegative(b));
      given(less(ZERO, product), less(a, ZERO), less(b, ZERO));
    }
    orders(product).stream()
        .filter(factors -> factors.get(0) instanceof Term.Sum)
        .findFirst()
        .ifPresent(factors -> facts.add(equal(product, expanded(factors.get(0), factors.get(1)))));
  }

  private Term expanded(Term sum, Term factor) {
    Linear<Term> form = Logic.linear(sum);
    Term total = Logic.times(form.constant(), factor);
    for (Map.Entry<Term, BigInteger> part : form.terms().entrySet()) {
      total = plus(total, part.getValue(), apply(Operation.TIMES, part.getKey(), factor));
    }
    Contents.of(total).terms().forEach(this::describe);
    return total;
  }

  private static List<List<Term>> orders(Term.Op product) {
    return List.of(
        List.of(product.left(), product.right()), List.of(product.right(), product.left()));
  }

  private void quotient(Term.Op q, Term x, Term d) {
    Term r = new Term.Op(Operation.MOD, x, d);
    Prop positive = less(ZERO, d);
    given(all(notNegative(r), less(r, d)), positive);
    if (Logic.constant(d) != null) {
      facts.add(equal(x, plus(apply(Operation.TIMES, q, d), r)));
      return;
    }
    operations.add(q);
    given(less(x, ZERO), positive, less(q, ZERO));
    given(equal(x, r), zero(q));
    given(equal(x, plus(d, r)), equal(q, ONE));
    given(equal(x, q), equal(d, ONE));
    given(atMost(plus(d, d), x), positive, less(ONE, q));
    given(atMost(plus(q, q), x), less(ONE, d), notNegative(q));
    given(notNegative(x), positive, notNegative(q));
  }

  /** Where a quotient is compared with a number, its dividend is with multiples of the divisor. */
  private void compared(Linear<Term> form) {
    if (form.terms().size() == 1
        && form.terms().keySet().iterator().next() instanceof Term.Op q
        && q.operation() == Operation.DIV) {
      BigInteger near = form.constant().negate().divide(form.coefficient(q));
      for (BigInteger c : List.of(near, near.add(BigInteger.ONE))) {
        Prop reached = atMost(Logic.times(c, q.right()), q.left());
        given(reached, less(ZERO, q.right()), atMost(number(c), q));
        given(not(reached), less(ZERO, q.right()), less(q, number(c)));
      }
    }
  }

  private void root(Term.Op root, Term x) {
    operations.add(root);
    facts.add(notNegative(root));
    given(zero(root), atMost(x, ZERO));
    given(less(ZERO, root), less(ZERO, x));
    rootsGrow(ZERO, ZERO, x, root);
  }

  /** To pass d squares takes a step of at least d², which is at least 3d − 2. */
  private void rootsGrow(Term x, Term rootOfX, Term y, Term rootOfY) {
    Term gain = minus(rootOfY, rootOfX);
    Term thrice = Logic.times(BigInteger.valueOf(3), gain);
    given(all(notNegative(gain), atMost(thrice, plus(minus(y, x), 2))), atMost(x, y));
  }

  private void relate(Term.Op first, Term.Op second) {
    budget.tick(20);
    Term x = first.left();
    Term d = first.right();
    if (second.operation() == Operation.TIMES) {
      orders(second).forEach(factors -> relate(first, second, factors.get(0), factors.get(1)));
    } else if (first.operation() == Operation.ROOT && second.operation() == Operation.ROOT) {
      rootsGrow(x, first, second.left(), second);
    } else if (first.operation() == Operation.DIV && second.operation() == Operation.DIV) {
      Prop alike = all(less(ZERO, d), equal(d, second.right()));
      Term step = minus(second.left(), x);
      Term gain = minus(second, first);
      given(all(notNegative(gain), atMost(gain, step)), alike, notNegative(step));
      given(atMost(gain, ONE), alike, atMost(step, d));
    }
  }

  /** Relates an operation to the product of a and b. */
  private void relate(Term.Op op, Term product, Term a, Term b) {
    Term x = op.left();
    Term y = op.right();
    if (op.operation() == Operation.TIMES) {
      given(equal(op, product), equal(x, a), equal(y, b));
      given(atMost(op, product), notNegative(x), notNegative(y), atMost(x, a), atMost(y, b));
      return;
    }
    Prop inverse =
        op.operation() == Operation.DIV
            ? all(less(ZERO, y), equal(a, y))
            : all(notNegative(x), notNegative(a), equal(a, b));
    given(atMost(product, x), inverse, atMost(b, op));
    given(less(x, product), inverse, less(op, b));
    if (op.operation() == Operation.DIV) {
      given(equal(x, plus(product, new Term.Op(Operation.MOD, x, y))), inverse, equal(b, op));
    }
  }
}
