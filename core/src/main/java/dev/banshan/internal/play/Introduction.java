package dev.banshan.internal.play;

import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.games.BuiltIn;
import dev.banshan.internal.lang.Catalogue;
import dev.banshan.internal.lang.RuleGame;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How a game that ships with Banshan is shown to someone who has not met it, in English.
 *
 * @param summary the rules in one line, in lower case and with no full stop
 * @param description the rules in whole sentences
 * @param example the values of a small position that is no sum, as they are typed
 */
public record Introduction(
    String title, String summary, String description, Optional<String> example) {
  /** A catalogue's line reads "Kayles: knock down one pin of a row, or two neighbours." */
  private static final Pattern HEAD = Pattern.compile("(.+?): (.+)\\.");

  private static final Pattern TRY = Pattern.compile("(?m)Try: banshan solve \\w+ ([^+\\n]+)$");

  /** Empty for a user's own rules, even if they have the name of a game here. */
  public static Optional<Introduction> of(Ruleset rules) {
    return BuiltIn.of(rules)
        .map(Introduction::builtIn)
        .or(
            () ->
                Catalogue.find(rules.signature().name())
                    .filter(rules::equals)
                    .flatMap(Introduction::catalogued));
  }

  private static Introduction builtIn(BuiltIn game) {
    return new Introduction(
        game.title().toString(),
        game.rules().summary().toString(),
        game.rules().description().toString(),
        Optional.of(game.example()));
  }

  private static Optional<Introduction> catalogued(RuleGame game) {
    Matcher head = HEAD.matcher(Catalogue.summary(game.signature().name()));
    if (!head.matches()) {
      return Optional.empty();
    }
    String summary = head.group(2);
    return Optional.of(
        new Introduction(
            head.group(1),
            summary,
            Character.toUpperCase(summary.charAt(0)) + summary.substring(1) + ".",
            TRY.matcher(game.source()).results().map(found -> found.group(1)).findFirst()));
  }
}
