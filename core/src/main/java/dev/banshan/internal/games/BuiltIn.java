package dev.banshan.internal.games;

import dev.banshan.internal.answer.Solver;
import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.text.Text;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The register of built-in games. A game's class is loaded only when its rules are asked for. */
public enum BuiltIn {
  MOUNTAINS("games.mountains.title", "games.mountains.goal", "搬山", "15 3"),
  BASH("games.bash.title", "games.bash.goal", "巴什", "22 3"),
  COUNT("games.count.title", "games.count.goal", "报数", "0 10 100"),
  WYTHOFF("games.wythoff.title", "games.wythoff.goal", "威佐夫", "20 15"),
  FIBONACCI("games.fibonacci.title", "games.fibonacci.goal", "斐波那契", "17"),
  EUCLID("games.euclid.title", "games.euclid.goal", "欧几里得", "17 7"),
  CANDY("games.candy.title", "games.candy.goal", "吃糖果", "9 7"),
  TRIANGLES(
      "games.triangles.title",
      "games.triangles.goal",
      "三角形",
      "[[0,3,7],[0,1,2],[0,2,3],[3,4,5],[3,5,7],[5,6,7],[7,8,9],[0,7,9]]"),
  ENDS("games.ends.title", "games.ends.goal", "取数", "3 9 1 2 7 4 6 2"),
  NIM("games.nim.title", "games.nim.goal", "尼姆", "3 5 7"),
  GRUNDY("games.grundy.title", "games.grundy.goal", "格兰迪", "17");

  /** Words for "game" that commonly follow a Chinese name. */
  private static final List<String> ENDINGS = List.of("", "游戏", "博弈", "博奕");

  private final String id = name().toLowerCase(Locale.ROOT);
  private final String titleKey;
  private final String goalKey;
  private final String chineseName;
  private final String example;

  BuiltIn(String titleKey, String goalKey, String chineseName, String example) {
    this.goalKey = goalKey;
    this.titleKey = titleKey;
    this.example = example;
    this.chineseName = chineseName;
  }

  public static List<BuiltIn> all() {
    return List.of(values());
  }

  /** The game of this name, in any letter case or in Chinese. */
  public static Optional<BuiltIn> find(String name) {
    for (BuiltIn game : values()) {
      if (game.id.equalsIgnoreCase(name)
          || (name.startsWith(game.chineseName)
              && ENDINGS.contains(name.substring(game.chineseName.length())))) {
        return Optional.of(game);
      }
    }
    return Optional.empty();
  }

  /** The game that has these very rules; a rule file of the same name is not it. */
  public static Optional<BuiltIn> of(Ruleset rules) {
    return rules instanceof Classic ? find(rules.signature().name()) : Optional.empty();
  }

  /** The name that users type, and that answers use. */
  public String id() {
    return id;
  }

  public Text title() {
    return Text.of(titleKey);
  }

  /** How it is won, when it is played alone and in its own convention. */
  public Text goal() {
    return Text.of(goalKey);
  }

  public String chineseName() {
    return chineseName;
  }

  /** The values of a small position, as they are typed. */
  public String example() {
    return example;
  }

  /** The plain rules; always the same object. */
  public Classic rules() {
    return switch (this) {
      case MOUNTAINS -> Mountains.MOUNTAINS;
      case BASH -> Bash.RULES;
      case COUNT -> Count.COUNT;
      case WYTHOFF -> Wythoff.RULES;
      case FIBONACCI -> Fibonacci.RULES;
      case EUCLID -> Euclid.RULES;
      case CANDY -> Candy.RULES;
      case TRIANGLES -> Triangles.RULES;
      case ENDS -> Ends.RULES;
      case NIM -> Nim.RULES;
      case GRUNDY -> Grundy.RULES;
    };
  }

  /** The theorem, for positions of {@link #rules}. Threads may share it. */
  public Optional<Solver> theorem() {
    return rules() instanceof Solver solver ? Optional.of(solver) : Optional.empty();
  }

  /** The same game as a rule file, with its values in the same order, if one can say it. */
  public Optional<String> source() {
    try (InputStream in = BuiltIn.class.getResourceAsStream(id + ".game")) {
      return in == null
          ? Optional.empty()
          : Optional.of(new String(in.readAllBytes(), StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
