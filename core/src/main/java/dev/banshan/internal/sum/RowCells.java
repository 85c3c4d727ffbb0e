package dev.banshan.internal.sum;

import static dev.banshan.internal.sum.NoSum.require;

import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Relation;
import dev.banshan.internal.lang.syntax.ValueVisitor;
import dev.banshan.internal.work.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * Reads a list that is made from a row of unchanging length, one place at a time. An entry read
 * from outside the list or from its end is a new name that may have any value.
 */
final class RowCells implements ValueVisitor<RowCells.Cells> {
  /** A list, by its length and its entry at each place within that. */
  record Cells(Expr length, UnaryOperator<Expr> at) {}

  private static final Expr ZERO = Exprs.num(0);

  /** What all that it has read relies on: that each list is cut or changed inside its ends. */
  final List<Expr> needs = new ArrayList<>();

  private final String list;
  private final Cells row;
  private final Budget budget;
  private final Supplier<Expr> unknown;

  /** The supplier gives a name that nothing else uses. */
  RowCells(String list, Cells row, Supplier<Expr> unknown, Budget budget) {
    this.unknown = unknown;
    this.list = list;
    this.row = row;
    this.budget = budget;
  }

  Cells of(Expr expr) {
    return expr.accept(this);
  }

  /** A number or a condition, with each read of the row put in terms of its cells. */
  Expr plain(Expr expr) {
    budget.tick();
    if (!Nests.mentions(expr, List.of(list))) {
      return expr;
    }
    Expr.Index read =
        expr.asIndex().filter(e -> Nests.mentions(e.list(), List.of(list))).orElse(null);
    if (read != null) {
      Cells cells = of(read.list());
      Expr place = plain(read.index());
      return known(Nests.between(ZERO, place, cells.length), cells.at.apply(place));
    }
    require(expr.asName().isEmpty() && expr.asComprehension().isEmpty());
    return Every.argument(expr, Builtin.LEN)
        .map(whole -> of(whole).length)
        .orElseGet(() -> Exprs.mapChildren(expr, this::plain));
  }

  private Expr known(Expr condition, Expr value) {
    return Exprs.conditional(condition, value, unknown.get());
  }

  @Override
  public Cells visit(Expr.Num e) {
    throw new NoSum();
  }

  @Override
  public Cells visit(Expr.Negate e) {
    throw new NoSum();
  }

  @Override
  public Cells visit(Expr.Index e) {
    throw new NoSum();
  }

  @Override
  public Cells visit(Expr.Var e) {
    require(e.name().equals(list));
    return row;
  }

  @Override
  public Cells visit(Expr.Binary e) {
    Cells left = of(e.left());
    Cells right = of(e.right());
    return new Cells(
        Exprs.add(left.length, right.length),
        z ->
            Exprs.conditional(
                Exprs.lt(z, left.length),
                left.at.apply(z),
                right.at.apply(Exprs.sub(z, left.length))));
  }

  @Override
  public Cells visit(Expr.Conditional e) {
    Expr test = plain(e.condition());
    Cells then = of(e.then());
    Cells otherwise = of(e.otherwise());
    return new Cells(
        Exprs.conditional(test, then.length, otherwise.length),
        z -> Exprs.conditional(test, then.at.apply(z), otherwise.at.apply(z)));
  }

  @Override
  public Cells visit(Expr.Call e) {
    require(e.function() == Builtin.PUT);
    Cells old = of(e.arguments().get(0));
    Expr place = inside(e.arguments().get(1), old.length, Relation.LT);
    Expr value = plain(e.arguments().get(2));
    return new Cells(
        old.length, z -> Exprs.conditional(Exprs.eq(z, place), value, old.at.apply(z)));
  }

  private Expr inside(Expr place, Expr length, Relation toLength) {
    Expr value = plain(place);
    needs.add(Exprs.and(Exprs.le(ZERO, value), Exprs.compare(toLength, value, length)));
    return value;
  }

  @Override
  public Cells visit(Expr.ListOf e) {
    List<Expr> items = Exprs.map(e.items(), this::plain);
    return new Cells(
        Exprs.num(items.size()),
        z -> {
          Expr entry = ZERO;
          for (int i = 0; i < items.size(); i++) {
            entry = Exprs.conditional(Exprs.eq(z, Exprs.num(i)), items.get(i), entry);
          }
          return entry;
        });
  }

  @Override
  public Cells visit(Expr.Range e) {
    Expr first = plain(e.first());
    Expr length = Nests.tidy(Exprs.add(Exprs.sub(plain(e.last()), first), Exprs.num(1)));
    needs.add(Exprs.le(ZERO, length));
    return new Cells(length, z -> Nests.tidy(Exprs.add(first, z)));
  }

  @Override
  public Cells visit(Expr.Comprehension e) {
    require(e.clauses().size() == 1 && e.clauses().get(0) instanceof Clause.For);
    Cells source = of(((Clause.For) e.clauses().get(0)).source());
    return new Cells(
        source.length, z -> plain(Nests.after(e, 0, source.at.apply(z), List.of()).item()));
  }

  @Override
  public Cells visit(Expr.Slice e) {
    require(e.step() == null);
    Cells whole = of(e.list());
    Expr to = e.to() == null ? whole.length : inside(e.to(), whole.length, Relation.LE);
    Expr from = e.from() == null ? ZERO : inside(e.from(), to, Relation.LE);
    return new Cells(
        Nests.tidy(Exprs.sub(to, from)), z -> whole.at.apply(Nests.tidy(Exprs.add(z, from))));
  }
}
