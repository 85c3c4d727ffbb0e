package dev.banshan.internal.automata;

import static dev.banshan.internal.logic.Logic.all;
import static dev.banshan.internal.logic.Logic.any;

import dev.banshan.internal.logic.Contents;
import dev.banshan.internal.logic.Linear;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Term;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * The form of a formula that automata are built from. Negations stand only before atoms and
 * quantifiers, a quantifier covers no alternatives and binds only what is used, and coefficients
 * are as small as they can be, since automata grow with them.
 */
final class NormalForm {
  private NormalForm() {}

  /** Every term must be a sum of variables. */
  static Prop of(Prop prop) {
    return of(prop, Map.of());
  }

  /** The same, with free variables replaced all at once. */
  static Prop of(Prop prop, Map<Term.Var, ? extends Term> values) {
    if (prop instanceof Prop.Zero zero) {
      return compare(sum(zero.term(), values), true);
    } else if (prop instanceof Prop.NotNegative sign) {
      return compare(sum(sign.term(), values), false);
    } else if (prop instanceof Prop.Has has && has.property() instanceof Multiple multiple) {
      Linear<Term> sum = sum(has.arguments().get(0), values);
      BigInteger modulus = multiple.modulus();
      sum = sum.mapCoefficients(by -> by.mod(modulus)).withConstant(sum.constant().mod(modulus));
      return sum.isConstant() ? compare(sum, true) : multiple.of(Logic.sum(sum));
    } else if (prop instanceof Prop.Has has) {
      return has.property()
          .of(has.arguments().stream().map(a -> Logic.sum(sum(a, values))).toList());
    } else if (prop instanceof Prop.Member) {
      throw new IllegalArgumentException("automata cannot read " + prop);
    }
    return mapParts(prop, part -> of(part, values));
  }

  private static Linear<Term> sum(Term term, Map<Term.Var, ? extends Term> values) {
    Linear<Term> sum = Logic.linear(term);
    for (Term part : sum.terms().keySet()) {
      if (values.containsKey((Term.Var) part)) {
        return sum.substitute(x -> Logic.linear(values.containsKey(x) ? values.get(x) : x));
      }
    }
    return sum;
  }

  /** The sum is 0, or when not {@code exact} at least 0. */
  private static Prop compare(Linear<Term> sum, boolean exact) {
    BigInteger factor = sum.terms().values().stream().reduce(BigInteger.ZERO, BigInteger::gcd);
    Linear<Term> reduced = sum;
    if (factor.compareTo(BigInteger.ONE) > 0) {
      BigInteger excess = sum.constant().mod(factor);
      if (exact && excess.signum() != 0) {
        return Logic.FALSE;
      }
      reduced =
          sum.mapCoefficients(by -> by.divide(factor))
              .withConstant(sum.constant().subtract(excess).divide(factor));
    }
    return exact ? Logic.zero(Logic.sum(reduced)) : Logic.notNegative(Logic.sum(reduced));
  }

  /** Rebuilds a formula with each of its {@link Contents#parts} changed to a normal one. */
  static Prop mapParts(Prop prop, UnaryOperator<Prop> change) {
    List<Prop> parts = Contents.parts(prop).stream().map(change).toList();
    if (prop instanceof Prop.All) {
      return all(parts);
    } else if (prop instanceof Prop.Any) {
      return any(parts);
    } else if (prop instanceof Prop.Not) {
      return not(parts.get(0));
    }
    return prop instanceof Prop.Exists exists ? exists(exists.variables(), parts.get(0)) : prop;
  }

  private static Prop not(Prop normal) {
    if (normal instanceof Prop.All every) {
      return any(every.parts().stream().map(NormalForm::not).toList());
    } else if (normal instanceof Prop.Any some) {
      return all(some.parts().stream().map(NormalForm::not).toList());
    }
    return Logic.not(normal);
  }

  static Prop exists(List<Term.Var> variables, Prop normal) {
    if (normal instanceof Prop.Any some) {
      return any(some.parts().stream().map(part -> exists(variables, part)).toList());
    }
    Set<Term.Var> free = Contents.free(normal);
    return Logic.exists(variables.stream().filter(free::contains).toList(), normal);
  }
}
