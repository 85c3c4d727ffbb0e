package dev.banshan.internal.cli.play;

import static java.math.BigInteger.ONE;

import dev.banshan.internal.cli.play.Screen.Tone;
import dev.banshan.internal.game.Convention;
import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Question;
import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.games.BuiltIn;
import dev.banshan.internal.games.Classic;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.play.Match;
import dev.banshan.internal.play.Notation;
import dev.banshan.internal.play.Player;
import dev.banshan.internal.search.Sums;
import dev.banshan.internal.text.Text;
import java.io.IOException;
import java.math.BigInteger;
import java.util.List;

/** Tells the human what happens in a match. It changes nothing. */
record Narrator(Screen screen, Settings settings) {
  private static final List<String> HELP =
      List.of(
          "hint   a best move",
          "why    the reason for it",
          "moves  the first moves, each with a letter that plays it",
          "undo   take back your last move",
          "swap   let the computer start",
          "quit   leave, with the scoreboard");

  void position(Match match) throws IOException {
    Picture picture = new Picture(screen.drawsSymbols(), settings.numerals());
    for (String line : picture.of(match.question(), settings.thought())) {
      screen.say(Tone.PICTURE, "  " + line);
    }
    totals(match);
  }

  /** Otherwise the computer's move would name parts or vertices by numbers never shown. */
  void positionIfRenumbered(Match match) throws IOException {
    int parts = match.question().parts().size();
    if (isAlone(match, BuiltIn.TRIANGLES)
        || match.previous().map(before -> before.question().parts().size() != parts).orElse(true)) {
      position(match);
    }
  }

  void move(Move move, Match after) throws IOException {
    boolean humans = after.toMove() == Player.COMPUTER;
    Text words = Text.symbols("{}: {}.", humans ? "You" : "Computer", move.text());
    if (isAlone(after, BuiltIn.MOUNTAINS)) {
      BigInteger n = move.to().get(0).number(0);
      words = words.then(n.equals(ONE) ? "{} mountain left." : "{} mountains left.", n);
    } else if (isAlone(after, BuiltIn.TRIANGLES)) {
      words = words.then("The vertices are numbered afresh.");
    } else if (humans && move.to().size() == 1) {
      // The computer's move is followed by a picture, but the human's is not.
      words = words.then("That leaves {}.", brief(move.to()));
    }
    screen.say(Tone.PLAIN, settings.show(words));
  }

  void menu(Question question) throws IOException {
    List<Move> menu = Notation.menu(question, settings.thought());
    int shown = Math.min(menu.size(), Notation.LETTERS.length());
    for (int i = 0; i < shown; i++) {
      Move move = menu.get(i);
      String target = question.parts().size() == 1 ? "  ->  " + brief(move.to()) : "";
      screen.say(
          Tone.PLAIN,
          "  " + Notation.LETTERS.charAt(i) + ") " + settings.show(move.text()) + target);
    }
    screen.say(
        Tone.PLAIN,
        "  A letter plays its move."
            + (menu.size() > shown ? " There are more, which you can type out." : ""));
  }

  void help(Question question) throws IOException {
    List<Position> parts = question.parts();
    for (Ruleset rules : parts.stream().map(Position::rules).distinct().toList()) {
      explain(rules);
    }
    if (parts.size() > 1) {
      List<Integer> live = Notation.liveParts(question, settings.thought());
      for (int i : Lazy.take(live.iterator(), Picture.MOST_ROWS)) {
        screen.say(
            Tone.ADVICE, "After " + (i + 1) + ": " + settings.show(Notation.prompt(parts.get(i))));
      }
    }
    for (String line : HELP) {
      screen.say(Tone.ADVICE, line);
    }
  }

  private void explain(Ruleset rules) throws IOException {
    if (rules instanceof RuleGame file) {
      for (String line : file.source().lines().limit(Picture.MOST_ROWS).toList()) {
        screen.say(Tone.PICTURE, "  " + Picture.clip(line.replaceAll("\\p{Cc}", " ")));
      }
    }
    String how =
        rules instanceof Classic game
            ? game.description().toString()
            : "type the state that you leave, with ' + ' between parts, or () for nothing.";
    screen.say(Tone.ADVICE, rules.signature().name() + ": " + how);
  }

  void result(Match match, Outcome result) throws IOException {
    if (match.previous().isEmpty()) {
      screen.say(Tone.PLAIN, "There is no move at " + brief(match.question().parts()) + ".");
    }
    totals(match);
    switch (result) {
      case WIN -> screen.say(Tone.GOOD, "You win!");
      case LOSS -> screen.say(Tone.BAD, "The computer wins.");
      default ->
          screen.say(
              Tone.HEADING,
              Sums.moves(match.question(), settings.thought()).hasNext()
                  ? "A draw: this position has come up three times."
                  : "A draw.");
    }
  }

  private void totals(Match match) throws IOException {
    if (match.question().convention() == Convention.SCORE) {
      Text totals =
          Text.of(
              "You have {}, and the computer has {}.",
              match.total(Player.HUMAN),
              match.total(Player.COMPUTER));
      screen.say(Tone.PLAIN, settings.show(totals));
    }
  }

  private static boolean isAlone(Match match, BuiltIn game) {
    List<Position> parts = match.question().parts();
    return parts.size() == 1 && parts.get(0).rules().equals(game.rules());
  }

  private String brief(List<Position> parts) {
    return Picture.clip(settings.show(Sums.show(parts)));
  }
}
