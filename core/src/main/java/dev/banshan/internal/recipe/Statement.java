package dev.banshan.internal.recipe;

import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Place;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A step of a program, in no language yet. The names that steps bind begin with #, which no user's
 * name can. The emitter works out their types and bounds.
 */
public sealed interface Statement {
  /** The same, with each of its expressions put through a function. */
  Statement map(UnaryOperator<Expr> f);

  /**
   * A new variable: a number or a list. A list whose entries will be assigned must be a
   * comprehension.
   */
  record Let(String name, Expr value) implements Statement {
    @Override
    public Let map(UnaryOperator<Expr> f) {
      return new Let(name, f.apply(value));
    }
  }

  /** Changes a number, or the entry of a list at an index that is not negative. */
  record Assign(String name, @Nullable Expr index, Expr value) implements Statement {
    @Override
    public Assign map(UnaryOperator<Expr> f) {
      return new Assign(name, index == null ? null : f.apply(index), f.apply(value));
    }
  }

  /** Runs the body for each pass of the clauses, which may be conditions alone. */
  record Loop(List<Clause> clauses, List<Statement> body) implements Statement {
    @Override
    public Loop map(UnaryOperator<Expr> f) {
      return new Loop(
          Exprs.mapClauses(clauses, f), body.stream().map(step -> step.map(f)).toList());
    }
  }

  /** Stops the program with an error unless the condition holds. */
  record Require(Expr condition, String fault) implements Statement {
    @Override
    public Require map(UnaryOperator<Expr> f) {
      return new Require(f.apply(condition), fault);
    }
  }

  record Return(Expr value) implements Statement {
    @Override
    public Return map(UnaryOperator<Expr> f) {
      return new Return(f.apply(value));
    }
  }

  /**
   * Prints a line of words, or else of a list's parts, and with {@code last} leaves the function.
   */
  record Output(String words, @Nullable Expr parts, boolean last) implements Statement {
    @Override
    public Output map(UnaryOperator<Expr> f) {
      return new Output(words, parts == null ? null : f.apply(parts), last);
    }
  }

  /** Leaves in {@code state} what {@code next}, which reads it, makes of it pass by pass. */
  static List<Statement> scan(String state, Expr first, List<Clause> passes, Expr next) {
    return List.of(new Let(state, first), new Loop(passes, List.of(new Assign(state, null, next))));
  }

  /**
   * Leaves in the list {@code values} a number for each vertex of a tree, where each vertex but 0
   * has an earlier parent.
   *
   * @param leaf the number that a vertex begins with, given the vertex
   * @param merge a parent's next number, given its number so far and the final number of a child
   */
  static List<Statement> treeFold(
      String values, Expr parents, UnaryOperator<Expr> leaf, BinaryOperator<Expr> merge) {
    Expr vertex = Exprs.variable("#v");
    Expr list = Exprs.variable(values);
    Expr last = Exprs.sub(Exprs.call(Builtin.LEN, parents), Exprs.num(1));
    Expr all = new Expr.Range(Exprs.num(0), last, Place.NOWHERE);
    Expr upwards =
        new Expr.Slice(
            new Expr.Range(Exprs.num(1), last, Place.NOWHERE),
            null,
            null,
            Exprs.num(-1),
            Place.NOWHERE);
    Expr parent = Exprs.index(parents, vertex);
    Statement step =
        new Assign(
            values, parent, merge.apply(Exprs.index(list, parent), Exprs.index(list, vertex)));
    return List.of(
        new Let(
            values,
            new Expr.Comprehension(
                leaf.apply(vertex),
                List.of(new Clause.For("#v", all, Place.NOWHERE)),
                Place.NOWHERE)),
        new Loop(List.of(new Clause.For("#v", upwards, Place.NOWHERE)), List.of(step)));
  }
}
