package dev.banshan.internal.lang.syntax;

import static dev.banshan.internal.lang.syntax.Place.NOWHERE;

import dev.banshan.internal.game.Value;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Builds, walks and rewrites expressions. Meant for static import. */
public final class Exprs {
  public static final Expr TRUE = new Expr.Bool(true, NOWHERE);
  public static final Expr FALSE = new Expr.Bool(false, NOWHERE);

  private Exprs() {}

  public static Expr num(long value) {
    return num(BigInteger.valueOf(value));
  }

  public static Expr num(BigInteger value) {
    return new Expr.Num(value, NOWHERE);
  }

  public static Expr literal(Value value) {
    return value instanceof Value.Int
        ? num(value.number())
        : list(value.items().stream().map(Exprs::literal).toList());
  }

  public static Expr variable(String name) {
    return new Expr.Var(name, NOWHERE);
  }

  public static Expr negate(Expr operand) {
    return negate(operand, operand.place());
  }

  /** A number is negated at once. */
  public static Expr negate(Expr operand, Place place) {
    Optional<BigInteger> number = operand.asNumber();
    return number.isPresent()
        ? new Expr.Num(number.get().negate(), place)
        : new Expr.Negate(operand, place);
  }

  public static Expr binary(Operator operator, Expr left, Expr right) {
    return new Expr.Binary(operator, left, right, NOWHERE);
  }

  public static Expr add(Expr left, Expr right) {
    return binary(Operator.ADD, left, right);
  }

  public static Expr sub(Expr left, Expr right) {
    return binary(Operator.SUB, left, right);
  }

  public static Expr mul(Expr left, Expr right) {
    return binary(Operator.MUL, left, right);
  }

  public static Expr div(Expr left, Expr right) {
    return binary(Operator.DIV, left, right);
  }

  public static Expr mod(Expr left, Expr right) {
    return binary(Operator.MOD, left, right);
  }

  public static Expr pow(Expr left, Expr right) {
    return binary(Operator.POW, left, right);
  }

  public static Expr xor(Expr left, Expr right) {
    return binary(Operator.XOR, left, right);
  }

  public static Expr compare(Relation relation, Expr left, Expr right) {
    return new Expr.Compare(relation, left, right, NOWHERE);
  }

  public static Expr eq(Expr left, Expr right) {
    return compare(Relation.EQ, left, right);
  }

  public static Expr ne(Expr left, Expr right) {
    return compare(Relation.NE, left, right);
  }

  public static Expr lt(Expr left, Expr right) {
    return compare(Relation.LT, left, right);
  }

  public static Expr le(Expr left, Expr right) {
    return compare(Relation.LE, left, right);
  }

  public static Expr gt(Expr left, Expr right) {
    return compare(Relation.GT, left, right);
  }

  public static Expr ge(Expr left, Expr right) {
    return compare(Relation.GE, left, right);
  }

  public static Expr and(Expr... conditions) {
    return and(List.of(conditions));
  }

  /** All of them; true when there are none. */
  public static Expr and(List<Expr> conditions) {
    return conditions.stream().reduce((a, b) -> new Expr.And(a, b, NOWHERE)).orElse(TRUE);
  }

  public static Expr or(Expr... conditions) {
    return or(List.of(conditions));
  }

  /** Any of them; false when there are none. */
  public static Expr or(List<Expr> conditions) {
    return conditions.stream().reduce((a, b) -> new Expr.Or(a, b, NOWHERE)).orElse(FALSE);
  }

  public static Expr not(Expr condition) {
    return new Expr.Not(condition, NOWHERE);
  }

  public static Expr conditional(Expr condition, Expr then, Expr otherwise) {
    return new Expr.Conditional(condition, then, otherwise, NOWHERE);
  }

  public static Expr in(Expr item, Expr list) {
    return new Expr.In(item, list, NOWHERE);
  }

  public static Expr call(Builtin function, Expr... arguments) {
    return new Expr.Call(function, List.of(arguments), NOWHERE);
  }

  /** {@code count(condition for ...)}, which is a sum of ones and zeros. */
  public static Expr count(Expr condition, List<Clause> clauses) {
    return call(
        Builtin.SUM,
        new Expr.Comprehension(conditional(condition, num(1), num(0)), clauses, NOWHERE));
  }

  /** {@code any(condition for ...)}: the count is not 0. */
  public static Expr any(Expr condition, List<Clause> clauses) {
    return ne(count(condition, clauses), num(0));
  }

  /** {@code all(condition for ...)}: the count of the opposite is 0. */
  public static Expr all(Expr condition, List<Clause> clauses) {
    return eq(count(not(condition), clauses), num(0));
  }

