package dev.banshan.internal.lang.syntax;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An expression of the rule language. {@link Exprs} builds and walks them.
 *
 * <p>A checked tree is strictly typed: every node is a number, a condition or a list, and no
 * condition stands for a number or the reverse. It holds no {@link Apply}, no chain of comparisons,
 * and no loop variable that hides another name. Its conditions are the nodes {@link Bool}, {@link
 * Compare}, {@link And}, {@link Or}, {@link Not} and {@link In}, a {@link Call} of {@link
 * Builtin#IS_PRIME} or {@link Builtin#IS_TREE}, and a {@link Conditional} between two conditions.
 */
public sealed interface Expr {
  Place place();

  <R> R accept(Visitor<R> visitor);

  /**
   * A case for each kind of node. It has no defaults, so a new kind fails to compile until handled.
   */
  interface Visitor<R> {
    R visit(Num e);

    R visit(Bool e);

    R visit(Var e);

    R visit(Negate e);

    R visit(Binary e);

    R visit(Compare e);

    R visit(And e);

    R visit(Or e);

    R visit(Not e);

    R visit(Conditional e);

    R visit(In e);

    R visit(Call e);

    R visit(Apply e);

    R visit(ListOf e);

    R visit(Range e);

    R visit(Comprehension e);

    R visit(Index e);

    R visit(Slice e);
  }

  default Optional<BigInteger> asNumber() {
    return Optional.empty();
  }

  default Optional<String> asName() {
    return Optional.empty();
  }

  default Optional<Binary> asBinary(Operator wanted) {
    return Optional.empty();
  }

  default Optional<Call> asCall(Builtin wanted) {
    return Optional.empty();
  }

  /** A call whose function {@link Builtin#isChoice}. */
  default Optional<Call> asChoice() {
    return this instanceof Call call && call.function().isChoice()
        ? Optional.of(call)
        : Optional.empty();
  }

  default Optional<Range> asRange() {
    return Optional.empty();
  }

  default Optional<Boolean> asTruth() {
    return Optional.empty();
  }

  default Optional<Compare> asComparison() {
    return Optional.empty();
  }

  default Optional<Conditional> asConditional() {
    return Optional.empty();
  }

  default Optional<List<Expr>> asList() {
    return Optional.empty();
  }

  default Optional<Comprehension> asComprehension() {
    return Optional.empty();
  }

  default Optional<Index> asIndex() {
    return Optional.empty();
  }

  default Optional<Slice> asSlice() {
    return Optional.empty();
  }

  default Optional<Not> asNot() {
    return Optional.empty();
  }

  default Optional<Or> asOr() {
    return Optional.empty();
  }

  default Optional<In> asIn() {
    return Optional.empty();
  }

  /** An integer, which may be negative. */
  record Num(BigInteger value, Place place) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }

    @Override
    public Optional<BigInteger> asNumber() {
      return Optional.of(value);
    }
  }

  record Bool(boolean value, Place place) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }

    @Override
    public Optional<Boolean> asTruth() {
      return Optional.of(value);
    }
  }

  record Var(String name, Place place) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }

    @Override
    public Optional<String> asName() {
      return Optional.of(name);
    }
  }

  record Negate(Expr operand, Place place) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** Arithmetic on two numbers; {@link Operator#ADD} also joins two lists. */
  record Binary(Operator operator, Expr left, Expr right, Place place) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }

    @Override
    public Optional<Binary> asBinary(Operator wanted) {
      return operator == wanted ? Optional.of(this) : Optional.empty();
    }
  }

  /** Compares two numbers; {@link Relation#EQ} and {@link Relation#NE} also compare two lists. */
  record Compare(Relation relation, Expr left, Expr right, Place place) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }

    @Override
    public Optional<Compare> asComparison() {
      return Optional.of(this);
    }
  }

  /** The right side is evaluated only if the left holds. */
  record And(Expr left, Expr right, Place place) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The right side is evaluated only if the left fails. */
  record Or(Expr left, Expr right, Place place) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }

    @Override
    public Optional<Or> asOr() {
      return Optional.of(this);
    }
  }

  record Not(Expr operand, Place place) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }

    @Override
    public Optional<Not> asNot() {
      return Optional.of(this);
    }
  }

  /** {@code then if condition else otherwise}. */
  record Conditional(Expr condition, Expr then, Expr otherwise, Place place) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }

    @Override
    public Optional<Conditional> asConditional() {
      return Optional.of(this);
    }
  }

  /** {@code item in list}. */
  record In(Expr item, Expr list, Place place) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }

    @Override
    public Optional<In> asIn() {
      return Optional.of(this);
    }
  }

  record Call(Builtin function, List<Expr> arguments, Place place) implements Expr {
    public Call {
      arguments = List.copyOf(arguments);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }

    @Override
    public Optional<Call> asCall(Builtin wanted) {
      return function == wanted ? Optional.of(this) : Optional.empty();
    }
  }

  /** A call of a helper. Checking replaces it by the helper's body. */
  record Apply(String helper, List<Expr> arguments, Place place) implements Expr {
    public Apply {
      arguments = List.copyOf(arguments);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code [a, b, c]}. */
  record ListOf(List<Expr> items, Place place) implements Expr {
    public ListOf {
      items = List.copyOf(items);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }

    @Override
    public Optional<List<Expr>> asList() {
      return Optional.of(items);
    }
  }

  /** {@code first..last}: the list of those integers, both ends included. */
  record Range(Expr first, Expr last, Place place) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }

    @Override
    public Optional<Range> asRange() {
      return Optional.of(this);
    }
  }

  /** {@code [item for x in list if condition]}. */
  record Comprehension(Expr item, List<Clause> clauses, Place place) implements Expr {
    public Comprehension {
      clauses = List.copyOf(clauses);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }

    @Override
    public Optional<Comprehension> asComprehension() {
      return Optional.of(this);
    }
  }

  /** {@code list[index]}; a negative index counts from the end. */
  record Index(Expr list, Expr index, Place place) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }

    @Override
    public Optional<Index> asIndex() {
      return Optional.of(this);
    }
  }

  /** {@code list[from:to:step]}, as in Python. */
  record Slice(Expr list, @Nullable Expr from, @Nullable Expr to, @Nullable Expr step, Place place)
      implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }

    @Override
    public Optional<Slice> asSlice() {
      return Optional.of(this);
    }
  }
}
