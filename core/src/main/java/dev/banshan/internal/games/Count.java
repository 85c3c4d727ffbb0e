package dev.banshan.internal.games;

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

/** Counting to 100, which is Bash on the numbers not yet said. */
final class Count extends Bash {
  static final Classic COUNT = new Count();

  private Count() {
    super(
        new Signature(
            "count",
            List.of(Variable.number("said")),
            List.of(new Variable("k", 0, Value.of(10)), new Variable("target", 0, Value.of(100))),
            null),
        Text.of("games.count.summary"),
        Text.of("games.count.description"));
  }

  @Override
  public Optional<Text> objection(Position position, Budget budget) {
    return heap(position).signum() < 0
        ? Optional.of(Text.of("games.count.saidMustNot"))
        : super.objection(position, budget);
  }

  @Override
  public Text prompt(Position position) {
    return Text.of("games.count.howManyDo", most(position));
  }

  @Override
  BigInteger heap(Position position) {
    return position.number(2).subtract(position.number(0));
  }

  @Override
  Move take(Position position, BigInteger amount) {
    BigInteger said = position.number(0).add(amount);
    return new Move(Text.of("games.count.count", amount, said), position.withState(said));
  }

  @Override
  Text explain(
      Position position, boolean misere, BigInteger count, BigInteger round, BigInteger spare) {
    BigInteger target = position.number(2);
    BigInteger goal = misere ? target.subtract(BigInteger.ONE) : target;
    BigInteger gap = goal.subtract(position.number(0));
    if (gap.signum() == 0) {
      return Text.of("games.count.onlyLeftYou", target);
    }
    Text words;
    if (spare.signum() == 0) {
      words =
          Text.of("games.count.thereNumbersGo", gap, count, round, goal)
              .then("games.count.howeverManyYou", round, goal);
    } else if (count.signum() == 0) {
      words = Text.of("games.count.countSayOnce", spare, goal);
    } else {
      words =
          Text.of("games.count.thereNumbersGo2", gap, count, round, spare, goal)
              .then("games.count.count2", position.number(0).add(spare))
              .then("games.count.howeverManyThey", round, goal);
    }
    return misere ? words.then("games.count.otherPlayerMust", target) : words;
  }
}
