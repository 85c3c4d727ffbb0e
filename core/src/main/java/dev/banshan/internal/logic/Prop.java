package dev.banshan.internal.logic;

import java.util.List;

/** A formula of first-order logic over the integers. {@link Logic} builds them. */
public sealed interface Prop {
  record Zero(Term term) implements Prop {}

  record NotNegative(Term term) implements Prop {}

  record Member(Term term, NumberSet family) implements Prop {}

  record Has(Property property, List<Term> arguments) implements Prop {}

  record Not(Prop operand) implements Prop {}

  /** True when there are no parts. */
  record All(List<Prop> parts) implements Prop {}

  /** False when there are no parts. */
  record Any(List<Prop> parts) implements Prop {}

  /** Its variables are free nowhere else in the same formula. */
  record Exists(List<Term.Var> variables, Prop body) implements Prop {}
}
