package dev.banshan.bench;

import dev.banshan.internal.lang.RuleGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/**
 * Games on lists. {@code speed} times their proofs, and answers with a move on long lists. {@code
 * random} compares what is proved of random games with search, and takes how many (1000) and the
 * first seed (0). With no argument both run.
 */
final class ListsBenchmark implements Benchmark {
  private static final int ENTRIES = 200_000;
  private static final int SECONDS_EACH = 3;
  private static final String NIM = "\n-> (put(a, i, v)) for i in 0..len(a)-1 for v in 0..a[i]-1\n";
  private static final List<String> GAMES =
      List.of(
          "game plain_nim(a[])" + NIM,
          "game misere_nim(a[]) misere" + NIM,
          """
      game staircase_nim(a[])
        -> (put(put(a, i, a[i]-k), i-1, a[i-1]+k)) for i in 1..len(a)-1 for k in 1..a[i]
      """,
          """
      game mock_turtles(a[])
        let turn(s, x) = ([y for y in s if y != x] if x in s else sorted(s + [x]))
        -> (turn(a, x)) for x in a
        -> (turn(turn(a, x), y)) for x in a for y in 0..x-1
        -> (turn(turn(turn(a, x), y), z)) for x in a for y in 0..x-1 for z in 0..y-1
      """);

  @Override
  public boolean run(List<String> arguments) throws IOException, InterruptedException {
    String part = arguments.isEmpty() ? "" : arguments.get(0);
    if (!List.of("", "speed", "random").contains(part)) {
      return Timed.report(part, "not a part", "speed or random", false);
    }
    boolean met = part.equals("random") || speed();
    return (part.equals("speed")
            || ProofsBenchmark.soundness(
                arguments.stream().skip(1).toList(),
                1000,
                seed -> new DeceptiveLists(seed).next(),
                SECONDS_EACH))
        && met;
  }

  private static boolean speed() throws IOException, InterruptedException {
    Path shorter = position(ENTRIES);
    Path longer = position(10 * ENTRIES);
    boolean met = true;
    for (String rules : GAMES) {
      String name = RuleGame.parse("lists.game", rules).signature().name();
      String file = Files.writeString(Timed.scratch(".game"), rules).toString();
      Timed proof = Timed.median(3, new ProcessBuilder(Timed.banshan("discover", file, "--json")));
      met &=
          report(
              "discover " + name,
              proof.seconds(),
              10,
              proof.text().contains("\"status\":\"proved\""));
      Timed one = solve(file, shorter);
      met &=
          report(
              "  solve on %,d entries, less that".formatted(ENTRIES),
              one.seconds() - proof.seconds(),
              2,
              hasMove(one));
      Timed ten = solve(file, longer);
      met &=
          report(
              "  solve on %,d entries, less that".formatted(10 * ENTRIES),
              ten.seconds() - proof.seconds(),
              20,
              hasMove(ten));
    }
    return met;
  }

  /** Rising entries, which are a position of each game. */
  private static Path position(int entries) throws IOException {
    Random random = new Random(1);
    return Files.writeString(
        Timed.scratch(".txt"),
        LongStream.range(0, entries)
            .mapToObj(i -> Long.toString(500 * i + random.nextInt(500)))
            .collect(Collectors.joining(",", "[", "]\n")));
  }

  private static Timed solve(String file, Path position) throws IOException, InterruptedException {
    return Timed.median(
        3,
        new ProcessBuilder(
                Timed.banshan("solve", file, "--batch", "--json", "--moves", "1", "--time", "120"))
            .redirectInput(position.toFile()));
  }

  private static boolean hasMove(Timed run) throws IOException {
    String text = run.text();
    return text.contains("\"status\":\"proved\"") && text.contains("\"moves\":[{");
  }

  private static boolean report(String what, double seconds, int most, boolean right) {
    return Timed.report(
        what,
        right ? "%.2f s".formatted(seconds) : "not answered",
        "at most " + most + " s",
        right && seconds <= most);
  }
}
