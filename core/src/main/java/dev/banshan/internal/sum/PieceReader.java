package dev.banshan.internal.sum;

import static dev.banshan.internal.sum.NoSum.require;

import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.ValueVisitor;
import dev.banshan.internal.sum.Pieces.Kind;
import dev.banshan.internal.sum.Pieces.Piece;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** Reads the expression that a move leaves in one list as {@link Pieces}. */
final class PieceReader implements ValueVisitor<Pieces> {
  /** The pieces depend on a condition, so the rule must be read once for each of its values. */
  static final class Fork extends RuntimeException {
    private static final long serialVersionUID = 1L;
    final transient Expr condition;

    Fork(Expr condition) {
      super(null, null, false, false);
      this.condition = condition;
    }
  }

  private final HeapEntries columns;
  private final String list;
  private final List<Clause> assumed;
  private final Collection<String> unchanging;

  /** Whether another entry is dropped may depend on itself and on the unchanging names alone. */
  PieceReader(
      HeapEntries columns, String list, List<Clause> assumed, Collection<String> unchanging) {
    this.columns = columns;
    this.list = list;
    this.assumed = assumed;
    this.unchanging = unchanging;
  }

  Pieces of(Expr expr) {
    return expr.accept(this);
  }

  private boolean holds(Expr condition) {
    if (condition.asTruth().isPresent()) {
      return condition.asTruth().get();
    }
    if (assumed.contains(new Clause.If(condition))) {
      return true;
    }
    if (assumed.contains(new Clause.If(Nests.not(condition)))) {
      return false;
    }
    throw new Fork(condition);
  }

  private Pieces single(Expr item) {
    return new Pieces(List.of(Piece.of(Kind.NEW, entry(columns.local(item)))), true);
  }

  /** An entry of several numbers must show each of them. */
  private Expr entry(Expr item) {
    List<Expr> numbers = columns.entry(list).asList().orElse(null);
    if (numbers == null) {
      return item;
    }
    Expr.Conditional choice = item.asConditional().orElse(null);
    if (choice != null) {
      return entry(holds(choice.condition()) ? choice.then() : choice.otherwise());
    }
    require(item.asList().filter(items -> items.size() == numbers.size()).isPresent());
    return item;
  }

  private Pieces many(Expr source) {
    Expr.Comprehension nest =
        Nests.substitute(
            Nests.each(columns.local(source), x -> x),
            Map.of(),
            Nests.join(List.copyOf(columns.taken), Nests.bound(assumed)));
    return new Pieces(
        List.of(new Piece(Kind.NEW, entry(nest.item()), nest.clauses(), Exprs.TRUE)), true);
  }

  private int cut(Pieces pieces, Expr place) {
    return pieces.cut(Nests.excess(columns.local(place), columns.index).orElseThrow(NoSum::new));
  }

  private boolean isEnd(Expr place, Expr of) {
    return place.equals(Exprs.call(Builtin.LEN, of));
  }

  @Override
  public Pieces visit(Expr.Num e) {
    throw new NoSum();
  }

  @Override
  public Pieces visit(Expr.Negate e) {
    throw new NoSum();
  }

  @Override
  public Pieces visit(Expr.Var e) {
    Expr entry = columns.entry(list);
    return e.name().equals(list)
        ? new Pieces(
            List.of(
                Piece.of(Kind.BEFORE, entry),
                Piece.of(Kind.NEW, entry),
                Piece.of(Kind.AFTER, entry)),
            true)
        : many(e);
  }

  @Override
  public Pieces visit(Expr.Binary e) {
    return of(e.left()).plus(of(e.right()));
  }

  @Override
  public Pieces visit(Expr.Conditional e) {
    Expr condition = columns.local(e.condition());
    boolean first = e.otherwise().equals(Exprs.list(List.of()));
    Expr only = first ? e.then() : e.otherwise();
    if ((first || e.then().equals(Exprs.list(List.of()))) && only.asList().isPresent()) {
      return new Pieces(
          of(only).pieces().stream()
              .map(piece -> piece.keptIf(first ? condition : Nests.not(condition)))
              .toList(),
          true);
    }
    return of(holds(condition) ? e.then() : e.otherwise());
  }

