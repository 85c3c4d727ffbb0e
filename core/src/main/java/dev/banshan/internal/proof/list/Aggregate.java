package dev.banshan.internal.proof.list;

import static dev.banshan.internal.lang.syntax.Exprs.num;

import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Operator;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A sum, xor, count or extreme in a claim, seen as a term at each index. It suggests moves, and is
 * not trusted.
 *
 * @param guard whether the index takes part
 */
record Aggregate(Expr.Call whole, Expr term, Expr guard) {
  /** The index in the term and the guard. No user's name has a space. */
  static final String INDEX = " index";

  private static final List<Builtin> KINDS =
      List.of(Builtin.SUM, Builtin.XOR, Builtin.MIN, Builtin.MAX);

  /** Those that use no variable of a loop around them, the outer ones first. */
  static List<Aggregate> in(Expr claim) {
    return closed(claim)
        .flatMap(part -> KINDS.stream().flatMap(kind -> part.asCall(kind).stream()))
        .filter(call -> call.arguments().size() == 1)
        .flatMap(call -> of(call).stream())
        .toList();
  }

  /** The parts of an expression that use no variable of a loop around them. */
  static Stream<Expr> closed(Expr whole) {
    Set<String> names = Exprs.freeVariables(whole);
    return parts(whole).filter(part -> names.containsAll(Exprs.freeVariables(part))).distinct();
  }

  static Stream<Expr> parts(Expr whole) {
    return Stream.concat(
        Stream.of(whole), Exprs.children(whole).stream().flatMap(Aggregate::parts));
  }

  private static Optional<Aggregate> of(Expr.Call call) {
    Expr list = call.arguments().get(0);
    Expr.Comprehension nest =
        list.asComprehension()
            .orElse(
                new Expr.Comprehension(
                    Exprs.variable("x"),
                    List.of(new Clause.For("x", list, list.place())),
                    list.place()));
    if (!(nest.clauses().get(0) instanceof Clause.For loop)
        || nest.clauses().stream().skip(1).anyMatch(clause -> clause instanceof Clause.For)) {
      return Optional.empty();
    }
    Expr index = Exprs.variable(INDEX);
    Optional<Expr.Slice> slice = loop.source().asSlice();
    List<Expr> guards = new ArrayList<>();
    loop.source()
        .asRange()
        .filter(range -> !range.first().equals(num(0)))
        .ifPresent(range -> guards.add(Exprs.ge(index, range.first())));
    slice.ifPresent(
        it -> {
          BigInteger from =
              Optional.ofNullable(it.from()).flatMap(Expr::asNumber).orElse(BigInteger.ZERO);
          Optional<BigInteger> step =
              Optional.ofNullable(it.step()).flatMap(Expr::asNumber).filter(by -> by.signum() != 0);
          Expr place =
              step.filter(by -> by.signum() < 0).isPresent()
                  ? Exprs.sub(index, Exprs.call(Builtin.LEN, it.list()))
                  : index;
          BigInteger first =
              it.from() == null && !place.equals(index) ? BigInteger.ONE.negate() : from;
          step.map(BigInteger::abs)
              .ifPresent(by -> guards.add(Exprs.eq(Exprs.mod(place, num(by)), num(first.mod(by)))));
          if (from.compareTo(step.orElse(BigInteger.ONE)) >= 0 && place.equals(index)) {
            guards.add(Exprs.ge(index, num(from)));
          }
        });
    Map<String, Expr> item =
        Map.of(
            loop.name(),
            loop.source().asRange().isPresent()
                ? index
                : Exprs.index(slice.map(Expr.Slice::list).orElse(loop.source()), index));
    nest.clauses().stream()
        .skip(1)
        .forEach(clause -> guards.add(Exprs.substitute(((Clause.If) clause).condition(), item)));
    return Optional.of(new Aggregate(call, Exprs.substitute(nest.item(), item), Exprs.and(guards)));
  }

  /** For a xor, the largest xor of the claim that it is an operand of; otherwise itself. */
  Expr enclosing(Expr claim) {
    return closed(claim).filter(this::isOperandOf).findFirst().orElse(whole);
  }

  private boolean isOperandOf(Expr expr) {
    return expr.equals(whole)
        || expr.asBinary(Operator.XOR)
            .filter(xor -> isOperandOf(xor.left()) || isOperandOf(xor.right()))
            .isPresent();
  }
}
