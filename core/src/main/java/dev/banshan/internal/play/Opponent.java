package dev.banshan.internal.play;

import dev.banshan.internal.answer.Answer;
import dev.banshan.internal.answer.Status;
import dev.banshan.internal.engine.Engine;
import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.search.Sums;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** The computer's side of a match, and advice for the human. Used by one thread at a time. */
public final class Opponent {
  private static final int MOVES_TRIED_WHEN_LOST = 12;

  /** The computer's move, and how far the reasoning behind it can be trusted. */
  public record Choice(Move move, Status status) {}

  // A move needs no value, which may be far harder to find.
  private final Engine engine;
  private final Engine explaining;

  public Opponent(Engine engine) {
    this.engine = engine.valuing(false);
    this.explaining = engine;
  }

  /**
   * A move in a match that is not over: a best one if the budget allows. With none, the first that
   * does not hand over the game at once, which in Move Mountains is always to take 1.
   */
  public Choice choose(Match match, Budget budget) {
    Move first = Sums.moves(match.question(), budget).next();
    // It has to move, and a guess is better than any move at all.
    Answer answer = engine.guessing(true).answer(match.question(), 1, budget);
    Status status = answer.verdict().status();
    if (!answer.moves().isEmpty()) {
      return new Choice(answer.moves().get(0), status);
    }
    if (answer.verdict().outcome() != Outcome.LOSS) {
      return new Choice(first, Status.NONE);
    }
    try {
      return new Choice(delaying(match, budget.allow(Budget.SECOND)).orElse(first), status);
    } catch (OutOfBudget e) {
      return new Choice(first, status);
    }
  }

  private Optional<Move> delaying(Match match, Budget budget) {
    for (Move move : Lazy.take(Sums.moves(match.question(), budget), MOVES_TRIED_WHEN_LOST)) {
      Match next = match.after(move);
      List<Move> replies = engine.answer(next.question(), 1, budget).moves();
      if (!replies.isEmpty() && next.after(replies.get(0)).result(budget).isEmpty()) {
        return Optional.of(move);
      }
    }
    return Optional.empty();
  }

  /** What the human, who is to move, should do. */
  public Text hint(Match match, Budget budget) {
    Answer answer = engine.answer(match.question(), 1, budget);
    Outcome prospect = match.prospect(answer.verdict());
    Answer guess = answer.guess();
    if (guess != null) {
      Text unknown = Text.of("play.opponent.outcomeUnknown");
      return guess.moves().isEmpty()
          ? unknown
          : unknown.then("play.opponent.patternNotProved", guess.moves().get(0).text());
    }
    if (answer.moves().isEmpty()) {
      return prospect == Outcome.LOSS
          ? Text.of("play.opponent.everyMoveLoses")
          : Text.of("play.opponent.noBestMove");
    }
    String template =
        switch (prospect) {
          case WIN -> "play.opponent.youCanWin";
          case DRAW -> "play.opponent.youCanHold";
          default -> "play.opponent.youCannotWin";
        };
    return Text.of(template, answer.moves().get(0).text());
  }

  /** The reasoning behind the {@link #hint}. */
  public Text why(Match match, Budget budget) {
    Answer answer = explaining.answer(match.question(), 1, budget);
    BigInteger score = answer.verdict().score();
    if (score == null || match.previous().isEmpty()) {
      return answer.explanation();
    }
    // An explanation counts from 0, and takes the player to move for the starter.
    BigInteger lead =
        match.total(Player.HUMAN, budget).subtract(match.total(Player.COMPUTER, budget));
    return Text.of("play.opponent.yourMarginSo", lead, score, lead.add(score));
  }

  /** Where a match that the human has lost slipped away: the last move that had a better way. */
  public Text review(Match lost, Budget budget) {
    for (Optional<Match.Turn> at = lost.last(); at.isPresent(); at = at.get().before().last()) {
      Match.Turn turn = at.get();
      if (turn.player() == Player.COMPUTER) {
        continue;
      }
      Answer answer = engine.answer(turn.before().question(), 1, budget);
      Outcome prospect = turn.before().prospect(answer.verdict());
      if (prospect == Outcome.LOSS) {
        continue;
      }
      if (answer.moves().isEmpty()) {
        return Text.of("play.opponent.thereNoTime");
      }
      Text words =
          Text.of(
              "play.opponent.slippedAwayMove",
              turn.number(),
              Sums.show(turn.before().question().parts()));
      return words.then(
          prospect == Outcome.WIN
              ? "play.opponent.yourMoveWould"
              : "play.opponent.yourMoveWouldHeld",
          turn.move().text(),
          answer.moves().get(0).text());
    }
    return Text.of("play.opponent.youMadeNo");
  }
}
