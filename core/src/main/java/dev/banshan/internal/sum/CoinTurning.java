package dev.banshan.internal.sum;

import static dev.banshan.internal.sum.NoSum.require;

import dev.banshan.internal.claim.Expression;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.MoveRule;
import dev.banshan.internal.lang.syntax.Place;
import dev.banshan.internal.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Reduces a game that turns coins. The deciding coin goes from heads to tails, and which other
 * coins may be turned with it does not depend on how they lie. Each head is then a heap, and a move
 * leaves a heap at every other place that it turns; where that was a head, the two cancel. Tokens
 * that are counted at each place are the same, with heads that pile up.
 */
final class CoinTurning {
  private static final Expr ZERO = Exprs.num(0);

  static final Derivation<Reduction> ROW =
      new Derivation<>(
          rules ->
              List.of(
                  List.of(),
                  List.of(rules.ofEach(x -> Exprs.ge(x, ZERO))),
                  List.of(rules.ofEach(CoinRow::isCoin))),
          CoinTurning::ofAnyRow);
  static final Derivation<Reduction> SET =
      new Derivation<>(
          CoinSet::regions, (rules, premises) -> new CoinTurning(rules, premises).ofSet());

  private final ListRules rules;
  private final SumPremises premises;
  private final HeapEntries names;
  private final Expr other;
  private final List<Expr> facts;

  CoinTurning(ListRules rules, SumPremises premises) {
    // Equal heaps cancel only in normal play.
    require(rules.lists.size() == 1 && rules.lists.get(0).depth() == 1 && !rules.subject.misere());
    this.rules = rules;
    this.premises = premises;
    names = new HeapEntries(Map.of(rules.lists.get(0).name(), 0), rules, premises.budget);
    other = Exprs.variable(Nests.fresh("p", names.taken));
    facts = rules.factsBeside(names.entries.keySet());
  }

  private static Reduction ofAnyRow(ListRules rules, SumPremises premises) {
    for (CoinRow.Code code : CoinRow.Code.values()) {
      for (boolean first : new boolean[] {false, true}) {
        Optional<Reduction> found =
            NoSum.attempt(() -> new CoinTurning(rules, premises).ofRow(code, first));
        if (found.isPresent()) {
          return found.get();
        }
      }
    }
    throw new NoSum();
  }

  CoinSet set() {
    return new CoinSet(rules, names, premises);
  }

  /** A reader of moves in which the deciding coin is the last, or else the first. */
  CoinMove.Reader reader(CoinBoard board, boolean first) {
    Expr span =
        first
            ? Nests.range(
                Expression.shifted(board.place(), 1), Expression.shifted(names.length, -1))
            : Nests.range(ZERO, Expression.shifted(board.place(), -1));
    return new CoinMove.Reader(board, premises, facts, other, span);
  }

  List<CoinMove> moves(CoinMove.Reader reader) {
    List<CoinMove> moves = new ArrayList<>();
    for (Expr.Comprehension written : rules.moves(names.taken)) {
      for (Expr.Comprehension rule :
          SmallSubsets.writtenOut(written, facts, names.taken, premises)) {
        moves.addAll(reader.cases(Nests.of(rules.targets(rule).get(0), rule.clauses()), rule));
      }
    }
    return moves;
  }

  /**
   * The moves, each of which can be made however the other coins lie, by its own rule or another.
   */
  private List<CoinMove> freeMoves(CoinBoard board, boolean first) {
    CoinMove.Reader reader = reader(board, first);
    List<CoinMove> moves = moves(reader);
    for (CoinMove move : moves) {
      List<Clause> passes = Nests.join(reader.deciding(), move.clauses());
      List<Expr> places =
          IntStream.range(0, move.others().size())
              .mapToObj(i -> Exprs.variable(" turned " + i))
              .toList();
      Expr named =
          Exprs.and(
              IntStream.range(0, places.size())
                  .mapToObj(i -> Exprs.eq(places.get(i), move.places().get(i)))
                  .toList());
      require(
          reader.implies(passes, move.guard())
              || (!move.turnsMany()
                  && reader.implies(
                      Nests.given(passes, named),
                      Exprs.or(moves.stream().map(any -> any.canTurn(places)).toList()))));
    }
    return moves;
  }

  private Reduction ofSet() {
    CoinSet board = set();
    List<CoinMove> moves = freeMoves(board, false);
    Expr exists =
        premises.beyond(
            Nests.given(List.of(), Exprs.ge(board.place(), ZERO)), board.has(board.place()));
    Subject heap =
        rules.heap(
            List.of(board.place()),
            exists,
            facts,
            moves.stream()
                .map(move -> new MoveRule(move.others(), null, move.clauses(), Place.NOWHERE))
                .toList());
    return new Reduction(
        rules,
        heap,
        board.heaps(heap.names()),
        moves.stream().map(move -> move.origin(place -> place)).toList(),
        shown(Text.of("sum.coinTurning.entriesPlacesHeads", rules.lists.get(0).name()), false));
  }

  private Reduction ofRow(CoinRow.Code code, boolean first) {
    CoinRow board = new CoinRow(rules, names, code, premises);
    List<CoinMove> moves = freeMoves(board, first);
    RowPlaces places = new RowPlaces(names, first, premises);
    Subject heap =
        rules.heap(
            List.of(places.place), Exprs.TRUE, facts, moves.stream().map(places::rule).toList());
    return new Reduction(
        rules,
        heap,
        board.heaps(
            heap.names(), Map.of(places.place.asName().orElseThrow(), places.counted(names.index))),
        moves.stream().map(move -> move.origin(places::counted)).toList(),
        board.stacks()
            ? List.of(
                Text.of("sum.coinTurning.listCountsTokens", rules.lists.get(0).name()),
                Text.of("sum.coinTurning.eachTokenHeap"))
            : shown(
                Text.of(
                    "sum.coinTurning.listRowCoins",
                    rules.lists.get(0).name(),
                    code == CoinRow.Code.ONE_IS_HEADS ? 1 : 0),
                first));
  }

  private List<Text> shown(Text board, boolean first) {
    Text side =
        first
            ? Text.of("sum.coinTurning.everyMoveTurns")
            : Text.of("sum.coinTurning.everyMoveTurnsOne");
    return List.of(board, side, Text.of("sum.coinTurning.eachHeadHeap"));
  }
}
