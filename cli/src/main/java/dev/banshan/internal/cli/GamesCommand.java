package dev.banshan.internal.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.games.BuiltIn;
import dev.banshan.internal.lang.Catalogue;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.play.Introduction;
import dev.banshan.internal.question.Binding;
import dev.banshan.internal.question.Games;
import dev.banshan.internal.report.AnswerText;
import dev.banshan.internal.report.Json;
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
    header = "List the games, or show one's rules.",
    footerHeading = "%nExamples:%n",
    footer = {"  banshan games", "  banshan games kayles > my.game"})
final class GamesCommand implements Subcommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "GAME",
      completionCandidates = GameNames.class,
      description = "The game to show.")
  private @Nullable String name;

  @Option(names = "--json", description = "Print one JSON object a game.")
  private boolean json;

  @Mixin private final EncodingOption encoding = new EncodingOption();

  @Override
  public int run(Console console) throws IOException {
    Writer out = console.out();
    if (json) {
      for (String word : name == null ? Games.names() : List.of(name)) {
        Ruleset rules = encoding.load(word);
        Json.line(out, fields -> describe(fields, rules));
      }
    } else if (name == null) {
      list(out);
    } else {
      out.write(rules(encoding.load(name)));
    }
    return Exit.ANSWERED;
  }

  private static void list(Writer out) throws IOException {
    out.write("Built in:\n");
    for (BuiltIn game : BuiltIn.all()) {
      out.write(row(game.rules()));
    }
    out.write("\nFrom rule files:\n");
    for (String word : Catalogue.names()) {
      out.write(row(Games.named(word)));
    }
    out.write(
        "\nAlso octal:CODE (octal:0.77), subtract:LIST (subtract:1,3,4) and any .game file.\n");
    out.write("'banshan games NAME' shows a game's rules.\n");
  }

  private static String row(Ruleset rules) {
    String summary = Introduction.of(rules).orElseThrow().summary();
    String head = rules.signature().name() + " " + Binding.usage(rules.signature());
    return "  %-22s%s%s\n"
        .formatted(head, head.length() < 22 ? "" : "\n" + " ".repeat(24), summary);
  }

  /** A rule file, so that the output can be saved and changed; a built-in's words are comments. */
  private static String rules(Ruleset rules) {
    String source = Games.ruleGame(rules).map(file -> file.source().strip() + "\n").orElse("");
    Optional<BuiltIn> builtIn = BuiltIn.of(rules);
    if (builtIn.isEmpty()) {
      return source;
    }
    BuiltIn game = builtIn.get();
    String title = game.title() + " (" + game.chineseName() + "). ";
    return AnswerText.wrap(title + game.rules().description()).replaceAll("(?m)^", "# ")
        + "# Try: banshan solve %s %s\n".formatted(game.id(), game.example())
        + (source.isEmpty()
            ? "# No rule file can say this game.\n"
            : source.replaceFirst("^(#.*\\n)+", ""));
  }

  private static void describe(JsonGenerator json, Ruleset rules) throws IOException {
    json.writeStringField("game", rules.signature().name());
    json.writeStringField("values", Binding.usage(rules.signature()).toString());
    Optional<Introduction> about = Introduction.of(rules);
    if (about.isPresent()) {
      json.writeStringField("summary", about.get().summary());
    }
    Optional<RuleGame> file = Games.ruleGame(rules);
    if (file.isPresent()) {
      json.writeStringField("rules", file.get().source());
    }
  }
}
