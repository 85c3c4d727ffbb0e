package dev.banshan.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Programs that {@code discover --emit} writes, each on one test of 200,000 entries. */
final class EmitBenchmark implements Benchmark {
  private static final int SIZE = 200_000;
  private static final String NIM =
      "game g(a[])\n-> (put(a, i, v)) for i in 0..len(a)-1 for v in 0..a[i]-1\n";

  /**
   * A game with its flags, a test, and the first line of the answer by arithmetic of the
   * benchmark's own.
   */
  private record Problem(
      String name, String rules, List<String> flags, String test, boolean lost) {}

  @Override
  public boolean run(List<String> arguments) throws IOException, InterruptedException {
    boolean met = true;
    for (Problem problem : problems()) {
      Path rules = Files.writeString(Timed.scratch(".game"), problem.rules());
      Path test = Files.writeString(Timed.scratch(".in"), problem.test());
      for (String language : arguments.isEmpty() ? List.of("cpp", "java", "python") : arguments) {
        List<String> command = Timed.banshan("discover", rules.toString(), "--emit", language);
        command.addAll(problem.flags());
        Timed answer =
            Timed.median(
                3,
                new ProcessBuilder(built(language, Timed.run(command).text()))
                    .redirectInput(test.toFile()));
        boolean right =
            answer.status() == 0 && answer.text().startsWith(problem.lost() ? "loss" : "win");
        met &=
            Timed.report(
                problem.name() + ", " + language,
                right ? "%.2f s".formatted(answer.seconds()) : "wrong",
                "under 1 s",
                right && answer.seconds() < 1);
      }
    }
    return met;
  }

  private static List<Problem> problems() {
    Random random = new Random(1);
    long[] heaps = random.longs(1, 1_000_000_000).distinct().limit(SIZE).toArray();
    String row =
        SIZE
            + "\n"
            + Arrays.stream(heaps).mapToObj(Long::toString).collect(Collectors.joining(" "))
            + "\n";
    boolean lost = Arrays.stream(heaps).reduce(0, (a, b) -> a ^ b) == 0;
    int[] parents = IntStream.range(0, SIZE).map(v -> v == 0 ? 0 : random.nextInt(v)).toArray();
    int[] values = new int[SIZE];
    StringBuilder edges = new StringBuilder(SIZE + "\n");
    for (int v = SIZE - 1; v > 0; v--) {
      values[parents[v]] ^= values[v] + 1;
      edges.append(parents[v] + 1).append(' ').append(v + 1).append('\n');
    }
    return List.of(
        new Problem("nim", NIM, List.of(), row, lost),
        new Problem("nim, with the move", NIM, List.of("--print", "move"), row, lost),
        new Problem(
            "distinct heaps, taken whole",
            "game g(a[])\nwhere all(count(a, x) == 1 for x in a)\n-> (remove(a, i)) for i in 0..len(a)-1\n",
            List.of("--guess"),
            row,
            SIZE % 2 == 0),
        new Problem(
            "cutting a tree",
            "game g(p[])\nwhere is_tree(p)\n-> (prune(p, v)) for v in 1..len(p)-1\n",
            List.of("--guess", "--input", "n; p:edges(n)"),
            edges.toString(),
            values[0] == 0));
  }

  /** The command that runs a source text. */
  private static List<String> built(String language, String source)
      throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory("banshan-bench");
    folder.toFile().deleteOnExit();
    Path file = Files.writeString(folder.resolve("Main." + language), source);
    Path made = folder.resolve(language.equals("java") ? "Main.class" : "main");
    file.toFile().deleteOnExit();
    made.toFile().deleteOnExit();
    if (language.equals("python")) {
      return List.of("python3", file.toString());
    }
    boolean java = language.equals("java");
    Timed.run(
        java
            ? List.of("javac", file.toString())
            : List.of("g++", "-O2", "-o", made.toString(), file.toString()));
    return java ? List.of("java", "-cp", folder.toString(), "Main") : List.of(made.toString());
  }
}
