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
import dev.banshan.internal.play.Objective;
import dev.banshan.internal.play.Player;
import dev.banshan.internal.search.Sums;
import dev.banshan.internal.text.Text;
import java.io.IOException;
import java.math.BigInteger;
import java.util.List;

/** Tells the human what happens in a match. It changes nothing. */
record Narrator(Screen screen, Settings settings) {
  private static final List<Text> HELP =
      List.of(
          Text.of("cli.narrator.hintBestMove"),
          Text.of("cli.narrator.whyReason"),
          Text.of("cli.narrator.movesFirstMoves"),
          Text.of("cli.narrator.undoTakeBack"),
          Text.of("cli.narrator.swapLetComputer"),
          Text.of("cli.narrator.quitLeaveScoreboard"));

  void say(Tone tone, Text line) throws IOException {
    screen.say(tone, settings.show(line));
  }

  void position(Match match) throws IOException {
    Picture picture = new Picture(screen.drawsSymbols(), settings.numerals(), settings.language());
    for (String line : picture.of(match.question(), settings.moveBudget())) {
      say(Tone.PICTURE, Text.plain("  " + line));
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
    Text words =
        humans
            ? Text.of("cli.narrator.you", move.text())
            : Text.of("cli.narrator.computer", move.text());
    if (isAlone(after, BuiltIn.MOUNTAINS)) {
      BigInteger n = move.to().get(0).number(0);
      words =
          words.then(n.equals(ONE) ? "cli.narrator.mountainLeft" : "cli.narrator.mountainsLeft", n);
    } else if (isAlone(after, BuiltIn.TRIANGLES)) {
      words = words.then("cli.narrator.verticesNumberedAfresh");
    } else if (humans && move.to().size() == 1) {
      // The computer's move is followed by a picture, but the human's is not.
      words = words.then("cli.narrator.leaves", brief(move.to()));
    }
    say(Tone.PLAIN, words);
  }

  void menu(Question question) throws IOException {
    List<Move> menu = Notation.menu(question, settings.moveBudget());
    int shown = Math.min(menu.size(), Notation.LETTERS.length());
    for (int i = 0; i < shown; i++) {
      Move move = menu.get(i);
      String target = question.parts().size() == 1 ? "  ->  " + brief(move.to()) : "";
      say(Tone.PLAIN, Text.symbols("  {}) {}{}", Notation.LETTERS.charAt(i), move.text(), target));
    }
    Text note = Text.of("cli.narrator.letterPlaysMove");
    say(
        Tone.PLAIN,
        Text.symbols(
            "  {}", menu.size() > shown ? note.then("cli.narrator.thereMoreWhich") : note));
  }

  void help(Question question) throws IOException {
    List<Position> parts = question.parts();
    for (Ruleset rules : parts.stream().map(Position::rules).distinct().toList()) {
      explain(rules);
    }
    say(Tone.ADVICE, Objective.of(question));
    if (parts.size() > 1) {
      List<Integer> live = Notation.liveParts(question, settings.moveBudget());
      for (int i : Lazy.take(live.iterator(), Picture.MOST_ROWS)) {
        say(Tone.ADVICE, Text.of("cli.narrator.after", i + 1, Notation.prompt(parts.get(i))));
      }
    }
    for (Text line : HELP) {
      say(Tone.ADVICE, line);
    }
  }

  private void explain(Ruleset rules) throws IOException {
    if (rules instanceof RuleGame file) {
      for (String line : file.source().lines().limit(Picture.MOST_ROWS).toList()) {
        say(Tone.PICTURE, Text.plain("  " + Picture.clip(line.replaceAll("\\p{Cc}", " "))));
      }
    }
    Text how =
        rules instanceof Classic game ? game.description() : Text.of("cli.narrator.typeStateYou");
    say(Tone.ADVICE, Text.of("cli.narrator.howToMove", rules.signature().name(), how));
  }

  void result(Match match, Outcome result) throws IOException {
    if (match.previous().isEmpty()) {
      say(Tone.PLAIN, Text.of("cli.narrator.thereNoMove", brief(match.question().parts())));
    }
    BigInteger payoff = match.payoff(settings.moveBudget());
    if (payoff.signum() != 0) {
      say(
          Tone.PLAIN,
          match.toMove() == Player.HUMAN
              ? Text.of("cli.narrator.gameOverPayoff", payoff)
              : Text.of("cli.narrator.gameOverPayoffComputer", payoff));
    }
    totals(match);
    switch (result) {
      case WIN -> say(Tone.GOOD, Text.of("cli.narrator.youWin"));
      case LOSS -> say(Tone.BAD, Text.of("cli.narrator.computerWins"));
      default ->
          say(
              Tone.HEADING,
              Sums.moves(match.question(), settings.moveBudget()).hasNext()
                  ? Text.of("cli.narrator.drawPositionCome")
                  : Text.of("cli.narrator.draw"));
    }
  }

  private void totals(Match match) throws IOException {
    if (match.question().convention() == Convention.SCORE) {
      Text totals =
          Text.of(
              "cli.narrator.youComputer",
              match.total(Player.HUMAN, settings.moveBudget()),
              match.total(Player.COMPUTER, settings.moveBudget()));
      say(Tone.PLAIN, totals);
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
