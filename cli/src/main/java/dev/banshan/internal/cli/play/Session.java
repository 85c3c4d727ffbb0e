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
import dev.banshan.internal.text.BadInput;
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
  private static final Set<String> YES = Set.of("y", "yes", "是");
  private static final Set<String> NO = Set.of("n", "no", "否");

  private final Screen screen;
  private final Settings settings;
  private final Questions questions;
  private final Ruleset rules;
  private final Opponent opponent = new Opponent(new Engine());
  private final List<Outcome> results = new ArrayList<>();

  public Session(Screen screen, Settings settings, Questions questions, Ruleset rules) {
    this.screen = screen;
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
        screen.say(Tone.PLAIN, "");
        screen.say(Tone.HEADING, "Game " + (results.size() + 1));
        Optional<Outcome> result = new Dialogue(screen, settings, opponent, next).play();
        if (result.isEmpty()) {
          break;
        }
        results.add(result.get());
        screen.say(
            Tone.PLAIN,
            "Score: you " + count(Outcome.WIN) + ", computer " + count(Outcome.LOSS) + ".");
        next = again(opening == null && mountains() ? null : next);
      }
    } finally {
      screen.say(Tone.HEADING, scoreboard());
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
      screen.say(Tone.HEADING, aim(game));
    }
    if (settings.misere()) {
      screen.say(Tone.HEADING, "This is misère play: here whoever makes the last move loses.");
    }
    screen.say(
        Tone.PLAIN, "On your turn you can also type " + String.join(", ", Dialogue.COMMANDS) + ".");
  }

  private String aim(Ruleset game) {
    Optional<Introduction> about = Introduction.of(game);
    String head = about.map(it -> it.title() + ": " + it.summary()).orElse(game.signature().name());
    if (game instanceof Classic) {
      return head + ".";
    }
    if (game.endsOutright()) {
      return head + ". Type help to see how it is won.";
    }
    return head
        + switch (settings.misere() ? Convention.MISERE : game.convention()) {
          case NORMAL -> ". Whoever cannot move loses.";
          case MISERE -> ". Whoever cannot move wins.";
          case SCORE -> ". The larger total wins.";
        };
  }

  private int count(Outcome result) {
    return Collections.frequency(results, result);
  }

  private String scoreboard() {
    int draws = count(Outcome.DRAW);
    return "Games: %s. You: %s. Computer: %s.%s"
        .formatted(
            results.size(),
            count(Outcome.WIN),
            count(Outcome.LOSS),
            draws == 0 ? "" : " Draws: " + draws + ".");
  }

  /** The next game, or null to stop. A yes replays the given position, or with none asks afresh. */
  private @Nullable Question again(@Nullable Question same) throws IOException {
    while (true) {
      String entry =
          ask("Play again (y, n, or " + (same == null ? "the next n" : "a new position") + ")?");
      if (entry == null) {
        return null;
      }
      if (YES.contains(entry.toLowerCase(Locale.ROOT))) {
        return same == null ? choose(null) : same;
      }
      if (!entry.matches("\\p{L}+")) {
        return choose(entry);
      }
      screen.say(Tone.BAD, "Type y to go on, or n to stop.");
    }
  }

  /** Asks for a position until one is given, beginning with what is typed already; null stops. */
  private @Nullable Question choose(@Nullable String typed) throws IOException {
    String example =
        Introduction.of(rules).flatMap(Introduction::example).map("; such as "::concat).orElse("");
    String prompt =
        mountains()
            ? "How many mountains, n (0 to stop)?"
            : "Which position (" + Binding.usage(rules.signature()) + example + ")?";
    for (String entry = typed == null ? ask(prompt) : typed; entry != null; entry = ask(prompt)) {
      try {
        if (entry.equals("0") && !mountains()) {
          return null;
        }
        return mountains() && !entry.matches(".*[ ,].*")
            ? mountainRange(Numerals.parse(entry, settings.all()::check))
            : questions.read(rules, entry, settings.misere(), settings.all());
      } catch (BadInput e) {
        screen.say(Tone.BAD, "That will not do: " + e.getMessage() + ".");
      }
    }
    return null;
  }

  private @Nullable Question mountainRange(BigInteger n) throws IOException {
    if (n.signum() < 0) {
      throw new BadInput("n must be at least 1");
    }
    String range = "1 to " + Numerals.brief(n);
    String prompt = "How many at most in one move, k (" + range + ")?";
    for (String entry = n.signum() == 0 ? null : ask(prompt); entry != null; entry = ask(prompt)) {
      try {
        BigInteger k = Numerals.parse(entry, settings.all()::check);
        if (k.signum() <= 0 || k.compareTo(n) > 0) {
          throw new BadInput("k must be from " + range);
        }
        return Question.of(new Position(rules, List.of(Value.of(n), Value.of(k))));
      } catch (BadInput e) {
        screen.say(Tone.BAD, "That will not do: " + e.getMessage() + ".");
      }
    }
    return null;
  }

  /** An entry between games, or null if the player wants no more. */
  private @Nullable String ask(String prompt) throws IOException {
    String entry = screen.entry(prompt);
    return entry == null || NO.contains(entry.toLowerCase(Locale.ROOT)) ? null : entry;
  }
}
