package dev.banshan.internal.cli.play;

import static java.math.BigInteger.ONE;

import dev.banshan.internal.cli.play.Screen.Tone;
import dev.banshan.internal.game.Budget;
import dev.banshan.internal.game.Convention;
import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.OutOfBudget;
import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Question;
import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.game.Status;
import dev.banshan.internal.game.Text;
import dev.banshan.internal.games.BuiltIn;
import dev.banshan.internal.games.Classic;
import dev.banshan.internal.games.IllegalMove;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.math.Decoding;
import dev.banshan.internal.math.Numerals;
import dev.banshan.internal.math.Suggestions;
import dev.banshan.internal.play.Match;
import dev.banshan.internal.play.Notation;
import dev.banshan.internal.play.Opponent;
import dev.banshan.internal.play.Player;
import dev.banshan.internal.report.AnswerText;
import dev.banshan.internal.search.Sums;
import java.io.IOException;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The dialogue of one game. */
final class Game {
  static final List<String> COMMANDS =
      List.of("hint", "why", "moves", "undo", "swap", "help", "quit");

  private static final Set<String> QUIT = Set.of("q", "quit", "exit");

  /** How long the computer thinks once a full thought has led nowhere in this game. */
  private static final Duration HASTY = Duration.ofSeconds(3);

  private final Screen screen;
  private final Session.Settings settings;
  private final Opponent opponent;
  private Match match;
  private boolean baffled;

  Game(Screen screen, Session.Settings settings, Opponent opponent, Question opening) {
    this.screen = screen;
    this.settings = settings;
    this.opponent = opponent;
    this.match = new Match(opening, settings.starter());
  }

  /** The next entry that is not blank, or null if the player quits or the input ends. */
  static @Nullable String entry(Screen screen, String prompt) throws IOException {
    while (true) {
      String line = screen.ask(prompt);
      String entry = line == null ? null : Decoding.halfWidth(line).strip();
      if (entry == null || QUIT.contains(entry.toLowerCase(Locale.ROOT))) {
        return null;
      }
      if (!entry.isEmpty()) {
        return entry;
      }
    }
  }

  /** The human's result, or empty if they left before the end. */
  Optional<Outcome> play() throws IOException {
    while (true) {
      Optional<Outcome> result = match.result(thought());
      if (result.isPresent()) {
        announce(result.get());
        return result;
      }
      if (match.toMove() == Player.COMPUTER) {
        computerMoves();
      } else if (!humanActs()) {
        return Optional.empty();
      }
    }
  }

  private Budget thought() {
    settings.all().check();
    return settings.all().atMost(settings.thought());
  }

  private void computerMoves() throws IOException {
    // Otherwise its move would name parts or vertices by numbers that were never shown.
    if (match.last().isEmpty() || isAlone(BuiltIn.TRIANGLES) || regrouped()) {
      draw();
    }
    Opponent.Choice choice = opponent.choose(match, baffled ? thought().atMost(HASTY) : thought());
    baffled = choice.status() == Status.NONE;
    if (baffled) {
      screen.say(Tone.ADVICE, "The computer could not solve this position in time, and guesses.");
    }
    make(choice.move());
  }

  private boolean isAlone(BuiltIn game) {
    List<Position> parts = match.question().parts();
    return parts.size() == 1 && parts.get(0).rules().equals(game.rules());
  }

  private boolean regrouped() {
    Match before = match.last().orElseThrow().before();
    return before.question().parts().size() != match.question().parts().size();
  }

  private void make(Move move) throws IOException {
    String who = match.toMove() == Player.HUMAN ? "You" : "Computer";
    List<Position> left = move.to();
    match = match.after(move);
    String words = who + ": " + show(move.text()) + ".";
    if (isAlone(BuiltIn.MOUNTAINS)) {
      BigInteger n = left.get(0).number(0);
      words += " " + show(Text.of(n.equals(ONE) ? "{} mountain left." : "{} mountains left.", n));
    } else if (isAlone(BuiltIn.TRIANGLES)) {
      words += " The vertices are numbered afresh.";
    } else if (match.toMove() == Player.COMPUTER && left.size() == 1) {
      // The computer's move is followed by a picture, but the human's is not.
      words += " That leaves " + brief(left) + ".";
    }
    screen.say(Tone.PLAIN, words);
  }

