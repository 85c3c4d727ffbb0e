package dev.banshan.internal.sum;

import static dev.banshan.internal.sum.NoSum.require;

import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.sum.Pieces.Piece;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * A move rule that touches one entry and reads no other, or one case of such a rule.
 *
 * @param chosen holds in the passes of the rule that take the heap's entry
 * @param clauses the rule's other clauses, over the heap
 * @param left what it leaves in each list of the state
 */
record EntryMove(Expr.Comprehension rule, Expr chosen, List<Clause> clauses, List<Pieces> left) {
  private static final int MOST_FORKS = 5;

  /** The cases of a rule. The names that no move changes may decide which entries are dropped. */
  static List<EntryMove> of(
      Expr.Comprehension rule, ListRules rules, HeapEntries columns, SumPremises premises) {
    HeapEntries.Focused focused = columns.focus(rule);
    // Where the loop is over the entries themselves, equal ones are the same heap.
    boolean byValue =
        columns.entries.size() == 1
            && !Nests.mentions(focused.chosen(), Exprs.freeVariables(columns.index));
    Expr.Comprehension nest =
        byValue ? columns.located(focused.nest()).asComprehension().orElseThrow() : focused.nest();
    List<Clause> clauses = new ArrayList<>();
    for (Clause clause : Exprs.mapClauses(nest.clauses(), columns::local)) {
      if (!(clause instanceof Clause.If test)) {
        clauses.add(clause);
        continue;
      }
      for (Expr part : Exprs.conjuncts(test.condition())) {
        boolean onPlace =
            Nests.mentions(part, Exprs.freeVariables(Exprs.add(columns.index, columns.length)));
        if (!onPlace || !premises.implies(columns.indexInside(), part)) {
          clauses.add(new Clause.If(part));
        }
      }
    }
    return new EntryMove(rule, focused.chosen(), clauses, List.of())
        .cases(rules.targets(nest), rules, columns, MOST_FORKS);
  }

  private List<EntryMove> cases(
      List<Expr> targets, ListRules rules, HeapEntries columns, int forks) {
    List<Pieces> read = new ArrayList<>();
    try {
      for (Expr target : targets) {
        read.add(
            new PieceReader(columns, rules.lists.get(read.size()).name(), clauses, rules.names())
                .of(target));
      }
    } catch (PieceReader.Fork fork) {
      require(forks > 0);
      return Stream.of(fork.condition, Nests.not(fork.condition))
          .flatMap(
              test ->
                  new EntryMove(
                          rule, chosen, Nests.join(clauses, List.of(new Clause.If(test))), left)
                      .cases(targets, rules, columns, forks - 1).stream())
          .toList();
    }
    // Lists that are read side by side must stay in step.
    require(
        read.stream()
            .allMatch(
                pieces ->
                    read.size() == 1
                        ? pieces.hasOthers()
                        : pieces.isSplice()
                            && pieces.pieces().size() == read.get(0).pieces().size()));
    return List.of(new EntryMove(rule, chosen, clauses, read));
  }

  /** The new entries, each with the numbers of a heap as its item. */
  List<Piece> parts() {
    List<Piece> parts = new ArrayList<>();
    for (Piece first : left.get(0).of(Pieces.Kind.NEW)) {
      List<Expr> numbers =
          left.stream()
              .flatMap(
                  list ->
                      HeapEntries.numbers(list.of(Pieces.Kind.NEW).get(parts.size()).item())
                          .stream())
              .toList();
      parts.add(new Piece(first.kind(), Exprs.list(numbers), first.loops(), first.kept()));
    }
    return parts;
  }

  /** The conditions under which the other entries stay. */
  List<Expr> othersKept() {
    return left.get(0).pieces().stream()
        .filter(piece -> piece.kind() != Pieces.Kind.NEW)
        .map(Piece::kept)
        .distinct()
        .toList();
  }

  /** By how much the length grows, if that is always the same. */
  OptionalInt growth() {
    List<Piece> all = left.get(0).pieces();
    return all.stream().allMatch(Piece::isWhole)
        ? OptionalInt.of(all.size() - 3)
        : OptionalInt.empty();
  }

  /** Whether it chooses the entry by its index, and every entry keeps its own. */
  boolean keepsPlaces(Expr index) {
    return Nests.mentions(chosen, Exprs.freeVariables(index))
        && left.get(0).isSplice()
        && growth().equals(OptionalInt.of(0));
  }
}
