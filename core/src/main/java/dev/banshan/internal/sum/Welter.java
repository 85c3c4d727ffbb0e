package dev.banshan.internal.sum;

import static dev.banshan.internal.sum.NoSum.require;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.ClaimRegion;
import dev.banshan.internal.claim.Expression;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.State;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Printer;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.IntegerTheory;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Welter's game: coins lie on different squares, and a move takes one to any free square before it.
 *
 * @param least the first square
 */
record Welter(Subject subject, ClaimRegion region, HeapList coins, int least, List<Origin> origins)
    implements ListTheorem {
  static final Derivation<ListTheorem> THEOREM = new Derivation<>(CoinSet::regions, Welter::of);

  private static ListTheorem of(ListRules rules, SumPremises premises) {
    CoinTurning game = new CoinTurning(rules, premises);
    CoinSet board = game.set();
    CoinMove.Reader reader = game.reader(board, false);
    List<CoinMove> moves = game.moves(reader);
    Expr to = Exprs.variable(" to");
    int least = reader.implies(List.of(), board.has(Exprs.num(0))) ? 0 : 1;
    Expr square = Exprs.ge(to, Exprs.num(least));
    require(
        reader.implies(Nests.given(List.of(), square), board.has(to))
            && reader.implies(Nests.given(List.of(), board.has(to)), square));
    Function<Expr, Expr> free = place -> Exprs.eq(CoinBoard.head(place), Exprs.num(0));
    for (CoinMove move : moves) {
      require(
          !move.turnsMany()
              && move.places().size() == 1
              && reader.implies(reader.passes(move), free.apply(move.places().get(0))));
    }
    require(
        reader.implies(
            Nests.given(reader.deciding(), square, Exprs.lt(to, board.place()), free.apply(to)),
            Exprs.or(moves.stream().map(move -> move.canTurn(List.of(to))).toList())));
    return new Welter(
        rules.subject,
        rules.region,
        board.heaps(List.of()),
        least,
        moves.stream().map(move -> move.origin(place -> place)).toList());
  }

  @Override
  public Claim claim() {
    return new Claim(Nimbers.THEORY, this, region);
  }

  @Override
  public List<Text> account() {
    return List.of(
        Text.of("sum.welter.entriesDifferentSquares", coins.list(), least),
        Text.of("sum.welter.movesTakeOne"),
        Text.of("sum.welter.welterGameWhose"));
  }

  private List<BigInteger> squares(State state) {
    BigInteger first = BigInteger.valueOf(least);
    return state.values().get(subject.names().indexOf(coins.list())).items().stream()
        .map(entry -> entry.number().subtract(first))
        .toList();
  }

  @Override
  public BigInteger at(State state, Budget budget) {
    return new WelterFunction(squares(state), budget).value();
  }

  @Override
  public List<Text> working(State state, Budget budget) {
    BigInteger own = Nimbers.THEORY.sum(squares(state));
    BigInteger value = at(state, budget);
    return List.of(Text.of("sum.welter.squaresXorTerms", own, own.xor(value), value));
  }

  @Override
  public Iterator<Move> moves(Position from, BigInteger value, Budget budget) {
    List<BigInteger> squares = squares(subject.state(from));
    WelterFunction function = new WelterFunction(squares, budget);
    BigInteger first = BigInteger.valueOf(least);
    return Lazy.flatMap(
        IntStream.range(0, squares.size()).iterator(),
        i -> {
          BigInteger to = function.replacement(squares.get(i), value);
          return to.compareTo(squares.get(i)) >= 0
              ? Collections.emptyIterator()
              : Origin.moves(
                  origins,
                  from,
                  Map.of(
                      coins.index(),
                      Exprs.num(i),
                      coins.entry(),
                      Exprs.num(squares.get(i).add(first))),
                  List.of(List.of(Value.of(to.add(first)))),
                  budget);
        });
  }

  @Override
  public Optional<Expr> expression() {
    Set<String> taken = new HashSet<>(subject.names());
    Expr list = Exprs.variable(coins.list());
    String one = Nests.fresh("x", taken);
    String other = Nests.fresh("y", taken);
    Expr x = Exprs.variable(one);
    Expr gap = Exprs.sub(x, Exprs.variable(other));
    Expr squares =
        least == 0 ? list : Nests.of(Expression.shifted(x, -least), List.of(Nests.loop(one, list)));
    Expr pairs =
        Nests.of(
            Exprs.xor(gap, Expression.shifted(gap, -1)),
            Nests.given(
                List.of(Nests.loop(one, list), Nests.loop(other, list)),
                Exprs.lt(Exprs.variable(other), x)));
    return Optional.of(Exprs.xor(Exprs.call(Builtin.XOR, squares), Exprs.call(Builtin.XOR, pairs)));
  }

  @Override
  public Text words(IntegerTheory<?> theory) {
    return Text.of(
        "sum.welter.gWelterFunction",
        coins.list(),
        Printer.print(Expression.shifted(Exprs.variable("x"), -least)));
  }

  @Override
  public String stored() {
    return "welter " + least;
  }
}
