package dev.banshan.bench;

import dev.banshan.internal.answer.Status;
import dev.banshan.internal.work.Budget;
import java.io.IOException;
import java.util.List;
import java.util.function.LongFunction;

/**
 * Times the proofs of the classic games from their rule files, then compares what is proved of
 * random games with search. Arguments: how many random games (2000), and the first seed (0).
 */
final class ProofsBenchmark implements Benchmark {
  private static final double MOST_SECONDS = 5;

  @Override
  public boolean run(List<String> arguments) throws IOException, InterruptedException {
    boolean met = true;
    for (String game : List.of("mountains", "bash", "wythoff", "fibonacci", "euclid", "candy")) {
      Timed run = Timed.median(3, new ProcessBuilder(Timed.banshan("discover", game, "--json")));
      boolean proved = run.text().contains("\"status\":\"proved\"");
      String figure = proved ? "%.2f s".formatted(run.seconds()) : "not proved";
      met &=
          Timed.report(
              "discover " + game,
              figure,
              "proved within 5 s",
              proved && run.seconds() <= MOST_SECONDS);
    }
    return soundness(arguments, 2000, seed -> new DeceptiveGames(seed).next(), 1) && met;
  }

  /** Puts random games through discovery, given how many and the first seed, or so many from 0. */
  static boolean soundness(
      List<String> arguments, int usual, LongFunction<String> rules, int seconds) {
    int games = arguments.isEmpty() ? usual : Integer.parseInt(arguments.get(0));
    long firstSeed = arguments.size() < 2 ? 0 : Long.parseLong(arguments.get(1));
    int proved = 0;
    int wrong = 0;
    long compared = 0;
    for (long seed = firstSeed; seed < firstSeed + games; seed++) {
      Trial trial = Trial.of(rules.apply(seed), seconds * Budget.SECOND);
      proved += trial.status() == Status.PROVED ? 1 : 0;
      wrong += trial.faults().size();
      compared += trial.compared();
      trial.faults().forEach(System.out::println);
    }
    System.out.printf(
        "%d of %d random games proved with the steps of %d s each%n", proved, games, seconds);
    String what = "claims contradicted by search, on %,d positions".formatted(compared);
    return Timed.report(what, "" + wrong, "0", wrong == 0);
  }
}