  /** If this is a {@link #count}, its clauses with the condition as their item. */
  public static Optional<Expr.Comprehension> counted(Expr expr) {
    return expr.asCall(Builtin.SUM)
        .flatMap(sum -> sum.arguments().get(0).asComprehension())
        .flatMap(
            loop ->
                loop.item()
                    .asConditional()
                    .filter(item -> item.then().equals(num(1)) && item.otherwise().equals(num(0)))
                    .map(
                        item ->
                            new Expr.Comprehension(
                                item.condition(), loop.clauses(), loop.place())));
  }

  public static Expr list(List<Expr> items) {
    return new Expr.ListOf(items, NOWHERE);
  }

  public static Expr index(Expr list, Expr index) {
    return new Expr.Index(list, index, NOWHERE);
  }

  /** The conditions that a nest of {@code and} joins, left to right. */
  public static List<Expr> conjuncts(Expr condition) {
    if (condition instanceof Expr.And and) {
      List<Expr> all = conjuncts(and.left());
      all.addAll(conjuncts(and.right()));
      return all;
    }
    return new ArrayList<>(List.of(condition));
  }

  /** The expressions directly inside this one, those in its clauses included. */
  public static List<Expr> children(Expr expr) {
    List<Expr> children = new ArrayList<>();
    mapChildren(
        expr,
        child -> {
          children.add(child);
          return child;
        });
    return children;
  }

  /** The names that it uses and does not bind itself. */
  public static Set<String> freeVariables(Expr expr) {
    Set<String> names = new LinkedHashSet<>();
    expr.asName().ifPresent(names::add);
    Expr.Comprehension loop = expr.asComprehension().orElse(null);
    if (loop == null) {
      children(expr).forEach(child -> names.addAll(freeVariables(child)));
      return names;
    }
    names.addAll(freeVariables(loop.item()));
    for (int i = loop.clauses().size() - 1; i >= 0; i--) {
      if (loop.clauses().get(i) instanceof Clause.For each) {
        names.remove(each.name());
        names.addAll(freeVariables(each.source()));
      } else if (loop.clauses().get(i) instanceof Clause.If test) {
        names.addAll(freeVariables(test.condition()));
      }
    }
    return names;
  }

  /** Replaces names, all at once. A loop variable is renamed if a replacement uses its name. */
  public static Expr substitute(Expr expr, Map<String, Expr> replacements) {
    Expr.Comprehension loop = expr.asComprehension().orElse(null);
    if (loop == null) {
      Expr replacement = expr.asName().map(replacements::get).orElse(null);
      return replacement != null
          ? replacement
          : mapChildren(expr, child -> substitute(child, replacements));
    }
    Set<String> taken = freeVariables(loop);
    replacements.values().forEach(value -> taken.addAll(freeVariables(value)));
    Map<String, Expr> inner = new HashMap<>(replacements);
    List<Clause> clauses = new ArrayList<>();
    for (Clause clause : loop.clauses()) {
      if (clause instanceof Clause.For each) {
        String name = each.name();
        while (!taken.add(name)) {
          name += "_";
        }
        clauses.add(new Clause.For(name, substitute(each.source(), inner), each.place()));
        inner.put(each.name(), variable(name));
      } else {
        clauses.add(new Clause.If(substitute(((Clause.If) clause).condition(), inner)));
      }
    }
    return new Expr.Comprehension(substitute(loop.item(), inner), clauses, loop.place());
  }

  /**
   * An expression with another in place of each part that is the old one. No loop captures a name
   * of either.
   */
  public static Expr replaced(Expr expr, Expr old, Expr by) {
    Map<String, Expr> kept = new HashMap<>();
    freeVariables(old).forEach(name -> kept.put(name, variable(name)));
    // No user's name has a space.
    String gap = " gap";
    return substitute(swapped(substitute(expr, kept), old, variable(gap)), Map.of(gap, by));
  }

  private static Expr swapped(Expr expr, Expr old, Expr by) {
    return expr.equals(old) ? by : mapChildren(expr, part -> swapped(part, old, by));
  }

  /** The same node, with each expression directly inside it put through a function. */
  public static Expr mapChildren(Expr expr, UnaryOperator<Expr> f) {
    return expr.accept(new ChildMapper(f));
  }

  /** The same clauses, with each of their expressions put through a function. */
  public static List<Clause> mapClauses(List<Clause> clauses, UnaryOperator<Expr> f) {
    List<Clause> mapped = new ArrayList<>();
    for (Clause clause : clauses) {
      mapped.add(
          clause instanceof Clause.For each
              ? new Clause.For(each.name(), f.apply(each.source()), each.place())
              : new Clause.If(f.apply(((Clause.If) clause).condition())));
    }
    return mapped;
  }

  public static List<Expr> map(List<Expr> exprs, UnaryOperator<Expr> f) {
    List<Expr> mapped = new ArrayList<>();
    for (Expr expr : exprs) {
      mapped.add(f.apply(expr));
    }
    return mapped;
  }
}
