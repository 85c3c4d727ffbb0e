package dev.banshan.internal.logic;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * An atom seen from one variable: {@code factor * variable + rest} is 0, or else is not negative.
 */
public record Bound(boolean equation, BigInteger factor, Term rest) {
  /** Null unless it is a comparison in which the variable occurs just as a multiple. */
  public static @Nullable Bound of(Prop atom, Term.Var variable) {
    if (!(atom instanceof Prop.Zero || atom instanceof Prop.NotNegative)) {
      return null;
    }
    Linear<Term> form = Logic.linear(Contents.subject(atom));
    Term rest = Logic.sum(form.without(variable));
    return form.coefficient(variable).signum() == 0 || Contents.mentions(rest, variable)
        ? null
        : new Bound(atom instanceof Prop.Zero, form.coefficient(variable), rest);
  }

  public static boolean isUpper(Prop atom, Term.Var variable) {
    Bound bound = of(atom, variable);
    return bound != null && !bound.equation && bound.factor.signum() < 0;
  }

  /**
   * The least value that a lower bound allows, the greatest that an upper one does, or an
   * equation's solution if it is whole.
   */
  public Term point() {
    Term quotient = Logic.apply(Operation.DIV, rest, Logic.number(factor.abs()));
    return factor.signum() > 0 ? Logic.negate(quotient) : quotient;
  }

  public Prop isWhole() {
    return Logic.zero(Logic.apply(Operation.MOD, rest, Logic.number(factor.abs())));
  }
}
