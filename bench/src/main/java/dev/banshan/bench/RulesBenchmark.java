package dev.banshan.bench;

import dev.banshan.internal.answer.Goal;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.search.BoxTable;
import dev.banshan.internal.search.FastSearch;
import dev.banshan.internal.work.Budget;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.DoubleStream;

/**
 * Tables from rule files beside hand-written C loops, which it builds with {@code cc -O2}. Times
 * are of whole processes, so ours include starting the JVM, and reading and compiling the rules. A
 * shared machine's speed drifts twofold, so what is compared is timed in turns, and the turn with
 * the median ratio is reported.
 */
final class RulesBenchmark implements Benchmark {
  private static final int RUNS = 5;
  private static final int WARMING_SECONDS = 3;
  private static final Map<String, String> GAMES =
      Map.of(
          "wythoff",
          """
          game wythoff(a, b)
            -> (a-k, b) for k in 1..a
            -> (a, b-k) for k in 1..b
            -> (a-k, b-k) for k in 1..a
          """,
          "squares",
          """
          game squares(n)
            -> (n-k**2) for k in 1..isqrt(n)
          """,
          "chain",
          """
          game chain(n)
            -> (n-1)
            -> (n-2) if n % 7 != 3
          """);

  /** Fills one table, and prints the sum of its values and the bytes a position that it holds. */
  static final class Table {
    private Table() {}

    public static void main(String[] args) {
      List<BoxTable> held = new ArrayList<>();
      double positions = fill(game(args[0]), Integer.parseInt(args[1]), held);
      if (args.length > 2) {
        long with = heapInUse();
        held.clear();
        System.out.println((with - heapInUse()) / positions);
      }
    }

    private static double fill(RuleGame game, int last, List<BoxTable> held) {
      boolean square = game.signature().state().size() == 2;
      long[] corner = square ? new long[] {last, last} : new long[] {last};
      BoxTable table = BoxTable.of(game, List.of(), corner, Goal.GRUNDY, Budget.unlimited());
      long sum = 0;
      for (int a = 0; a <= last; a++) {
        for (int b = 0; b <= (square ? last : 0); b++) {
          sum += square ? table.at(a, b) : table.at(a);
        }
      }
      System.out.println(sum);
      held.add(table);
      return Math.pow(last + 1, corner.length);
    }

    private static long heapInUse() {
      System.gc();
      return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
  }

  /** The seconds of two runs, one straight after the other. */
  private record Turn(double base, double measured) {
    double ratio() {
      return measured / base;
    }
  }

  private static Turn median(List<Turn> turns) {
    return turns.stream()
        .sorted(Comparator.comparingDouble(Turn::ratio))
        .toList()
        .get(turns.size() / 2);
  }

  private static RuleGame game(String name) {
    return RuleGame.parse(name, Objects.requireNonNull(GAMES.get(name)));
  }

  @Override
  public boolean run(List<String> arguments) throws IOException, InterruptedException {
    Path source = Timed.scratch(".c");
    Path loops = Timed.scratch(".exe");
    try (InputStream in = RulesBenchmark.class.getResourceAsStream("rules.c")) {
      Files.write(source, Objects.requireNonNull(in).readAllBytes());
    }
    if (Timed.run(List.of("cc", "-O2", "-o", loops.toString(), source.toString())).status() != 0) {
      return Timed.report("build the C loops", "failed", "cc -O2", false);
    }
    boolean met = besideC(loops, "wythoff", 1_000);
    met &= besideC(loops, "squares", 1_000_000);
    met &= growth("squares", 100_000, Math.pow(10, 1.5));
    met &= growth("squares", 200_000, Math.pow(10, 1.5));
    met &= growth("chain", 1_000_000, 10);
    return met;
  }

  private static ProcessBuilder ours(String... words) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> command =
        new ArrayList<>(
            List.of(
                java,
                "-XX:+UseSerialGC",
                "-XX:MarkSweepDeadRatio=0",
                "-cp",
                System.getProperty("java.class.path"),
                Table.class.getName()));
    command.addAll(List.of(words));
    return new ProcessBuilder(command);
  }

  private static boolean besideC(Path loops, String game, int size)
      throws IOException, InterruptedException {
    String last = String.valueOf(size);
    List<Turn> turns = new ArrayList<>();
    Set<String> sums = new TreeSet<>();
    for (int run = 0; run < RUNS; run++) {
      Timed c = Timed.run(List.of(loops.toString(), game, last));
      Timed rules = Timed.run(ours(game, last));
      turns.add(new Turn(c.seconds(), rules.seconds()));
      sums.addAll(List.of(c.text().strip(), rules.text().strip()));
    }
    Turn turn = median(turns);
    double bytes =
        Double.parseDouble(Timed.run(ours(game, last, "memory")).text().lines().toList().get(1));
    String what = game + " to " + last;
    boolean met =
        Timed.report(
            what + ", sum of values", String.join(" and ", sums), "as in C", sums.size() == 1);
    met &=
        Timed.report(
            "%s, %.2f s against %.2f s in C".formatted(what, turn.measured(), turn.base()),
            "%.2f times".formatted(turn.ratio()),
            "at most 2 times",
            turn.ratio() <= 2);
    met &=
        Timed.report(
            what + ", memory a position",
            "%.2f bytes".formatted(bytes),
            "at most 4 bytes",
            bytes <= 4);
    return met;
  }

  /** Solves one heap and ten times that heap, from the top, as {@code solve} does. */
  private static boolean growth(String name, int heap, double moreMoves) {
    RuleGame game = game(name);
    for (double warmed = 0; warmed < WARMING_SECONDS; ) {
      warmed += seconds(game, heap);
    }
    List<Turn> turns = new ArrayList<>();
    for (int run = 0; run < RUNS; run++) {
      // Repeated to last as long as the large one; a short run alone slips between slow spells.
      double small =
          DoubleStream.generate(() -> seconds(game, heap))
              .limit(Math.round(moreMoves))
              .average()
              .orElseThrow();
      turns.add(new Turn(small, seconds(game, 10L * heap)));
    }
    Turn turn = median(turns);
    return Timed.report(
        "%s at %d and ten times that, %.3f s and %.2f s"
            .formatted(name, heap, turn.base(), turn.measured()),
        "%.1f times".formatted(turn.ratio()),
        "moves: %.1f times, +25%%".formatted(moreMoves),
        turn.ratio() <= 1.25 * moreMoves);
  }

  private static double seconds(RuleGame game, long heap) {
    long began = System.nanoTime();
    Position top = Position.of(game, heap);
    if (new FastSearch(game).analyse(top, Goal.GRUNDY, Budget.unlimited()).isEmpty()) {
      throw new IllegalStateException("the compiled search declined " + top);
    }
    return (System.nanoTime() - began) / 1e9;
  }
}
