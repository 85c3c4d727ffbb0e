package dev.banshan.internal.cli.play;

import dev.banshan.internal.answer.Status;
import dev.banshan.internal.cli.play.Screen.Tone;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.game.Question;
import dev.banshan.internal.games.Classic;
import dev.banshan.internal.games.IllegalMove;
import dev.banshan.internal.io.Numerals;
import dev.banshan.internal.play.Match;
import dev.banshan.internal.play.Notation;
import dev.banshan.internal.play.Opponent;
import dev.banshan.internal.play.Player;
import dev.banshan.internal.text.Suggestions;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The turns of one match: asks the human, acts on each entry, and lets the computer reply. */
final class Dialogue {
  static final List<String> COMMANDS =
      List.of("hint", "why", "moves", "undo", "swap", "help", "quit");

  /** How long the computer thinks once a full thought has led nowhere in this game. */
  private static final Duration HASTY = Duration.ofSeconds(3);

  private final Screen screen;
  private final Settings settings;
  private final Narrator narrator;
  private final Opponent opponent;
  private Match match;
  private boolean baffled;

  Dialogue(Screen screen, Settings settings, Opponent opponent, Question opening) {
    this.screen = screen;
    this.settings = settings;
    this.narrator = new Narrator(screen, settings);
    this.opponent = opponent;
    this.match = new Match(opening, settings.starter());
  }

  /** The human's result, or empty if they left before the end. */
  Optional<Outcome> play() throws IOException {
    while (true) {
      Optional<Outcome> result = match.result(settings.thought());
      if (result.isPresent()) {
        narrator.result(match, result.get());
        if (result.get() == Outcome.LOSS) {
          screen.say(Tone.ADVICE, settings.show(opponent.review(match, patience())));
        }
        return result;
      }
      if (match.toMove() == Player.COMPUTER) {
        computerMoves();
      } else if (!humanActs()) {
        return Optional.empty();
      }
    }
  }

  private Budget patience() {
    return baffled ? settings.thought().atMost(HASTY) : settings.thought();
  }

  private void computerMoves() throws IOException {
    narrator.positionIfRenumbered(match);
    Opponent.Choice choice = opponent.choose(match, patience());
    baffled = choice.status() == Status.NONE;
    if (baffled) {
      screen.say(Tone.ADVICE, "The computer could not solve this position in time, and guesses.");
    }
    make(choice.move());
  }

  private void make(Move move) throws IOException {
    match = match.after(move);
    narrator.move(move, match);
  }

  /** Asks until the match changes; false if the human leaves. */
  private boolean humanActs() throws IOException {
    narrator.position(match);
    if (!match.question().parts().stream().allMatch(part -> part.rules() instanceof Classic)) {
      narrator.menu(match.question());
    }
    Match before = match;
    while (match.equals(before)) {
      String entry =
          screen.entry(settings.show(Notation.prompt(match.question(), settings.thought())));
      if (entry == null) {
        return false;
      }
      switch (entry.toLowerCase(Locale.ROOT)) {
        case "hint" -> hint();
        case "why" ->
            screen.say(Tone.ADVICE, settings.show(opponent.why(match, settings.thought())));
        case "moves" -> narrator.menu(match.question());
        case "undo" -> undo();
        case "swap" -> swap();
        case "help", "?" -> narrator.help(match.question());
        default -> tryMove(entry);
      }
    }
    return true;
  }

  /** A hint has all its digits, since it is there to be typed. */
  private void hint() throws IOException {
    Text hint = opponent.hint(match, settings.thought());
    screen.say(Tone.ADVICE, hint.show(Numerals.writer(settings.radix(), true)));
  }

  private void tryMove(String entry) throws IOException {
    try {
      make(Notation.read(match.question(), entry, settings.thought()));
    } catch (IllegalMove e) {
      String meant =
          Suggestions.nearest(entry, COMMANDS).map(c -> " Did you mean " + c + "?").orElse("");
      screen.say(Tone.BAD, settings.show(e.text()) + meant);
    } catch (OutOfBudget e) {
      settings.all().check();
      screen.say(Tone.BAD, "There are too many moves to find that one; type moves for a list.");
    }
  }

  private void undo() throws IOException {
    Optional<Match> earlier = match.undo();
    screen.say(
        Tone.ADVICE,
        earlier.isPresent()
            ? "Your last move is taken back."
            : "You have made no move to take back.");
    match = earlier.orElse(match);
  }

  private void swap() throws IOException {
    if (match.previous().isPresent()) {
      screen.say(Tone.BAD, "You can swap only before the first move.");
    } else {
      match = new Match(match.question(), Player.COMPUTER);
    }
  }
}
