package dev.banshan.internal.games;

import static java.math.BigInteger.ONE;

import dev.banshan.internal.game.HeapRules;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Signature;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** Grundy's game. No theorem is known, not even whether its values are periodic. */
final class Grundy extends ByAmount {
  static final Classic RULES = new Grundy();

  private Grundy() {
    super(
        new Signature("grundy", List.of(Variable.number("n")), List.of(), null),
        Text.of("games.grundy.summary"),
        Text.of("games.grundy.description"));
  }

  @Override
  public Optional<HeapRules> heapRules(List<Value> parameters, Budget budget) {
    return Optional.of(new HeapRules.UnequalSplit());
  }

  @Override
  public Text prompt(Position position) {
    return Text.of("games.grundy.howManyDo", most(position));
  }

  /** Takes either part, or both. */
  @Override
  public Move move(Position position, List<BigInteger> typed) {
    BigInteger n = position.number(0);
    if (typed.size() == 1 || (typed.size() == 2 && typed.get(0).add(typed.get(1)).equals(n))) {
      BigInteger part = typed.get(0).min(n.subtract(typed.get(0)));
      if (part.signum() > 0 && part.compareTo(most(position)) <= 0) {
        return take(position, part);
      }
    }
    throw new IllegalMove("games.grundy.splitIntoTwo", n);
  }

  @Override
  public Move reworded(Position from, Move move) {
    return move(from, List.of(move.to().get(0).number(0)));
  }

  @Override
  BigInteger most(Position position) {
    return position.number(0).subtract(ONE).shiftRight(1);
  }

  @Override
  Move take(Position position, BigInteger part) {
    BigInteger rest = position.number(0).subtract(part);
    return new Move(
        Text.of("games.grundy.splitInto", position.number(0), part, rest),
        List.of(position.withState(part), position.withState(rest)));
  }
}
