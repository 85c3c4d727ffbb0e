package dev.banshan.internal.games;

import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Signature;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.Iterator;
import java.util.List;

/** A game in which a move is the choice of one number, from 1 to a bound. */
abstract class ByAmount extends Classic {
  ByAmount(Signature signature, Text summary, Text description) {
    super(signature, summary, description);
  }

  /** The largest amount; below 1 when there is no move. */
  abstract BigInteger most(Position position);

  abstract Move take(Position position, BigInteger amount);

  @Override
  public final Iterator<Move> moves(Position position, Budget budget) {
    return Lazy.map(Lazy.range(BigInteger.ONE, most(position)), amount -> take(position, amount));
  }

  @Override
  public Text prompt(Position position) {
    return Text.of("games.byAmount.howManyDo", most(position));
  }

  @Override
  public Move move(Position position, List<BigInteger> typed) {
    return take(position, IllegalMove.unlessUpTo(most(position), typed));
  }
}
