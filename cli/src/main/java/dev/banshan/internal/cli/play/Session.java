package dev.banshan.internal.cli.play;

import dev.banshan.internal.cli.play.Screen.Tone;
import dev.banshan.internal.engine.Engine;
import dev.banshan.internal.game.Convention;
import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Question;
import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.games.BuiltIn;
import dev.banshan.internal.games.Classic;
import dev.banshan.internal.io.Numerals;
import dev.banshan.internal.play.Introduction;
import dev.banshan.internal.play.Opponent;
import dev.banshan.internal.question.Binding;
import dev.banshan.internal.question.Questions;
import dev.banshan.internal.question.Rows;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Numbered games one after another: choosing each position, and the scoreboard. */
public final class Session {
  private static final Set<String> YES = Set.of("y", "yes", "是", "是的", "好", "好的", "要", "继续");
  private static final Set<String> NO = Set.of("n", "no", "否", "不", "不要", "不了", "不玩了");

  private final Screen screen;
  private final Narrator narrator;
  private final Settings settings;
  private final Questions questions;
  private final Ruleset rules;
  private final Opponent opponent = new Opponent(new Engine());
  private final List<Outcome> results = new ArrayList<>();

  public Session(Screen screen, Settings settings, Questions questions, Ruleset rules) {
    this.screen = screen;
    this.narrator = new Narrator(screen, settings);
    this.settings = settings;
    this.questions = questions;
    this.rules = rules;
  }

  /** Plays until the player leaves. With no opening, each game's position is asked for. */
  public void run(@Nullable Question opening) throws IOException {
    try {
      introduce(opening);
      Question next = opening == null ? choose(null) : opening;
      while (next != null) {
        narrator.say(Tone.PLAIN, Text.EMPTY);
        narrator.say(Tone.HEADING, Text.of("cli.session.game", results.size() + 1));
        Optional<Outcome> result = new Dialogue(screen, settings, opponent, next).play();
        if (result.isEmpty()) {
          break;
        }
        results.add(result.get());
        narrator.say(
            Tone.PLAIN,
            Text.of("cli.session.scoreYouComputer", count(Outcome.WIN), count(Outcome.LOSS)));
        next = again(opening == null && mountains() ? null : next);
      }
    } finally {
      narrator.say(Tone.HEADING, scoreboard());
    }
  }

  private boolean mountains() {
    return rules.equals(BuiltIn.MOUNTAINS.rules());
  }

  private void introduce(@Nullable Question opening) throws IOException {
    List<Ruleset> games =
        opening == null
            ? List.of(rules)
            : opening.parts().stream().map(Position::rules).distinct().toList();
    for (Ruleset game : games) {
      narrator.say(Tone.HEADING, aim(game));
    }
    if (settings.misere()) {
      narrator.say(Tone.HEADING, Text.of("cli.session.miserePlayHere"));
    }
    narrator.say(
        Tone.PLAIN,
        Text.of("cli.session.yourTurnYou", Text.list("report.comma", PlayerCommand.words())));
  }

  private Text aim(Ruleset game) {
    Text head =
        Introduction.of(game, settings.language())
            .map(it -> Text.of("cli.session.about", it.title(), it.summary()))
            .orElse(Text.of("text.sentence", game.signature().name()));
    if (game instanceof Classic) {
      return head;
    }
    if (game.endsOutright()) {
      return head.then("cli.session.typeHelpSee");
    }
    return switch (settings.misere() ? Convention.MISERE : game.convention()) {
      case NORMAL -> head.then("cli.session.whoeverCannotMove");
      case MISERE -> head.then("cli.session.whoeverCannotMoveWins");
      case SCORE -> head.then("cli.session.largerTotalWins");
    };
  }

  private int count(Outcome result) {
    return Collections.frequency(results, result);
  }

  private Text scoreboard() {
    int draws = count(Outcome.DRAW);
    Text wins =
        Text.of(
            "cli.session.gamesYouComputer",
            results.size(),
            count(Outcome.WIN),
            count(Outcome.LOSS));
    return draws == 0 ? wins : wins.then("cli.session.draws", draws);
  }

  /** The next game, or null to stop. A yes replays the given position, or with none asks afresh. */
  private @Nullable Question again(@Nullable Question same) throws IOException {
    while (true) {
      String entry =
          ask(
              same == null
                  ? Text.of("cli.session.playAgainY")
                  : Text.of("cli.session.playAgainYN"));
      if (entry == null) {
        return null;
      }
      if (YES.contains(entry.toLowerCase(Locale.ROOT))) {
        return same == null ? choose(null) : same;
      }
      if (!entry.matches("\\p{L}+") || Rows.isRow(rules.signature(), entry)) {
        return choose(entry);
      }
      narrator.say(Tone.BAD, Text.of("cli.session.typeYGo"));
    }
  }

  /** Asks for a position until one is given, beginning with what is typed already; null stops. */
  private @Nullable Question choose(@Nullable String typed) throws IOException {
    Optional<String> example =
        Introduction.of(rules, settings.language()).flatMap(Introduction::example);
    Text usage = Binding.usage(rules.signature());
    Text prompt =
        mountains()
            ? Text.of("cli.session.howManyMountains")
            : example.isPresent()
                ? Text.of("cli.session.whichPositionSuch", usage, example.get())
                : Text.of("cli.session.whichPosition", usage);
    for (String entry = typed == null ? ask(prompt) : typed; entry != null; entry = ask(prompt)) {
      try {
        if (entry.equals("0") && !mountains()) {
          return null;
        }
        return mountains() && !entry.matches(".*[ ,].*")
            ? askLimit(Numerals.parse(entry, settings.all()::check))
            : questions.read(rules, entry, settings.misere(), settings.all());
      } catch (BadInput e) {
        narrator.say(Tone.BAD, Text.of("cli.session.willNotDo", e.text()));
      }
    }
    return null;
  }

  private @Nullable Question askLimit(BigInteger n) throws IOException {
    if (n.signum() < 0) {
      throw new BadInput(Text.of("cli.session.nMustLeast"));
    }
    Text prompt = Text.of("cli.session.howManyMost", Numerals.brief(n));
    for (String entry = n.signum() == 0 ? null : ask(prompt); entry != null; entry = ask(prompt)) {
      try {
        BigInteger k = Numerals.parse(entry, settings.all()::check);
        if (k.signum() <= 0 || k.compareTo(n) > 0) {
          throw new BadInput(Text.of("cli.session.kMustFrom", Numerals.brief(n)));
        }
        return Question.of(new Position(rules, List.of(Value.of(n), Value.of(k))));
      } catch (BadInput e) {
        narrator.say(Tone.BAD, Text.of("cli.session.willNotDo", e.text()));
      }
    }
    return null;
  }

  /** An entry between games, or null if the player wants no more. */
  private @Nullable String ask(Text prompt) throws IOException {
    String entry = screen.entry(settings.show(prompt));
    return entry == null || NO.contains(entry.toLowerCase(Locale.ROOT)) ? null : entry;
  }
}
