package dev.banshan.internal.value;

import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.game.Side;
import dev.banshan.internal.text.Text;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.Optional;

/** The length of best play, where the winner hurries and the loser delays: its remoteness. */
public enum Turns implements Theory<Turns.Length> {
  THEORY;

  /** Whether the mover wins, and after how many moves of both players. */
  public record Length(boolean wins, int turns) {
    /** Any win is better than any loss; a quick win is best, and a slow loss least bad. */
    private int merit() {
      return wins ? Integer.MAX_VALUE - turns : Integer.MIN_VALUE + turns;
    }
  }

  @Override
  public String field() {
    return "turns";
  }

  @Override
  public Length of(Options<Length> options) {
    return options.shared().stream()
        .map(option -> new Length(!option.value().wins(), option.value().turns() + 1))
        .max(Comparator.comparingInt(Length::merit))
        .orElse(new Length(options.stuck() == Outcome.WIN, 0));
  }

  @Override
  public Outcome outcome(Length value, Side mover) {
    return Outcome.of(value.wins());
  }

  @Override
  public Optional<Text> show(Length value) {
    return Optional.of(Text.plain(BigInteger.valueOf(value.turns())));
  }

  @Override
  public Optional<Text> line(Length value) {
    return show(value).map(turns -> Text.of("value.turns.turnsBestPlay", turns));
  }
}