  @Override
  public Pieces visit(Expr.Call e) {
    List<Expr> given = e.arguments();
    if (e.function() == Builtin.SORTED) {
      return new Pieces(of(given.get(0)).pieces(), false);
    }
    if (!List.of(Builtin.PUT, Builtin.REMOVE, Builtin.INSERT).contains(e.function())) {
      return many(e);
    }
    Pieces old = of(given.get(0));
    int size = old.pieces().size();
    Expr place = given.get(1);
    Pieces added = given.size() > 2 ? single(given.get(2)) : old.between(0, 0);
    boolean inserts = e.function() == Builtin.INSERT;
    int from =
        inserts && place.equals(Exprs.num(0))
            ? 0
            : inserts && isEnd(place, given.get(0)) ? size : cut(old, place);
    int to = inserts ? from : cut(old, Exprs.add(place, Exprs.num(1)));
    return old.between(0, from).plus(added).plus(old.between(to, size));
  }

  @Override
  public Pieces visit(Expr.ListOf e) {
    return e.items().stream().map(this::single).reduce(new Pieces(List.of(), true), Pieces::plus);
  }

  @Override
  public Pieces visit(Expr.Range e) {
    return many(e);
  }

  @Override
  public Pieces visit(Expr.Index e) {
    return many(e);
  }

  @Override
  public Pieces visit(Expr.Slice e) {
    Pieces whole = of(e.list());
    if (e.step() != null) {
      require(e.from() == null && e.to() == null && e.step().equals(Exprs.num(-1)));
      return new Pieces(whole.pieces(), false);
    }
    int from = e.from() == null || e.from().equals(Exprs.num(0)) ? 0 : cut(whole, e.from());
    int to = e.to() == null || isEnd(e.to(), e.list()) ? whole.pieces().size() : cut(whole, e.to());
    return whole.between(from, Math.max(from, to));
  }

  @Override
  public Pieces visit(Expr.Comprehension e) {
    List<Clause> tests = e.clauses().subList(1, e.clauses().size());
    if (!(e.clauses().get(0) instanceof Clause.For loop)
        || !Nests.bound(tests).isEmpty()
        || loop.source().asRange().filter(range -> !isIndices(range)).isPresent()) {
      return many(e);
    }
    Expr condition = Nests.conditions(tests);
    if (loop.source().asRange().isPresent()) {
      return byIndex(loop.name(), e.item(), condition);
    }
    Pieces source = of(loop.source());
    List<Piece> pieces = new ArrayList<>();
    for (Piece piece : source.pieces()) {
      Map<String, Expr> value = Map.of(loop.name(), piece.item());
      Expr kept = columns.local(Exprs.substitute(condition, value));
      if (piece.kind() != Kind.NEW) {
        require(
            e.item().equals(Exprs.variable(loop.name())) && dependsOnlyOn(condition, loop.name()));
      }
      require(Collections.disjoint(Nests.bound(piece.loops()), Exprs.freeVariables(e)));
      pieces.add(
          new Piece(
                  piece.kind(),
                  entry(columns.local(Exprs.substitute(e.item(), value))),
                  piece.loops(),
                  piece.kept())
              .keptIf(kept));
    }
    return new Pieces(pieces, source.ordered());
  }

  private boolean dependsOnlyOn(Expr condition, String entry) {
    return Exprs.freeVariables(condition).stream()
        .allMatch(name -> name.equals(entry) || unchanging.contains(name));
  }

  private boolean isIndices(Expr.Range range) {
    return range.first().equals(Exprs.num(0))
        && Nests.same(columns.local(range.last()), Exprs.sub(columns.length, Exprs.num(1)));
  }

  /** A list with an item for each index, which at any but the chosen one must be the old entry. */
  private Pieces byIndex(String index, Expr item, Expr condition) {
    Map<String, Expr> chosen = Map.of(index, columns.index);
    Map<String, Expr> other = Map.of(index, HeapEntries.OTHER);
    Expr old = HeapEntries.other(list);
    String oldName = old.asName().orElseThrow();
    Expr kept = columns.local(Exprs.substitute(condition, other));
    require(
        Nests.same(columns.local(Exprs.substitute(item, other)), old)
            && dependsOnlyOn(kept, oldName));
    Expr entry = columns.entry(list);
    Expr othersKept = columns.local(Exprs.substitute(kept, Map.of(oldName, entry)));
    Expr ownKept = columns.local(Exprs.substitute(condition, chosen));
    Pieces own = single(Exprs.substitute(item, chosen));
    List<Piece> pieces =
        new ArrayList<>(
            List.of(
                Piece.of(Kind.BEFORE, entry).keptIf(othersKept),
                Piece.of(Kind.AFTER, entry).keptIf(othersKept)));
    if (!ownKept.equals(Exprs.FALSE)) {
      pieces.add(1, own.pieces().get(0).keptIf(ownKept));
    }
    return new Pieces(pieces, true);
  }
}
