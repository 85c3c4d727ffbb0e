package dev.banshan.internal.family.scan;

import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.family.LocalLogic;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Operator;
import dev.banshan.internal.lang.syntax.Place;
import dev.banshan.internal.lang.syntax.Relation;
import dev.banshan.internal.logic.Contents;
import dev.banshan.internal.logic.Linear;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Rewriter;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.proof.translate.Untranslatable;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads expressions on one shape of row. A look into a stretch throws {@link Cases}, with finer
 * shapes that together cover this one.
 */
final class ShapeLogic extends LocalLogic {
  private static final int MOST_PIECES = 18;

  /** The work must start again on each of these shapes. */
  static final class Cases extends RuntimeException {
    private static final long serialVersionUID = 1;
    final transient List<List<Piece>> shapes;

    Cases(List<List<Piece>> shapes) {
      super(null, null, false, false);
      this.shapes = shapes;
    }
  }

  /** The variable of a weight. */
  static final Term.Var ENTRY = new Term.Var("entry");

  private final String name;
  private final List<Term> weights;
  private int sums;
  private final List<Piece> shape;

  /** What the list's name stands for: the shape, or the target of a move from it. */
  List<Piece> row;

  /** It adds to the weights each new term that it must sum over a stretch. */
  ShapeLogic(Subject subject, String name, List<Piece> shape, List<Term> weights, Budget budget) {
    super(subject, Set.of(name), budget);
    this.weights = weights;
    this.name = name;
    this.shape = shape;
    row = shape.stream().filter(piece -> piece.kind() != Piece.Kind.MARK).toList();
  }

  /** The index that a loop variable stands for, if the shape has a mark for it. */
  Optional<Term> marked(String loop) {
    int at = shape.indexOf(mark(loop));
    return at < 0 ? Optional.empty() : Optional.of(Piece.length(shape.subList(0, at)));
  }

  /** The shapes that mark each place from 0 to the length. */
  Cases marking(String loop) {
    List<List<Piece>> shapes = new ArrayList<>();
    for (int at = 0; at <= shape.size(); at++) {
      if (at < shape.size() && shape.get(at).isStretch()) {
        shapes.add(spliced(shape, at, at, List.of(fresh(Piece.Kind.STRETCH), mark(loop))));
      } else if (at == 0 || !shape.get(at - 1).isStretch()) {
        shapes.add(spliced(shape, at, at, List.of(mark(loop))));
      }
    }
    return new Cases(shapes);
  }

  private static Piece mark(String loop) {
    return new Piece(Piece.Kind.MARK, new Term.Var(loop));
  }

  private Piece fresh(Piece.Kind kind) {
    if (shape.size() >= MOST_PIECES) {
      throw new Untranslatable(Text.of("family.rowLogic.moveReadsSo"));
    }
    String prefix = kind == Piece.Kind.ENTRY ? "entry" : "length";
    return IntStream.iterate(0, i -> i + 1)
        .mapToObj(i -> new Piece(kind, new Term.Var(prefix + i)))
        .filter(piece -> !shape.contains(piece))
        .findFirst()
        .orElseThrow();
  }

  /** A stretch is empty, or has an entry at the given end. */
  private Cases opening(Piece stretch, boolean left) {
    int at = shape.indexOf(stretch);
    int end = left ? at : at + 1;
    return new Cases(
        List.of(
            spliced(shape, at, at + 1, List.of()),
            spliced(shape, end, end, List.of(fresh(Piece.Kind.ENTRY)))));
  }

  private static List<Piece> spliced(List<Piece> row, int from, int to, List<Piece> between) {
    List<Piece> result = new ArrayList<>(row.subList(0, from));
    result.addAll(between);
    result.addAll(row.subList(to, row.size()));
    return result;
  }

