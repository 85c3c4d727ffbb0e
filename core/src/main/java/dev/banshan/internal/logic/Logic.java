package dev.banshan.internal.logic;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Builds terms and formulas, collecting like terms and working out what is constant. */
public final class Logic {
  public static final Prop TRUE = new Prop.All(List.of());
  public static final Prop FALSE = new Prop.Any(List.of());

  private Logic() {}

  public static Term number(BigInteger value) {
    return new Term.Sum(Linear.of(value));
  }

  public static Term number(long value) {
    return number(BigInteger.valueOf(value));
  }

  /** Its value if it is a number, and otherwise null. */
  public static @Nullable BigInteger constant(Term term) {
    return term instanceof Term.Sum sum && sum.form().isConstant() ? sum.form().constant() : null;
  }

  /** Any term, seen as a sum. */
  public static Linear<Term> linear(Term term) {
    return term instanceof Term.Sum sum ? sum.form() : Linear.term(term);
  }

  /** The term of a form whose own terms are not sums. */
  public static Term sum(Linear<Term> form) {
    return form.asTerm().orElseGet(() -> new Term.Sum(form));
  }

  /** {@code base + factor * term}. */
  public static Term plus(Term base, BigInteger factor, Term term) {
    return sum(linear(base).plus(factor, linear(term)));
  }

  public static Term plus(Term left, Term right) {
    return plus(left, ONE, right);
  }

  public static Term plus(Term left, long right) {
    return plus(left, number(right));
  }

  public static Term minus(Term left, Term right) {
    return plus(left, ONE.negate(), right);
  }

  public static Term times(BigInteger factor, Term term) {
    return plus(number(0), factor, term);
  }

  public static Term times(long factor, Term term) {
    return times(BigInteger.valueOf(factor), term);
  }

  /** −1 − x, which is natural exactly when x is not, and has the opposite bits. */
  public static Term complement(Term term) {
    return minus(number(-1), term);
  }

  public static Term negate(Term term) {
    return minus(number(0), term);
  }

  public static Term apply(Operation operation, Term left, Term right) {
    BigInteger a = constant(left);
    BigInteger b = constant(right);
    if (a != null && b != null) {
      return number(operation.apply(a, b, () -> {}));
    } else if (operation == Operation.TIMES && a != null) {
      return times(a, right);
    } else if (operation == Operation.TIMES && b != null) {
      return times(b, left);
    } else if (operation == Operation.TIMES) {
      return product(left, right);
    } else if (operation == Operation.XOR && (ZERO.equals(a) || ZERO.equals(b))) {
      return plus(left, right);
    } else if ((operation == Operation.DIV || operation == Operation.MOD) && ONE.equals(b)) {
      return operation == Operation.DIV ? left : number(0);
    }
    return new Term.Op(operation, left, right);
  }

  // Coefficients move outside, so that 2x * y and x * 2y are the same term.
  private static Term product(Term left, Term right) {
    Map.Entry<Term, BigInteger> a = multiple(left);
    Map.Entry<Term, BigInteger> b = multiple(right);
    Term core = new Term.Op(Operation.TIMES, a.getKey(), b.getKey());
    return times(a.getValue().multiply(b.getValue()), core);
  }

  private static Map.Entry<Term, BigInteger> multiple(Term term) {
    Linear<Term> sum = linear(term);
    return sum.constant().signum() == 0 && sum.terms().size() == 1
        ? sum.terms().entrySet().iterator().next()
        : Map.entry(term, ONE);
  }

  public static Term choice(Prop test, Term then, Term otherwise) {
    if (test.equals(TRUE) || then.equals(otherwise)) {
      return then;
    }
    return test.equals(FALSE) ? otherwise : new Term.Choice(test, then, otherwise);
  }

  public static Term abs(Term term) {
    return choice(notNegative(term), term, negate(term));
  }

  public static Prop truth(boolean holds) {
    return holds ? TRUE : FALSE;
  }

  public static Prop zero(Term term) {
    BigInteger value = constant(term);
    return value == null ? new Prop.Zero(term) : truth(value.signum() == 0);
  }

  public static Prop notNegative(Term term) {
    BigInteger value = constant(term);
    if (value != null) {
      return truth(value.signum() >= 0);
    }
    // For d > 0, x / d >= c means x >= c d, and x / d <= c means x < (c + 1) d.
    Linear<Term> sum = linear(term);
    if (sum.terms().size() == 1
        && sum.terms().keySet().iterator().next() instanceof Term.Op op
        && op.operation() == Operation.DIV) {
      BigInteger divisor = constant(op.right());
      if (divisor != null && divisor.signum() > 0 && sum.terms().containsValue(ONE)) {
        return atMost(number(sum.constant().negate().multiply(divisor)), op.left());
      } else if (divisor != null
          && divisor.signum() > 0
          && sum.terms().containsValue(ONE.negate())) {
        return less(op.left(), number(sum.constant().add(ONE).multiply(divisor)));
      }
    }
    return new Prop.NotNegative(term);
  }

  public static Prop member(Term term, NumberSet family) {
    BigInteger value = constant(term);
    return value == null ? new Prop.Member(term, family) : truth(family.contains(value));
  }

  public static Prop equal(Term left, Term right) {
    return zero(minus(left, right));
  }

  /** Two states, which have the same length. */
  public static Prop equal(List<? extends Term> left, List<? extends Term> right) {
    return all(
        IntStream.range(0, left.size()).mapToObj(i -> equal(left.get(i), right.get(i))).toList());
  }

  public static Prop atMost(Term low, Term high) {
    return notNegative(minus(high, low));
  }

  public static Prop less(Term left, Term right) {
    return atMost(plus(left, 1), right);
  }

  public static Prop not(Prop operand) {
    if (operand instanceof Prop.Not not) {
      return not.operand();
    } else if (operand instanceof Prop.NotNegative sign) {
      return less(sign.term(), number(0));
    }
    return operand.equals(TRUE) ? FALSE : operand.equals(FALSE) ? TRUE : new Prop.Not(operand);
  }

  public static Prop all(Prop... parts) {
    return all(List.of(parts));
  }

  public static Prop all(List<Prop> parts) {
    Set<Prop> flat = new LinkedHashSet<>();
    for (Prop part : parts) {
      if (part.equals(FALSE)) {
        return FALSE;
      }
      flat.addAll(conjuncts(part));
    }
    return flat.size() == 1 ? flat.iterator().next() : new Prop.All(List.copyOf(flat));
  }

  public static Prop any(Prop... parts) {
    return any(List.of(parts));
  }

  public static Prop any(List<Prop> parts) {
    Set<Prop> flat = new LinkedHashSet<>();
    for (Prop part : parts) {
      if (part.equals(TRUE)) {
        return TRUE;
      }
      flat.addAll(part instanceof Prop.Any any ? any.parts() : List.of(part));
    }
    return flat.size() == 1 ? flat.iterator().next() : new Prop.Any(List.copyOf(flat));
  }

  public static List<Prop> conjuncts(Prop prop) {
    return prop instanceof Prop.All all ? all.parts() : List.of(prop);
  }

  public static Prop implies(Prop premise, Prop conclusion) {
    return any(not(premise), conclusion);
  }

  public static Prop choice(Prop test, Prop then, Prop otherwise) {
    return any(all(test, then), all(not(test), otherwise));
  }

  public static Prop exists(List<Term.Var> variables, Prop body) {
    boolean idle = variables.isEmpty() || body.equals(TRUE) || body.equals(FALSE);
    return idle ? body : new Prop.Exists(List.copyOf(variables), body);
  }
}
