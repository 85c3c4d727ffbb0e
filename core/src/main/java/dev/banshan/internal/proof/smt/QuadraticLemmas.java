package dev.banshan.internal.proof.smt;

import static dev.banshan.internal.proof.smt.SmtScript.call;
import static dev.banshan.internal.proof.smt.SmtScript.numeral;

import dev.banshan.internal.logic.Linear;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Operation;
import dev.banshan.internal.logic.Term;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Makes ratio thresholds linear. For Q = a x² + b x y + c y² with discriminant D, 4aQ = (2ax + by)²
 * - D y². If D is positive and no square, Q vanishes only at the origin, and aQ is negative exactly
 * when y is not 0 and |2ax + by| is at most floor(|y| √D), which is left as one unknown for each y.
 */
final class QuadraticLemmas {
  private static final BigInteger SCALE = BigInteger.valueOf(64);

  private final SmtScript script;
  private final Map<List<Object>, String> roots = new HashMap<>();

  QuadraticLemmas(SmtScript script) {
    this.script = script;
  }

  /** Does nothing unless the sum is such a form. */
  void describe(Linear<Term> form) {
    List<Term> variables = new ArrayList<>();
    BigInteger[] by = {BigInteger.ZERO, BigInteger.ZERO, BigInteger.ZERO};
    for (Map.Entry<Term, BigInteger> part : form.terms().entrySet()) {
      if (!(part.getKey() instanceof Term.Op op) || op.operation() != Operation.TIMES) {
        return;
      }
      int place = 0;
      for (Term factor : List.of(op.left(), op.right())) {
        if (!variables.contains(factor)) {
          variables.add(factor);
        }
        place += variables.indexOf(factor);
      }
      if (variables.size() > 2) {
        return;
      }
      by[place] = by[place].add(part.getValue());
    }
    BigInteger discriminant = by[1].pow(2).subtract(by[0].multiply(by[2]).shiftLeft(2));
    if (discriminant.signum() <= 0 || discriminant.sqrt().pow(2).equals(discriminant)) {
      return;
    }
    Term x = variables.get(0);
    Term y = variables.get(1);
    script.comment("lemma: the square root of " + discriminant + " is irrational");
    script.require(
        call(
            "=",
            script.prop(Logic.zero(Logic.sum(form))),
            script.prop(Logic.all(Logic.zero(x), Logic.zero(y)))));
    relate(Logic.sum(form), by[0], by[1], x, y, discriminant);
    relate(Logic.sum(form), by[2], by[1], y, x, discriminant);
  }

  private void relate(
      Term form, BigInteger a, BigInteger b, Term x, Term y, BigInteger discriminant) {
    String root = root(y, discriminant);
    String middle = script.term(Logic.plus(Logic.times(a.shiftLeft(1), x), b, y));
    String negative = script.prop(Logic.less(Logic.times(a, form), Logic.number(0)));
    String between = call("<=", call("-", root), middle, root);
    script.require(
        call("=", negative, call("and", script.prop(Logic.not(Logic.zero(y))), between)));
  }

  private String root(Term y, BigInteger discriminant) {
    String root = roots.get(List.of(y, discriminant));
    if (root == null) {
      root = script.declare("root", "Int");
      roots.put(List.of(y, discriminant), root);
      String size = script.term(Logic.abs(y));
      BigInteger below = discriminant.multiply(SCALE.pow(2)).sqrt();
      String scale = numeral(SCALE);
      script.comment("lemma: " + root + " is the floor of |y| sqrt " + discriminant);
      script.require(
          call("<=", call("*", scale, root), call("*", numeral(below.add(BigInteger.ONE)), size)));
      script.require(
          call("<", call("*", numeral(below), size), call("*", scale, call("+", root, "1"))));
    }
    return root;
  }
}
