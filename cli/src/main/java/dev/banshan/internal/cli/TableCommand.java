package dev.banshan.internal.cli;

import dev.banshan.internal.cli.console.Console;
import dev.banshan.internal.cli.console.Exit;
import dev.banshan.internal.cli.console.Interruption;
import dev.banshan.internal.cli.console.Outputs;
import dev.banshan.internal.cli.option.EncodingOption;
import dev.banshan.internal.cli.option.GameNames;
import dev.banshan.internal.cli.option.GuessOption;
import dev.banshan.internal.cli.option.NumberOptions;
import dev.banshan.internal.cli.option.ThreadsOption;
import dev.banshan.internal.cli.option.TimeOption;
import dev.banshan.internal.game.HeapRules;
import dev.banshan.internal.heap.Checkpoint;
import dev.banshan.internal.heap.GrundyTable;
import dev.banshan.internal.heap.Summary;
import dev.banshan.internal.io.AtomicFile;
import dev.banshan.internal.question.Axis;
import dev.banshan.internal.question.Sheet;
import dev.banshan.internal.report.Plot;
import dev.banshan.internal.report.TableGrid;
import dev.banshan.internal.report.TableLines;
import dev.banshan.internal.report.TableSummary;
import dev.banshan.internal.table.Cell;
import dev.banshan.internal.table.Tabulation;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.io.IOException;
import java.io.Writer;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "table",
    footer = {
      "  banshan table bash 0..50 k=3",
      "  banshan table wythoff 0..20 0..20 --outcomes",
      "  banshan table octal:0.77 0..1000 --format bfile",
      "  banshan table grundy 0..10^5 --plot grundy.png",
      "  banshan table octal:0.6 0..10^8 --summary --checkpoint officers.table"
    })
final class TableCommand implements Subcommand {
  private static final BigInteger MOST_CELLS = BigInteger.TEN.pow(12);

  @Parameters(
      arity = "1..*",
      paramLabel = "GAME VALUE",
      hideParamSyntax = true,
      completionCandidates = GameNames.class,
      descriptionKey = "arguments")
  private List<String> words = new ArrayList<>();

  @Option(names = "--outcomes")
  private boolean outcomes;

  @Option(names = "--misere")
  private boolean misere;

  @Option(names = "--format", paramLabel = "text|csv|bfile")
  private @Nullable String format;

  @Option(names = "--json")
  private boolean json;

  @Option(names = "--summary")
  private boolean summaryOnly;

  @Option(names = "--plot", paramLabel = "FILE.png|svg")
  private @Nullable Path plotFile;

  @Option(names = "--checkpoint", paramLabel = "FILE")
  private @Nullable Path checkpoint;

  @Mixin private final GuessOption guess = new GuessOption();
  @Mixin private final ThreadsOption threads = new ThreadsOption();
  @Mixin private final TimeOption time = new TimeOption();
  @Mixin private final EncodingOption encoding = new EncodingOption();
  @Mixin private final NumberOptions numbers = new NumberOptions();

  private final List<Cell.Sink> sinks = new ArrayList<>();
  private int workers;

  @Override
  public boolean takeBare(List<String> arguments) {
    List<String> rest = new ArrayList<>(arguments);
    boolean summaryAsked = rest.remove("--summary");
    boolean jsonAsked = rest.remove("--json");
    if (rest.isEmpty() || rest.stream().anyMatch(word -> word.startsWith("-"))) {
      return false;
    }
    words = rest;
    summaryOnly = summaryAsked;
    json = jsonAsked;
    return true;
  }

