package dev.banshan.internal.sum;

import static dev.banshan.internal.sum.NoSum.require;

import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;

/**
 * A list that a move leaves, in terms of the list before it: the entries before the chosen one,
 * those after it, and new ones.
 *
 * @param ordered whether the pieces come in this order, which sorting and reversing spoil
 */
record Pieces(List<Piece> pieces, boolean ordered) {
  enum Kind {
    BEFORE,
    AFTER,
    NEW
  }

  /**
   * Some entries. For old ones the item is the heap's own entry, standing for each of them.
   *
   * @param loops those that make many new entries; none for a single one
   * @param kept the condition under which an entry stays in the list
   */
  record Piece(Kind kind, Expr item, List<Clause> loops, Expr kept) {
    static Piece of(Kind kind, Expr item) {
      return new Piece(kind, item, List.of(), Exprs.TRUE);
    }

    boolean isWhole() {
      return loops.isEmpty() && kept.equals(Exprs.TRUE);
    }

    Piece keptIf(Expr condition) {
      return new Piece(
          kind,
          item,
          loops,
          Exprs.and(Stream.of(kept, condition).filter(test -> !test.equals(Exprs.TRUE)).toList()));
    }
  }

  List<Piece> of(Kind kind) {
    return pieces.stream().filter(piece -> piece.kind == kind).toList();
  }

  /** Whether it has each of the other entries once, but for those that it drops. */
  boolean hasOthers() {
    return of(Kind.BEFORE).size() == 1 && of(Kind.AFTER).size() == 1;
  }

  /** Whether it is all the other entries in their places, and new ones between them. */
  boolean isSplice() {
    return ordered
        && hasOthers()
        && pieces.get(0).kind == Kind.BEFORE
        && pieces.get(pieces.size() - 1).kind == Kind.AFTER
        && pieces.stream().allMatch(Piece::isWhole);
  }

  Pieces plus(Pieces more) {
    return new Pieces(Nests.join(pieces, more.pieces), ordered && more.ordered);
  }

  Pieces between(int from, int to) {
    return new Pieces(pieces.subList(from, to), ordered);
  }

  /** How many pieces precede the entry that is so far past the chosen index. */
  int cut(BigInteger offset) {
    require(
        ordered && offset.signum() >= 0 && offset.compareTo(BigInteger.valueOf(pieces.size())) < 0);
    int count = offset.intValue() + 1;
    for (int i = 0; i < count; i++) {
      require(pieces.get(i).isWhole() && pieces.get(i).kind == (i == 0 ? Kind.BEFORE : Kind.NEW));
    }
    return count;
  }
}
