package dev.banshan.internal.cli;

import dev.banshan.internal.io.Numerals;
import dev.banshan.internal.survey.Cluster;
import dev.banshan.internal.survey.Codes;
import dev.banshan.internal.survey.LocalRunner;
import dev.banshan.internal.survey.OctalCode;
import dev.banshan.internal.survey.Stop;
import dev.banshan.internal.survey.Survey;
import dev.banshan.internal.survey.TaskRunner;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Language;
import dev.banshan.internal.work.Budget;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "survey",
    header = "Seek the periods of many octal games at once, here or on a Spark cluster.",
    customSynopsis = "banshan survey CODES... --to N --out DIR [OPTIONS]",
    footerHeading = "%nExamples:%n",
    footer = {
      "  banshan survey 'octal:0.???' --to 10^5 --out three-digits",
      "  banshan survey 0.6 0.04 0.06 --to 10^9 --out hard --time 3600",
      "  banshan survey 'octal:0.????' --to 10^6 --out /shared/four --master spark://head:7077",
      "",
      "Run it again to go on where it stopped, or with a larger --to to extend the open games."
    })
final class SurveyCommand implements Subcommand {
  private static final BigInteger LAST_HEAP = BigInteger.TEN.pow(12);
  private static final int ENTRIES_SHOWN = 10;
  private static final int CODES_NAMED = 3;

  @Parameters(
      paramLabel = "CODES",
      description = "Octal codes. ? stands for any digit; quote it, or the shell may take it.")
  private List<String> patterns = new ArrayList<>();

  @Option(
      names = "--to",
      paramLabel = "N",
      description = "The last heap to compute of a game whose period is not proved sooner.")
  private @Nullable String to;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The folder for results.csv, the summary and the checkpoints.")
  private @Nullable String folder;

  @Mixin private final ThreadsOption threads = new ThreadsOption();

  @Option(
      names = "--master",
      paramLabel = "URL",
      description = "Run on Spark. Every executor must see DIR at the same path.")
  private @Nullable String master;

  @Option(names = "--json", description = "Print one JSON object for each game, not the summary.")
  private boolean json;

  @Mixin private final TimeOption time = new TimeOption();

  @Override
  public int run(Console console) throws IOException {
    List<OctalCode> codes = Codes.expand(patterns);
    long lastHeap = lastHeap();
    Path out = out();
    Budget budget = time.unbounded(console);
    Survey.Ending ending;
    Interruption signal = new Interruption(budget);
    try (signal;
        TaskRunner crew = crew(console)) {
      ending = Survey.run(codes, lastHeap, out, crew, budget);
    }
    if (json) {
      ending.results().json(codes, console.out());
    } else {
      console.out().write(ending.results().summary(ENTRIES_SHOWN, Language.ENGLISH));
      console.out().write("\nEvery game is in " + out.resolve("results.csv"));
      console.out().write(" and " + out.resolve("summary.txt") + ".\n");
    }
    console.out().flush();
    explain(ending.unfinished(), console);
    return ending.unfinished().isEmpty() ? Exit.ANSWERED : Exit.UNKNOWN;
  }

  private long lastHeap() {
    if (to == null) {
      throw new BadInput("survey needs --to N, the last heap to compute, such as --to 10^5");
    }
    BigInteger heap = Numerals.parse(to);
    if (heap.signum() < 0 || heap.compareTo(LAST_HEAP) > 0) {
      throw new BadInput("--to must be from 0 to 10^12, not " + Numerals.brief(heap));
    }
    return heap.longValueExact();
  }

  private Path out() {
    if (folder == null || folder.isEmpty()) {
      throw new BadInput("survey needs --out DIR, the folder for its results");
    }
    if (folder.matches("(?s)\\w{2,}://.*")) {
      throw new BadInput("--out takes a path, not a URL; on a cluster, mount a shared folder");
    }
    return Path.of(folder);
  }

  private TaskRunner crew(Console console) {
    if (master == null) {
      return new LocalRunner(threads.count());
    }
    if (threads.given()) {
      throw new BadInput("--threads does not go with --master, which chooses the cores itself");
    }
    return ServiceLoader.load(Cluster.class)
        .findFirst()
        .orElseThrow(
            () ->
                new BadInput(
                    "this copy has no Spark. In a checkout of the source, ./banshan survey --master"
                        + " fetches it; or 'mvn -Pspark package' there builds"
                        + " spark/target/spark/banshan-spark.jar for spark-submit"))
        .runner(master, Language.ENGLISH, notice -> console.err().println("banshan: " + notice));
  }

  /** One line for each reason that games were left unfinished. */
  private static void explain(Map<OctalCode, Stop> unfinished, Console console) {
    Map<String, List<String>> byReason = new TreeMap<>();
    unfinished.forEach(
        (code, why) ->
            byReason
                .computeIfAbsent(why.text().toString(), unused -> new ArrayList<>())
                .add(code.text()));
    byReason.forEach(
        (why, codes) -> {
          int named = Math.min(codes.size(), CODES_NAMED);
          String others = named < codes.size() ? " and " + (codes.size() - named) + " more" : "";
          String games = String.join(", ", codes.subList(0, named)) + others;
          console.err().println("banshan: unfinished: " + games + ": " + why);
        });
  }
}