  @Override
  public int run(Console console) throws IOException {
    checkOptions();
    Outputs outputs = new Outputs();
    Optional<Outputs.Output> picture = outputs.claim("--plot", plotFile, Outputs.Kind.PLOT);
    outputs.claim("--checkpoint", checkpoint, Outputs.Kind.CHECKPOINT);
    workers = threads.count();
    Budget budget = time.unbounded(console);
    Sheet sheet =
        new Sheet(encoding.load(words.get(0)), words.subList(1, words.size()), misere, budget);
    Tabulation table = new Tabulation(sheet, outcomes, guess.accepted());
    Optional<HeapRules> rules = table.heapRules(budget);
    if (checkpoint != null && rules.isEmpty()) {
      throw new BadInput(Text.of("cli.tableCommand.checkpointOneRange"));
    }
    TableSummary summary = new TableSummary(table, numbers.radix());
    Plot plot = plotFile == null ? null : Plot.of(table, plotFile);
    // A kernel's table sums itself up much faster than its cells can be passed on.
    boolean atOnce = summaryOnly && rules.isPresent() && !outcomes;
    if (summaryOnly && !atOnce) {
      sinks.add(summary);
    }
    if (plot != null) {
      sinks.add(plot);
    }
    if (!sinks.isEmpty() && table.cells().compareTo(MOST_CELLS) > 0) {
      throw new BadInput(Text.of("cli.tableCommand.plotSummaryTable"));
    }
    if (!summaryOnly && (plot == null || format != null || json)) {
      sinks.add(printer(table, console));
    }
    Optional<GrundyTable> heaps = Optional.empty();
    try {
      if (rules.isPresent()) {
        heaps = Optional.of(heaps(table, rules.get(), console, budget));
      } else {
        table.stream(all(), budget);
      }
    } finally {
      all().end();
    }
    if (plot != null) {
      picture.orElseThrow().write(plot::writeTo);
    }
    if (atOnce) {
      Axis range = sheet.axes().get(0);
      BigInteger first = range.at(table.firstExists(budget) ? 0 : 1);
      summary.acceptAll(Summary.of(heaps.orElseThrow(), first, range.last(), budget));
    }
    if (summaryOnly && json) {
      summary.json(console.out());
    } else if (summaryOnly) {
      if (heaps.isPresent()) {
        heaps.get().seekPeriod(heaps.get().size(), budget);
      }
      summary.text(console.out(), numbers.whole(), console.language(), heaps, budget);
    }
    console.out().flush();
    if (table.guessed() > 0) {
      console.warn(Text.of("cli.tableCommand.theseRestPattern", table.guessed()));
    }
    if (table.unknown() > 0) {
      Text unknown = Text.of("cli.tableCommand.theseNoProved", table.unknown());
      console.warn(guess.accepted() ? unknown : Text.of("report.acceptGuess", unknown));
    }
    return table.unknown() > 0 ? Exit.UNKNOWN : Exit.ANSWERED;
  }

  private void checkOptions() {
    if (format != null && (json || summaryOnly)) {
      throw new BadInput(Text.of("cli.tableCommand.formatCannotGo", json ? "--json" : "--summary"));
    }
  }

  private Cell.Sink printer(Tabulation table, Console console) {
    Writer out = console.out();
    int radix = numbers.radix();
    String layout = format == null ? "text" : format.toLowerCase(Locale.ROOT);
    if (layout.equals("bfile") && (radix != 10 || table.sheet().axes().size() > 1)) {
      throw new BadInput(Text.of("cli.tableCommand.bFileOne"));
    }
    return switch (layout) {
      case "text" ->
          json
              ? new TableLines(table, TableLines.Format.JSON, radix, out)
              : new TableGrid(table, radix, numbers.whole(), console.language(), out);
      case "csv" -> new TableLines(table, TableLines.Format.CSV, radix, out);
      case "bfile" -> new TableLines(table, TableLines.Format.BFILE, radix, out);
      case "json" -> throw new BadInput(Text.of("cli.tableCommand.jsonGiveJson"));
      default ->
          throw new BadInput(Text.of("cli.tableCommand.formatTextCsv", BadInput.excerpt(layout)));
    };
  }

  private GrundyTable heaps(Tabulation table, HeapRules rules, Console console, Budget budget)
      throws IOException {
    if (checkpoint == null) {
      return fill(table, new GrundyTable(rules), console, budget);
    }
    Interruption signal = new Interruption(budget, console);
    try (signal;
        Checkpoint saved = Checkpoint.open(checkpoint, rules, budget)) {
      AtomicFile.sweep(checkpoint);
      return fill(table, saved.table(), console, budget);
    }
  }

  private GrundyTable fill(Tabulation table, GrundyTable heaps, Console console, Budget budget)
      throws IOException {
    heaps.threads(workers);
    try {
      if (sinks.isEmpty()) {
        heaps.cover(table.sheet().axes().get(0).last(), budget);
      } else {
        table.stream(heaps, all(), budget);
      }
      return heaps;
    } catch (OutOfBudget e) {
      all().end();
      console.out().flush();
      if (heaps.period().isEmpty()) {
        console.warn(Text.of("cli.tableCommand.tableStoppedHeaps", heaps.size()));
      }
      throw e;
    }
  }

  private Cell.Sink all() {
    return sinks.size() == 1 ? sinks.get(0) : new Every(sinks);
  }

  private record Every(List<Cell.Sink> sinks) implements Cell.Sink {
    @Override
    public void accept(@Nullable Cell cell) throws IOException {
      for (Cell.Sink sink : sinks) {
        sink.accept(cell);
      }
    }

    @Override
    public void pause() throws IOException {
      for (Cell.Sink sink : sinks) {
        sink.pause();
      }
    }

    @Override
    public void end() throws IOException {
      for (Cell.Sink sink : sinks) {
        sink.end();
      }
    }
  }
}