  @Override
  protected Optional<Expr> look(Expr expr) {
    Expr.Index index = expr.asIndex().filter(it -> isRow(it.list())).orElse(null);
    Expr.Compare compare = expr.asComparison().orElse(null);
    Optional<Expr> counted = expr.asCall(Builtin.LEN).map(call -> call.arguments().get(0));
    if (index != null) {
      List<Piece> list = pieces(index.list());
      int at = entry(list, index.index());
      return Optional.of(at < 0 ? FAILURE : standIn(list.get(at).term()));
    } else if (counted.filter(this::isRow).isPresent()) {
      return Optional.of(standIn(Piece.length(pieces(counted.get()))));
    } else if (compare != null && (isRow(compare.left()) || isRow(compare.right()))) {
      Expr same = same(pieces(compare.left()), pieces(compare.right()), expr);
      return Optional.of(compare.relation() == Relation.EQ ? same : Exprs.not(same));
    } else if (isRow(expr)) {
      List<Piece> list = pieces(expr);
      if (list.stream().anyMatch(Piece::isStretch)) {
        throw unread(expr);
      }
      return Optional.of(Exprs.list(list.stream().map(piece -> standIn(piece.term())).toList()));
    }
    return expr.asCall(Builtin.SUM)
        .flatMap(call -> total(call.arguments().get(0), UnaryOperator.identity()))
        .or(
            () ->
                counted.flatMap(
                    list ->
                        total(
                            list,
                            item ->
                                Exprs.conditional(
                                    Exprs.eq(item, item), Exprs.num(1), Exprs.num(0)))))
        .or(() -> expr.asIn().filter(in -> isRow(in.list())).flatMap(this::member));
  }

  private Optional<Expr> member(Expr.In in) {
    Expr item = standIn(term(in.item()));
    return total(
            in.list(),
            entry -> Exprs.conditional(Exprs.eq(entry, item), Exprs.num(1), Exprs.num(0)))
        .map(count -> Exprs.ne(count, Exprs.num(0)));
  }

  /**
   * The sum of a function over a part of the row, or over one loop through its entries or indexes.
   */
  private Optional<Expr> total(Expr list, UnaryOperator<Expr> function) {
    Expr.Comprehension loop = list.asComprehension().orElse(null);
    if (loop == null) {
      return isRow(list) ? Optional.of(total(pieces(list), function, list)) : Optional.empty();
    }
    Clause.For each = loop.clauses().get(0) instanceof Clause.For first ? first : null;
    List<Expr> tests =
        loop.clauses().stream()
            .flatMap(
                it -> it instanceof Clause.If test ? Stream.of(test.condition()) : Stream.empty())
            .toList();
    if (each == null || tests.size() != loop.clauses().size() - 1) {
      return Optional.empty();
    }
    Expr weight = Exprs.conditional(Exprs.and(tests), function.apply(loop.item()), Exprs.num(0));
    Expr.Range range = each.source().asRange().filter(it -> entries(it).isEmpty()).orElse(null);
    if (range == null) {
      return Optional.of(
          total(
              pieces(each.source()),
              entry -> Exprs.substitute(weight, Map.of(each.name(), entry)),
              list));
    }
    Expr end = Exprs.add(range.last(), Exprs.num(1));
    Expr read = Exprs.index(Exprs.variable(name), Exprs.variable(each.name()));
    if (Exprs.freeVariables(Exprs.replaced(weight, read, Exprs.num(0))).contains(each.name())
        || !Stream.of(term(range.first()), term(end), Logic.minus(Piece.length(row), term(end)))
            .allMatch(this::isNatural)) {
      return Optional.empty();
    }
    Expr part = new Expr.Slice(Exprs.variable(name), range.first(), end, null, Place.NOWHERE);
    return Optional.of(total(pieces(part), entry -> Exprs.replaced(weight, read, entry), list));
  }

  private Expr total(List<Piece> list, UnaryOperator<Expr> weight, Expr whole) {
    Expr sum = Exprs.num(0);
    for (Piece piece : list) {
      // A sum inside the weight must not take this entry for its own.
      Term.Var entry = new Term.Var("summed" + sums++);
      Expr part = weight.apply(standIn(piece.isStretch() ? entry : piece.term()));
      if (piece.isStretch()) {
        Term own = term(part);
        Term each = Rewriter.replacing(Map.of(entry, ENTRY)).term(own);
        if (!Set.of(entry).containsAll(Contents.free(own))) {
          throw unread(whole);
        } else if (!weights.contains(each)) {
          weights.add(each);
        }
        part = standIn(piece.tally(weights.indexOf(each)));
      }
      sum = Exprs.add(sum, part);
    }
    return sum;
  }

  private boolean isRow(Expr expr) {
    return expr.asName().equals(Optional.of(name))
        || expr.asSlice().isPresent()
        || edit(expr).isPresent()
        || expr.asBinary(Operator.ADD)
            .filter(sum -> isRow(sum.left()) || isRow(sum.right()))
            .isPresent();
  }

