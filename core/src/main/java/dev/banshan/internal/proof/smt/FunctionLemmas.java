package dev.banshan.internal.proof.smt;

import static dev.banshan.internal.logic.Logic.all;
import static dev.banshan.internal.logic.Logic.any;
import static dev.banshan.internal.logic.Logic.apply;
import static dev.banshan.internal.logic.Logic.atMost;
import static dev.banshan.internal.logic.Logic.equal;
import static dev.banshan.internal.logic.Logic.implies;
import static dev.banshan.internal.logic.Logic.less;
import static dev.banshan.internal.logic.Logic.minus;
import static dev.banshan.internal.logic.Logic.notNegative;
import static dev.banshan.internal.logic.Logic.number;
import static dev.banshan.internal.logic.Logic.plus;
import static dev.banshan.internal.logic.Logic.zero;

import dev.banshan.internal.logic.Contents;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.NumberSet;
import dev.banshan.internal.logic.Operation;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Term;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * True facts about gcd, powers of a base that varies, and digits, which stand as unknowns in a
 * script. Soundness rests on each of them holding for all integers, negative ones too.
 */
final class FunctionLemmas {
  private static final int LARGEST_MODULUS = 16;

  /** Up to here, powers are listed. */
  private static final int LISTED = 120;

  /** What the formula divides by. Facts about other remainders would only slow the solver. */
  private final Set<Term> divisors = new LinkedHashSet<>();

  private final Set<Integer> moduli = new TreeSet<>();

  FunctionLemmas(Prop formula) {
    for (Term term : Contents.of(formula).terms()) {
      if (term instanceof Term.Op op && op.operation() == Operation.MOD) {
        divisors.add(op.right());
      }
    }
    IntStream.rangeClosed(2, LARGEST_MODULUS)
        .filter(m -> divisors.contains(number(m)))
        .forEach(moduli::add);
  }

  List<Prop> facts(Term.Op op) {
    if (op.operation() == Operation.GCD) {
      return gcd(op, op.left(), op.right());
    }
    Prop holds = is(op, 1);
    List<Prop> facts = new ArrayList<>(List.of(any(holds, zero(op))));
    facts.addAll(
        op.operation() == Operation.IS_POWER
            ? power(holds, op.left(), op.right())
            : digit(holds, op.left(), op.right()));
    return facts;
  }

  private List<Prop> gcd(Term gcd, Term a, Term b) {
    List<Prop> facts =
        new ArrayList<>(List.of(notNegative(gcd), same(zero(gcd), all(zero(a), zero(b)))));
    for (Term multiple : List.of(a, b, minus(a, b))) {
      facts.add(any(zero(multiple), atMost(gcd, Logic.abs(multiple))));
    }
    facts.add(implies(any(zero(b), equal(a, b)), equal(gcd, Logic.abs(a))));
    facts.add(implies(zero(a), equal(gcd, Logic.abs(b))));
    for (int m : moduli) {
      facts.add(same(zero(mod(gcd, m)), all(zero(mod(a, m)), zero(mod(b, m)))));
    }
    return facts;
  }

  private List<Prop> power(Prop holds, Term power, Term base) {
    Prop plain = all(less(number(1), base), any(is(power, 1), equal(power, base)));
    List<Prop> facts = new ArrayList<>(List.of(implies(plain, holds)));
    List<Prop> small = new ArrayList<>();
    for (long b = 2; b * b <= LISTED; b++) {
      for (long p = b * b; p <= LISTED; p *= b) {
        small.add(all(is(base, b), is(power, p)));
      }
    }
    facts.add(implies(any(small), holds));
    Prop large = all(less(number(1), base), less(base, power), less(number(LISTED), power));
    List<Prop> consequences = new ArrayList<>(List.of(any(plain, any(small), large)));
    if (divisors.contains(plus(base, 1))) {
      Term rest = apply(Operation.MOD, power, plus(base, 1));
      consequences.add(any(is(rest, 1), equal(rest, base)));
    }
    if (divisors.contains(base)) {
      consequences.add(any(is(power, 1), zero(apply(Operation.MOD, power, base))));
    }
    for (int m : moduli) {
      for (int r = 0; r < m; r++) {
        Set<Integer> residues =
            SmtLemmas.residues(new NumberSet.Powers(BigInteger.valueOf((long) m + r)), m);
        consequences.add(
            implies(
                is(mod(base, m), r),
                any(residues.stream().map(s -> is(mod(power, m), s)).toList())));
      }
    }
    facts.add(implies(holds, all(consequences)));
    return facts;
  }

  private static List<Prop> digit(Prop holds, Term digit, Term n) {
    Term tens = mod(apply(Operation.DIV, n, number(10)), 10);
    Prop low =
        any(
            all(notNegative(n), equal(digit, mod(n, 10))),
            all(less(number(9), n), equal(digit, tens)));
    return List.of(implies(low, holds), implies(holds, any(low, less(number(99), n))));
  }

  private static Prop is(Term term, long value) {
    return equal(term, number(value));
  }

  private static Term mod(Term term, int modulus) {
    return apply(Operation.MOD, term, number(modulus));
  }

  private static Prop same(Prop one, Prop other) {
    return all(implies(one, other), implies(other, one));
  }
}
