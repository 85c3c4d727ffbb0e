package dev.banshan.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;

/** Wrong solutions of nim, each of which {@code check} must refute at its smallest failing list. */
final class ShrinkBenchmark implements Benchmark {
  private static final String PROGRAM =
      """
      for _ in range(int(input())):
          input()
          a, x = list(map(int, input().split())), 0
          for h in %s: x ^= h
          print('win' if x else 'loss')
      """;

  /** A fault, the heaps that a program with it takes for {@code a}, and where it first fails. */
  private record Slip(String name, String heaps, String smallest) {}

  private static final List<Slip> SLIPS =
      List.of(
          new Slip("32-bit entries", "[h % 2**32 for h in a]", "4294967296"),
          new Slip("a set of heaps", "set(a)", "1,1"),
          new Slip("a bound of 123456789", "[h * (h <= 123456789) for h in a]", "123456790"),
          new Slip(
              "an array of 3005",
              "a if len(a) <= 3005 else None",
              String.join(",", Collections.nCopies(3006, "1"))));

  @Override
  public boolean run(List<String> arguments) throws IOException, InterruptedException {
    boolean met = true;
    for (Slip slip : SLIPS) {
      Path program = Files.writeString(Timed.scratch(".py"), PROGRAM.formatted(slip.heaps()));
      List<String> command =
          Timed.banshan("check", "nim", "--program", "python3 '" + program + "'");
      command.addAll(
          List.of("--input", "n; heaps[n]", "--tests", "--min", "1", "--max", "10^18", "--json"));
      Timed run = Timed.run(command);
      boolean smallest = run.text().contains("\"at\":[\"[" + slip.smallest() + "]\"]");
      String figure = smallest ? "%.2f s".formatted(run.seconds()) : "not the smallest";
      met &= Timed.report("nim with " + slip.name(), figure, "the smallest list", smallest);
    }
    return met;
  }
}
