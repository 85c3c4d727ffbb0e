package dev.banshan.internal.claim;

import dev.banshan.internal.game.State;
import dev.banshan.internal.io.Numerals;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.IntegerTheory;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;

/**
 * A value that is constant on long runs of heap sizes.
 *
 * @param values the value from each size until the next; the first size is 0
 */
public record Runs(String heap, IntegerTheory<?> theory, NavigableMap<BigInteger, Integer> values)
    implements Pattern {
  public static final String TYPE = "runs";
  private static final int MOST_NAMED = 6;

  /** Reads what {@link #stored} gave. Throws {@link BadInput} if it does not suit the subject. */
  public static Runs parse(Subject subject, IntegerTheory<?> theory, String text, Budget budget) {
    NavigableMap<BigInteger, Integer> values = new TreeMap<>();
    for (String run : text.split(" ", -1)) {
      budget.tick();
      if (!run.matches(theory == Wins.THEORY ? "\\d+:[01]" : "\\d+:\\d{1,9}")) {
        throw new BadInput("its runs are damaged");
      }
      int colon = run.indexOf(':');
      values.put(
          Numerals.parse(run.substring(0, colon)), Integer.valueOf(run.substring(colon + 1)));
    }
    if (subject.names().size() != 1 || values.firstKey().signum() != 0) {
      throw new BadInput("its runs do not cover a game of one heap");
    }
    return new Runs(subject.names().get(0), theory, values);
  }

  @Override
  public BigInteger at(State state, Budget budget) {
    List<BigInteger> point = state.numbers();
    return BigInteger.valueOf(values.floorEntry(point.get(0)).getValue());
  }

  @Override
  public Optional<Expr> expression() {
    return Optional.of(search(List.copyOf(values.entrySet())));
  }

  private Expr search(List<Map.Entry<BigInteger, Integer>> runs) {
    if (runs.size() == 1) {
      int value = runs.get(0).getValue();
      return theory == Nimbers.THEORY ? Exprs.num(value) : value == 1 ? Exprs.TRUE : Exprs.FALSE;
    }
    int middle = runs.size() / 2;
    Expr below = Exprs.lt(Exprs.variable(heap), Exprs.num(runs.get(middle).getKey()));
    return Exprs.conditional(
        below, search(runs.subList(0, middle)), search(runs.subList(middle, runs.size())));
  }

  private List<String> phrases() {
    List<String> phrases = new ArrayList<>();
    values.forEach(
        (first, value) -> {
          BigInteger next = values.higherKey(first);
          String last = next == null ? "" : next.subtract(BigInteger.ONE).toString();
          String run =
              next == null
                  ? first + " on"
                  : last.equals(first.toString()) ? last : first + ".." + last;
          if (theory == Nimbers.THEORY || value == 1) {
            phrases.add(
                theory == Nimbers.THEORY
                    ? value + (next == null ? " from " : " for ") + run
                    : next == null ? "from " + run : run);
          }
        });
    return phrases;
  }

  @Override
  public Text words(IntegerTheory<?> asked) {
    List<String> phrases = phrases();
    String named = String.join(", ", phrases.subList(0, Math.min(phrases.size(), MOST_NAMED)));
    String rest = phrases.size() > MOST_NAMED ? ", and so on in " + phrases.size() + " runs" : "";
    if (theory == Nimbers.THEORY) {
      return Text.plain("G(" + heap + ") is " + named + rest);
    }
    return phrases.isEmpty()
        ? Text.plain("no position is lost")
        : Text.plain("lost exactly when " + heap + " is " + named + rest);
  }

  @Override
  public List<Text> details() {
    return phrases().size() > MOST_NAMED ? phrases().stream().map(Text::plain).toList() : List.of();
  }

  @Override
  public String type() {
    return TYPE;
  }

  @Override
  public String stored() {
    StringJoiner text = new StringJoiner(" ");
    values.forEach((first, value) -> text.add(first + ":" + value));
    return text.toString();
  }
}
