package dev.banshan.internal.lang.shape;

import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.MoveRule;
import dev.banshan.internal.lang.syntax.Operator;
import dev.banshan.internal.lang.syntax.Place;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Rewrites a choice of some entries, by {@code subsets} or by the bits of a number, as one of
 * {@code vectors}.
 */
public final class VectorChoices {
  private VectorChoices() {}

  /**
   * A rule with the same moves, where it has no error. Its new names are none of the game's
   * variables.
   */
  public static MoveRule of(MoveRule rule, List<String> variables) {
    MoveRule result = rule;
    for (int i = rule.clauses().size() - 1; i >= 0; i--) {
      if (rule.clauses().get(i) instanceof Clause.For loop) {
        result =
            loop.source().asCall(Builtin.SUBSETS).isPresent()
                ? subsets(result, i, loop, variables)
                : mask(result, i, loop, variables).orElse(result);
      }
    }
    return result;
  }

  private static MoveRule subsets(MoveRule rule, int at, Clause.For loop, List<String> variables) {
    List<Expr> given = loop.source().asCall(Builtin.SUBSETS).orElseThrow().arguments();
    Set<String> taken = names(rule);
    taken.addAll(variables);
    Expr flags = Exprs.variable(unused(loop.name() + "_flags", taken));
    Expr place = Exprs.variable(unused("place", taken));
    Expr length = Exprs.call(Builtin.LEN, given.get(0));
    Expr chosen =
        new Expr.Comprehension(
            Exprs.index(given.get(0), place),
            List.of(
                places(place, length),
                new Clause.If(Exprs.ne(Exprs.index(flags, place), Exprs.num(0)))),
            loop.place());
    List<Clause> clauses = new ArrayList<>(List.of(flags(flags, place, length)));
    if (given.size() == 2) {
      clauses.add(new Clause.If(Exprs.eq(Exprs.call(Builtin.SUM, flags), given.get(1))));
    }
    clauses.add(new Clause.For(loop.name(), Exprs.list(List.of(chosen)), loop.place()));
    return replaced(rule, at, clauses);
  }

  /** For {@code for s in 1..2**len(a)-1}, where s is only read as {@code s >> i & 1} or counted. */
  private static Optional<MoveRule> mask(
      MoveRule rule, int at, Clause.For loop, List<String> variables) {
    Optional<Expr.Range> range =
        loop.source()
            .asRange()
            .filter(it -> List.of(Exprs.num(0), Exprs.num(1)).contains(it.first()));
    Optional<Expr> length =
        range
            .flatMap(it -> it.last().asBinary(Operator.SUB))
            .filter(it -> it.right().equals(Exprs.num(1)))
            .flatMap(it -> exponent(it.left()))
            .filter(it -> it.asCall(Builtin.LEN).isPresent());
    if (length.isEmpty()) {
      return Optional.empty();
    }
    Set<String> taken = names(rule);
    taken.addAll(variables);
    Expr flags = Exprs.variable(unused(loop.name() + "_flags", taken));
    Expr place = Exprs.variable(unused("place", taken));
    List<Clause> clauses = new ArrayList<>(List.of(flags(flags, place, length.get())));
    if (range.get().first().equals(Exprs.num(1))) {
      clauses.add(new Clause.If(Exprs.in(Exprs.num(1), flags)));
    }
    MoveRule result =
        replaced(rule.map(expr -> bits(expr, Exprs.variable(loop.name()), flags)), at, clauses);
    return Optional.of(result).filter(it -> !names(it).contains(loop.name()));
  }

  private static Expr bits(Expr expr, Expr mask, Expr flags) {
    Optional<Expr> lowest =
        operand(expr, Operator.BIT_AND, 1).or(() -> operand(expr, Operator.MOD, 2));
    Optional<Expr> shifted =
        lowest
            .flatMap(it -> it.asBinary(Operator.DIV))
            .filter(it -> it.left().equals(mask))
            .flatMap(it -> exponent(it.right()));
    Optional<Expr.Compare> test = expr.asComparison().filter(it -> it.right().equals(Exprs.num(0)));
    if (shifted.isPresent()) {
      // A negative shift is an error, and so is an index past the end.
      return Exprs.index(
          flags,
          Exprs.conditional(
              Exprs.ge(shifted.get(), Exprs.num(0)),
              shifted.get(),
              Exprs.call(Builtin.LEN, flags)));
    } else if (expr.equals(Exprs.call(Builtin.POPCOUNT, mask))) {
      return Exprs.call(Builtin.SUM, flags);
    }
    Optional<Expr.Binary> single =
        test.flatMap(it -> it.left().asBinary(Operator.BIT_AND))
            .filter(it -> it.left().equals(mask) && exponent(it.right()).isPresent());
    if (single.isPresent()) {
      Expr bit = Exprs.mod(Exprs.div(mask, single.get().right()), Exprs.num(2));
      return Exprs.compare(test.get().relation(), bits(bit, mask, flags), Exprs.num(0));
    }
    return Exprs.mapChildren(expr, child -> bits(child, mask, flags));
  }

  private static Optional<Expr> operand(Expr expr, Operator operator, int right) {
    return expr.asBinary(operator)
        .filter(it -> it.right().equals(Exprs.num(right)))
        .map(Expr.Binary::left);
  }

  /** The e of {@code 2 ** e} or {@code 1 << e}. */
  private static Optional<Expr> exponent(Expr power) {
    return power
        .asBinary(Operator.MUL)
        .filter(it -> it.left().equals(Exprs.num(1)))
        .map(Expr.Binary::right)
        .orElse(power)
        .asBinary(Operator.POW)
        .filter(it -> it.left().equals(Exprs.num(2)))
        .map(Expr.Binary::right);
  }

  private static Clause flags(Expr flags, Expr place, Expr length) {
    Expr ones = new Expr.Comprehension(Exprs.num(1), List.of(places(place, length)), Place.NOWHERE);
    return new Clause.For(
        flags.asName().orElseThrow(), Exprs.call(Builtin.VECTORS, ones), Place.NOWHERE);
  }

  private static Clause places(Expr place, Expr length) {
    return new Clause.For(
        place.asName().orElseThrow(),
        new Expr.Range(Exprs.num(0), Exprs.sub(length, Exprs.num(1)), Place.NOWHERE),
        Place.NOWHERE);
  }

  private static MoveRule replaced(MoveRule rule, int at, List<Clause> others) {
    List<Clause> clauses = new ArrayList<>(rule.clauses());
    clauses.remove(at);
    clauses.addAll(at, others);
    return new MoveRule(rule.target(), rule.gain(), clauses, rule.place());
  }

  /** Every name that the rule binds or reads. */
  public static Set<String> names(MoveRule rule) {
    Set<String> names = new HashSet<>();
    rule.map(
        expr -> {
          addNames(expr, names);
          return expr;
        });
    rule.clauses()
        .forEach(
            clause -> {
              if (clause instanceof Clause.For loop) {
                names.add(loop.name());
              }
            });
    return names;
  }

  private static void addNames(Expr expr, Set<String> names) {
    expr.asName().ifPresent(names::add);
    expr.asComprehension()
        .ifPresent(
            nest ->
                nest.clauses()
                    .forEach(
                        clause -> {
                          if (clause instanceof Clause.For loop) {
                            names.add(loop.name());
                          }
                        }));
    Exprs.children(expr).forEach(child -> addNames(child, names));
  }

  private static String unused(String name, Set<String> taken) {
    return taken.add(name) ? name : unused(name + "_", taken);
  }
}
