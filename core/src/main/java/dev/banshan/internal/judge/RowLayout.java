package dev.banshan.internal.judge;

import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.games.BuiltIn;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * The length of a row, who starts, and the row. The answer names the winner. In a game that is
 * written here the parity of the first number says who starts.
 */
final class RowLayout implements Layout {
  private static final List<String> PLAYERS = List.of("wind", "lolanv");
  private static final BigInteger LARGEST = BigInteger.valueOf(1_000_000);
  private static final int LONGEST = 9_998;

  @Override
  public BigInteger most() {
    return LARGEST;
  }

  @Override
  public BuiltIn game() {
    return BuiltIn.ENDS;
  }

  @Override
  public String answer(JudgeInput in, boolean zerosEnd, Budget budget) throws IOException {
    int n = in.between(0, Integer.MAX_VALUE, Text.plain("n"));
    int starter = in.between(0, 1, Text.of("judge.rowLayout.starter"));
    // The starter wins every row of even length, so only an odd one needs to be kept.
    boolean even = n % 2 == 0;
    List<Value> row = new ArrayList<>();
    for (int i = 0; i < n; i++) {
      budget.tick();
      BigInteger number = in.next(Text.of("judge.rowLayout.numberRow"));
      if (!even) {
        budget.fit(100L * i);
        row.add(Value.of(number));
      }
    }
    boolean wins =
        even || analyse(List.of(Value.of(row)), budget).verdict().outcome() == Outcome.WIN;
    return PLAYERS.get(wins ? starter : 1 - starter);
  }

  @Override
  public boolean admits(List<Value> values) {
    return values.size() == 1
        && values.get(0) instanceof Value.Seq row
        && !row.items().isEmpty()
        && row.items().size() % 2 == 0
        && row.items().size() <= LONGEST
        && row.items().stream().allMatch(item -> Layout.within(item, -LARGEST.intValue(), LARGEST));
  }

  @Override
  public String write(List<Value> values) {
    List<Value> row = values.get(0).items();
    return row.size()
        + (row.get(0).number().testBit(0) ? "\n1\n" : "\n0\n")
        + Text.join(" ", row)
        + "\n";
  }
}