  private static Optional<Expr.Call> edit(Expr expr) {
    return Stream.of(Builtin.PUT, Builtin.REMOVE, Builtin.INSERT)
        .flatMap(function -> expr.asCall(function).stream())
        .findFirst();
  }

  /** The list that an expression gives. */
  List<Piece> pieces(Expr expr) {
    Expr.Binary sum = expr.asBinary(Operator.ADD).orElse(null);
    Expr.Slice slice = expr.asSlice().orElse(null);
    Expr.Call edit = edit(expr).orElse(null);
    if (expr.asName().equals(Optional.of(name))) {
      return row;
    } else if (sum != null) {
      return spliced(pieces(sum.right()), 0, 0, pieces(sum.left()));
    } else if (slice != null && slice.step() == null) {
      List<Piece> list = pieces(slice.list());
      int from = slice.from() == null ? 0 : Math.max(0, boundary(list, slice.from()));
      int to = slice.to() == null ? list.size() : Math.min(list.size(), boundary(list, slice.to()));
      return from < to ? list.subList(from, to) : List.of();
    } else if (edit != null) {
      List<Piece> list = pieces(edit.arguments().get(0));
      boolean inserts = edit.function() == Builtin.INSERT;
      int at =
          inserts ? boundary(list, edit.arguments().get(1)) : entry(list, edit.arguments().get(1));
      if (at < 0 || at > list.size()) {
        failsIf(Logic.TRUE);
        return list;
      }
      List<Piece> added =
          edit.arguments().stream().skip(2).map(item -> Piece.entry(term(item))).toList();
      return spliced(list, at, inserts ? at : at + 1, added);
    }
    return entries(expr).orElseThrow(() -> unread(expr)).stream().map(Piece::entry).toList();
  }

  private Expr same(List<Piece> left, List<Piece> right, Expr whole) {
    boolean swap = right.stream().anyMatch(Piece::isStretch);
    List<Piece> open = swap ? right : left;
    List<Piece> known = swap ? left : right;
    List<Piece> stretches = open.stream().filter(Piece::isStretch).toList();
    int entries = open.size() - stretches.size();
    if (known.stream().anyMatch(Piece::isStretch)) {
      throw unread(whole);
    } else if (!stretches.isEmpty() && entries <= known.size()) {
      throw opening(stretches.get(0), true);
    } else if (entries != known.size()) {
      return Exprs.FALSE;
    }
    return Exprs.and(
        IntStream.range(0, entries)
            .mapToObj(i -> Exprs.eq(standIn(open.get(i).term()), standIn(known.get(i).term())))
            .toList());
  }

  /** Which piece is the entry at an index; -1 if the index is outside the list. */
  private int entry(List<Piece> list, Expr index) {
    int at = boundary(list, index);
    if (at >= 0 && at < list.size() && list.get(at).isStretch()) {
      throw opening(list.get(at), true);
    }
    return at < list.size() ? at : -1;
  }

  /** How many pieces come before an index: -1 if it is before the list, and too many if past it. */
  private int boundary(List<Piece> list, Expr index) {
    Term place = term(index);
    Term length = Piece.length(list);
    if (isNatural(Logic.complement(place))) {
      place = Logic.plus(place, length);
    }
    if (isNatural(Logic.complement(place))) {
      return -1;
    } else if (isNatural(Logic.minus(place, Logic.plus(length, 1)))) {
      return list.size() + 1;
    }
    Cases finer = null;
    for (int at = 0; at <= list.size(); at++) {
      BigInteger past = Logic.constant(Logic.minus(place, Piece.length(list.subList(0, at))));
      int side = past == null ? 0 : past.signum();
      if (BigInteger.ZERO.equals(past)) {
        return at;
      } else if (side > 0 && at < list.size() && list.get(at).isStretch()) {
        finer = opening(list.get(at), true);
      } else if (side < 0 && at > 0 && list.get(at - 1).isStretch()) {
        finer = opening(list.get(at - 1), false);
      }
    }
    throw finer != null ? finer : unread(index);
  }

  /** Whether a term is made of lengths alone, and so that it cannot be negative. */
  private boolean isNatural(Term term) {
    Linear<Term> sum = Logic.linear(term);
    return sum.constant().signum() >= 0
        && sum.terms().entrySet().stream()
            .allMatch(
                part ->
                    part.getValue().signum() > 0
                        && shape.contains(new Piece(Piece.Kind.STRETCH, part.getKey())));
  }
}
