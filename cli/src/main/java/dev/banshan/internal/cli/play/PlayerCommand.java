package dev.banshan.internal.cli.play;

import dev.banshan.internal.text.Language;
import dev.banshan.internal.text.Text;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What a player may type in place of a move. Its name in any language will do. */
enum PlayerCommand {
  HINT("cli.playerCommand.hint"),
  WHY("cli.playerCommand.why"),
  MOVES("cli.playerCommand.moves"),
  UNDO("cli.playerCommand.undo"),
  SWAP("cli.playerCommand.swap"),
  HELP("cli.playerCommand.help"),
  QUIT("cli.playerCommand.quit");

  private final String key;

  PlayerCommand(String key) {
    this.key = key;
  }

  static Optional<PlayerCommand> typed(String entry) {
    String word = entry.toLowerCase(Locale.ROOT);
    return switch (word) {
      case "?" -> Optional.of(HELP);
      case "q", "exit" -> Optional.of(QUIT);
      case "为什么" -> Optional.of(WHY);
      default ->
          Stream.of(values()).filter(command -> command.names().anyMatch(word::equals)).findFirst();
    };
  }

  static List<Text> words() {
    return Stream.of(values()).map(command -> Text.of(command.key)).toList();
  }

  static List<String> allNames() {
    return Stream.of(values()).flatMap(PlayerCommand::names).toList();
  }

  private Stream<String> names() {
    return Stream.of(Language.values()).map(Text.of(key)::show);
  }
}
