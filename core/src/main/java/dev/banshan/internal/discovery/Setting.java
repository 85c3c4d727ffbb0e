package dev.banshan.internal.discovery;

import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * What was asked beside the rules when a proof was made.
 *
 * @param misere whether {@code --misere} was given; rules that are misère themselves do not need it
 * @param parameters the fixed parameters by name, as they are typed
 */
public record Setting(boolean misere, Map<String, String> parameters) {
  public static Setting of(Subject subject) {
    Map<String, String> parameters = new LinkedHashMap<>();
    for (Variable parameter : subject.tree().parameters()) {
      Value value = subject.fixed().get(parameter.name());
      if (value != null) {
        parameters.put(parameter.name(), value.toString());
      }
    }
    return new Setting(subject.convention() != subject.tree().convention(), parameters);
  }

  /** The setting that {@link Subject#words} names. Other words are passed over. */
  public static Setting named(String words) {
    boolean misere = false;
    Map<String, String> parameters = new LinkedHashMap<>();
    for (String word : words.split(" ", -1)) {
      misere |= word.equals("--misere");
      int equals = word.indexOf('=');
      if (equals > 0) {
        parameters.put(word.substring(0, equals), word.substring(equals + 1));
      }
    }
    return new Setting(misere, parameters);
  }
}
