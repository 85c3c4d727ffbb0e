package dev.banshan.internal.answer;

import dev.banshan.internal.game.Convention;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Question;
import dev.banshan.internal.value.IntegerTheory;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.value.Scores;
import dev.banshan.internal.value.Wins;
import java.util.List;

/** What is asked about a position. Misère play belongs here, since the moves are the same. */
public enum Goal {
  OUTCOME(Wins.THEORY, Convention.NORMAL),
  GRUNDY(Nimbers.THEORY, Convention.NORMAL),
  MISERE(Wins.THEORY, Convention.MISERE),
  SCORE(Scores.THEORY, Convention.SCORE);

  @SuppressWarnings("ImmutableEnumChecker") // A theory has no state.
  private final IntegerTheory<?> theory;

  private final Convention convention;

  Goal(IntegerTheory<?> theory, Convention convention) {
    this.theory = theory;
    this.convention = convention;
  }

  /** The plain question under a convention. */
  public static Goal of(Convention convention) {
    return switch (convention) {
      case NORMAL -> OUTCOME;
      case MISERE -> MISERE;
      case SCORE -> SCORE;
    };
  }

  public IntegerTheory<?> theory() {
    return theory;
  }

  public Convention convention() {
    return convention;
  }

  /** Whether it asks only who wins. */
  public boolean isOutcome() {
    return theory == Wins.THEORY;
  }

  /** The goal whose values also settle this one and add up in sums, or else this. */
  public Goal fullest() {
    return this == OUTCOME ? GRUNDY : this;
  }

  /** The question that it puts about one position. */
  public Question about(Position position) {
    return new Question(List.of(position), convention);
  }
}
