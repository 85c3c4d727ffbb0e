package dev.banshan.internal.play;

import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.games.BuiltIn;
import dev.banshan.internal.lang.Catalogue;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.text.Language;
import dev.banshan.internal.text.Text;
import java.math.BigInteger;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.regex.Pattern;

/**
 * How a game that ships with Banshan is shown to someone who has not met it, in one language.
 *
 * @param summary the rules in one line, in lower case and with no full stop
 * @param description the moves in whole sentences
 * @param example the values of a small position that is no sum, as they are typed
 */
public record Introduction(
    String title, String summary, String description, Optional<String> example) {
  private static final Pattern TRY = Pattern.compile("(?m)Try: banshan solve \\w+ ([^+\\n]+)$");

  /** Empty for a user's own rules, even if they have the name of a game here. */
  public static Optional<Introduction> of(Ruleset rules, Language language) {
    return BuiltIn.of(rules)
        .map(game -> builtIn(game, language))
        .or(
            () ->
                Catalogue.find(rules.signature().name())
                    .filter(rules::equals)
                    .map(game -> catalogued(game, language)));
  }

  private static Introduction builtIn(BuiltIn game, Language language) {
    return new Introduction(
        game.title().show(language),
        game.rules().summary().show(language),
        game.rules().description().show(language),
        Optional.of(game.example()));
  }

  private static Introduction catalogued(RuleGame game, Language language) {
    ResourceBundle words = language.bundle("catalogue");
    String name = game.signature().name();
    String summary = words.getString(name + ".summary");
    return new Introduction(
        words.getString(name + ".title"),
        summary,
        Text.plain(summary).asSentence(language, BigInteger::toString),
        TRY.matcher(game.source()).results().map(found -> found.group(1)).findFirst());
  }
}