  /** Asks until the match changes; false if the human leaves. */
  private boolean humanActs() throws IOException {
    draw();
    if (!match.question().parts().stream().allMatch(part -> part.rules() instanceof Classic)) {
      listMoves();
    }
    Match before = match;
    while (match.equals(before)) {
      String entry = entry(screen, show(Notation.prompt(match.question(), thought())));
      if (entry == null) {
        return false;
      }
      switch (entry.toLowerCase(Locale.ROOT)) {
        // A hint has all its digits, since it is there to be typed.
        case "hint" -> advise(opponent.hint(match, thought()).show(numerals(true)));
        case "why" -> advise(show(opponent.why(match, thought())));
        case "moves" -> listMoves();
        case "undo" -> undo();
        case "swap" -> swap();
        case "help", "?" -> help();
        default -> tryMove(entry);
      }
    }
    return true;
  }

  private void tryMove(String entry) throws IOException {
    try {
      make(Notation.read(match.question(), entry, thought()));
    } catch (IllegalMove e) {
      String meant =
          Suggestions.nearest(entry, COMMANDS).map(c -> " Did you mean " + c + "?").orElse("");
      screen.say(Tone.BAD, show(e.reason()) + meant);
    } catch (OutOfBudget e) {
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
    if (match.last().isPresent()) {
      screen.say(Tone.BAD, "You can swap only before the first move.");
    } else {
      match = new Match(match.question(), Player.COMPUTER);
    }
  }

  private void listMoves() throws IOException {
    List<Move> menu = Notation.menu(match.question(), thought());
    for (int i = 0; i < Math.min(menu.size(), Notation.LETTERS.length()); i++) {
      Move move = menu.get(i);
      String target = match.question().parts().size() == 1 ? "  ->  " + brief(move.to()) : "";
      screen.say(Tone.PLAIN, "  " + Notation.LETTERS.charAt(i) + ") " + show(move.text()) + target);
    }
    if (menu.size() > Notation.LETTERS.length()) {
      screen.say(Tone.PLAIN, "  There are more moves, which you can type out.");
    }
  }

  private void help() throws IOException {
    List<Position> parts = match.question().parts();
    for (Ruleset rules : parts.stream().map(Position::rules).distinct().toList()) {
      if (rules instanceof RuleGame file) {
        for (String line : file.source().lines().limit(Picture.MOST_ROWS).toList()) {
          screen.say(Tone.PLAIN, "  " + Picture.clip(line.replaceAll("\\p{Cc}", " ")));
        }
      }
      String name = rules.signature().name();
      advise(
          rules instanceof Classic game
              ? name + ": " + game.description()
              : name
                  + ": type the state that you leave, with ' + ' between parts, or () for nothing.");
    }
    if (parts.size() > 1) {
      for (int i :
          Lazy.take(
              Notation.liveParts(match.question(), thought()).iterator(), Picture.MOST_ROWS)) {
        advise("After " + (i + 1) + ": " + show(Notation.prompt(parts.get(i))));
      }
    }
    advise(
        """
        hint   a best move
        why    the reason for it
        moves  the first moves, each with a letter that plays it
        undo   take back your last move
        swap   let the computer start
        quit   leave, with the scoreboard\
        """);
  }

  private void announce(Outcome result) throws IOException {
    if (match.last().isEmpty()) {
      screen.say(Tone.PLAIN, "There is no move at " + brief(match.question().parts()) + ".");
    }
    showTotals();
    switch (result) {
      case WIN -> screen.say(Tone.GOOD, "You win!");
      case LOSS -> {
        screen.say(Tone.BAD, "The computer wins.");
        advise(show(opponent.review(match, baffled ? thought().atMost(HASTY) : thought())));
      }
      default ->
          screen.say(
              Tone.HEADING,
              Sums.moves(match.question(), thought()).hasNext()
                  ? "A draw: this position has come up three times."
                  : "A draw.");
    }
  }

  private void draw() throws IOException {
    for (String line :
        new Picture(screen.drawsSymbols(), numerals(settings.whole()))
            .of(match.question(), thought())) {
      screen.say(Tone.PICTURE, "  " + line);
    }
    showTotals();
  }

  private void showTotals() throws IOException {
    if (match.question().convention() == Convention.SCORE) {
      Text totals =
          Text.of(
              "You have {}, and the computer has {}.",
              match.total(Player.HUMAN),
              match.total(Player.COMPUTER));
      screen.say(Tone.PLAIN, show(totals));
    }
  }

  private void advise(String words) throws IOException {
    for (String line : AnswerText.wrap(words).lines().toList()) {
      screen.say(Tone.ADVICE, line);
    }
  }

  private String brief(List<Position> parts) {
    return Picture.clip(show(Sums.show(parts)));
  }

  private String show(Text text) {
    return text.show(numerals(settings.whole()));
  }

  private Function<BigInteger, String> numerals(boolean whole) {
    return Numerals.writer(settings.radix(), whole);
  }
}
