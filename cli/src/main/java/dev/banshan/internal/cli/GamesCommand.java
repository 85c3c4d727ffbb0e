package dev.banshan.internal.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.banshan.internal.cli.console.Console;
import dev.banshan.internal.cli.console.Exit;
import dev.banshan.internal.cli.option.EncodingOption;
import dev.banshan.internal.cli.option.GameNames;
import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.games.BuiltIn;
import dev.banshan.internal.lang.Catalogue;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.play.Introduction;
import dev.banshan.internal.question.Binding;
import dev.banshan.internal.question.Games;
import dev.banshan.internal.report.Json;
import dev.banshan.internal.text.Columns;
import dev.banshan.internal.text.Language;
import dev.banshan.internal.text.Text;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "games",
    footer = {"  banshan games", "  banshan games kayles > my.game"})
final class GamesCommand implements Subcommand {
  private static final int HEAD_WIDTH = 24;

  @Parameters(
      arity = "0..1",
      paramLabel = "GAME",
      completionCandidates = GameNames.class,
      descriptionKey = "arguments")
  private @Nullable String name;

  @Option(names = "--json")
  private boolean json;

  @Mixin private final EncodingOption encoding = new EncodingOption();

  @Override
  public int run(Console console) throws IOException {
    Writer out = console.out();
    if (json) {
      for (String word : name == null ? Games.names() : List.of(name)) {
        Ruleset rules = encoding.load(word);
        Json.line(out, fields -> describe(fields, rules, console.dataLanguage()));
      }
    } else if (name == null) {
      list(console);
    } else {
      out.write(rules(encoding.load(name), console.language()));
    }
    return Exit.ANSWERED;
  }

  private static void list(Console console) throws IOException {
    console.say(Text.of("cli.gamesCommand.built"));
    for (BuiltIn game : BuiltIn.all()) {
      console.out().write(row(game.rules(), console.language()));
    }
    console.say(Text.EMPTY);
    console.say(Text.of("cli.gamesCommand.fromRuleFiles"));
    for (String word : Catalogue.names()) {
      console.out().write(row(Games.named(word), console.language()));
    }
    console.say(Text.EMPTY);
    console.say(Text.of("cli.gamesCommand.alsoOctalCode"));
    console.say(Text.of("cli.gamesCommand.banshanGamesName"));
  }

  private static String row(Ruleset rules, Language language) {
    String summary = Introduction.of(rules, language).orElseThrow().summary();
    String head =
        Text.symbols("  {} {}", rules.signature().name(), Binding.usage(rules.signature()))
            .show(language);
    return (Columns.width(head) < HEAD_WIDTH
            ? Columns.pad(head, HEAD_WIDTH)
            : head + "\n" + " ".repeat(HEAD_WIDTH))
        + summary
        + "\n";
  }

  /** A rule file, so that the output can be saved and changed; a built-in's words are comments. */
  private static String rules(Ruleset rules, Language language) {
    String source = Games.ruleGame(rules).map(file -> file.source().strip() + "\n").orElse("");
    Optional<BuiltIn> builtIn = BuiltIn.of(rules);
    if (builtIn.isEmpty()) {
      return source;
    }
    BuiltIn game = builtIn.get();
    Text about =
        Text.of(
            "cli.gamesCommand.about",
            game.title(),
            game.chineseName(),
            game.rules().description().then(game.goal()));
    Text example = Text.of("cli.gamesCommand.tryBanshanSolve", game.id(), game.example());
    String head =
        Columns.wrap(about.show(language))
            + example.show(language)
            + "\n"
            + (source.isEmpty()
                ? Text.of("cli.gamesCommand.noRuleFile").show(language) + "\n"
                : "");
    return head.replaceAll("(?m)^", "# ") + source.replaceFirst("^(#.*\\n)+", "");
  }

  private static void describe(JsonGenerator json, Ruleset rules, Language language)
      throws IOException {
    json.writeStringField("game", rules.signature().name());
    json.writeStringField("values", Binding.usage(rules.signature()).show(language));
    Optional<Introduction> about = Introduction.of(rules, language);
    if (about.isPresent()) {
      json.writeStringField("summary", about.get().summary());
    }
    Optional<RuleGame> file = Games.ruleGame(rules);
    if (file.isPresent()) {
      json.writeStringField("rules", file.get().source());
    }
  }
}
