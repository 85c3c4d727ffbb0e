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
        throw new BadInput(Text.of("claim.runs.runsDamaged"));
      }
      int colon = run.indexOf(':');
      values.put(
          Numerals.parse(run.substring(0, colon)), Integer.valueOf(run.substring(colon + 1)));
    }
    if (subject.names().size() != 1 || values.firstKey().signum() != 0) {
      throw new BadInput(Text.of("claim.runs.runsDoNot"));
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

  private List<Text> phrases() {
    List<Text> phrases = new ArrayList<>();
    values.forEach(
        (first, value) -> {
          BigInteger next = values.higherKey(first);
          BigInteger last = next == null ? first : next.subtract(BigInteger.ONE);
          String run = last.equals(first) ? first.toString() : first + ".." + last;
          if (theory != Wins.THEORY) {
            phrases.add(
                next == null
                    ? Text.of("claim.runs.from", value, run)
                    : Text.of("claim.runs.for", value, run));
          } else if (value == 1) {
            phrases.add(next == null ? Text.of("claim.runs.from2", run) : Text.plain(run));
          }
        });
    return phrases;
  }

  @Override
  public Text words(IntegerTheory<?> asked) {
    List<Text> phrases = phrases();
    Text named = Text.join(", ", phrases.subList(0, Math.min(phrases.size(), MOST_NAMED)));
    Text all =
        phrases.size() > MOST_NAMED ? Text.of("claim.runs.soRuns", named, phrases.size()) : named;
    if (theory != Wins.THEORY) {
      return Text.of("claim.runs.g", heap, all);
    }
    return phrases.isEmpty()
        ? Text.of("claim.noLoss")
        : Text.of("claim.runs.lostExactlyWhen", heap, all);
  }

  @Override
  public List<Text> details() {
    return phrases().size() > MOST_NAMED ? phrases() : List.of();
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
