package dev.banshan.internal.judge;

import dev.banshan.internal.answer.Analysis;
import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.games.BuiltIn;
import dev.banshan.internal.lang.compile.Words;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game given as a number or two on a line. Larger numbers than the statement's are answered too.
 *
 * @param names what the statement calls the numbers
 * @param least the smallest number that the statement allows
 * @param most the largest
 * @param listsMoves whether the numbers are in rising order, and a win lists its moves
 */
record HeapsLayout(
    BuiltIn game, List<String> names, int least, BigInteger most, Words words, boolean listsMoves)
    implements Layout {

  @Override
  public @Nullable String answer(JudgeInput in, boolean zerosEnd, Budget budget)
      throws IOException {
    List<Value> values = new ArrayList<>(2);
    boolean zeros = true;
    for (String name : names) {
      // A heap may be empty, but the last of "n m" is a limit, and candy has no empty heap.
      boolean positive = game == BuiltIn.CANDY || (game == BuiltIn.BASH && !values.isEmpty());
      BigInteger number = in.atLeast(positive ? 1 : 0, Text.plain(name));
      zeros &= number.signum() == 0;
      values.add(Value.of(number));
    }
    if (zeros && zerosEnd) {
      return null;
    }
    if (listsMoves) {
      values.sort(Comparator.comparing(Value::number));
    }
    Analysis analysis = analyse(opening(values, budget), budget);
    return listsMoves ? words.of(analysis) + moves(analysis, values, budget) : words.of(analysis);
  }

  /** From both heaps, from the smaller, then from the larger unless the two are equal. */
  private static String moves(Analysis analysis, List<Value> heaps, Budget budget) {
    StringBuilder lines = new StringBuilder();
    for (Move move : Lazy.take(analysis.bestMoves(budget), 3)) {
      BigInteger x = move.to().get(0).number(0);
      BigInteger y = move.to().get(0).number(1);
      if (!heaps.get(0).equals(heaps.get(1)) || !x.equals(heaps.get(0).number())) {
        lines.append('\n').append(x.min(y)).append(' ').append(x.max(y));
      }
    }
    return lines.toString();
  }

  private List<Value> opening(List<Value> given, Budget budget) {
    return game.rules().signature().inputs() == null
        ? given
        : game.rules().start(given, List.of(), budget);
  }

  @Override
  public boolean admits(List<Value> values) {
    if (values.size() < names.size()) {
      return false;
    }
    List<Value> given = values.subList(0, names.size());
    return given.stream().allMatch(value -> Layout.within(value, least, most))
        && opening(given, Budget.unlimited()).equals(values)
        && (!listsMoves
            || (given.get(1).number().signum() > 0
                && given.get(0).number().compareTo(given.get(1).number()) <= 0));
  }

  @Override
  public String write(List<Value> values) {
    return Text.join(" ", values.subList(0, names.size())) + "\n";
  }
}
