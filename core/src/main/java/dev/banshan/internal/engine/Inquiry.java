package dev.banshan.internal.engine;

import dev.banshan.internal.game.Budget;
import dev.banshan.internal.game.OutOfBudget;
import dev.banshan.internal.math.BadInput;
import dev.banshan.internal.pattern.Claim;
import dev.banshan.internal.pattern.Corrections;
import dev.banshan.internal.pattern.Finder;
import dev.banshan.internal.pattern.Miniature;
import dev.banshan.internal.pattern.Sampler;
import dev.banshan.internal.pattern.Samples;
import dev.banshan.internal.pattern.Subject;
import dev.banshan.internal.proof.Attempt;
import dev.banshan.internal.proof.Provers;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The search for one kind of claim: sample, guess, prove, correct, and again with more samples. */
final class Inquiry {
  private static final int FIRST_POINTS = 1500;
  private static final int FIRST_HEAPS = 256;
  private static final int MOST_POINTS = 700_000;
  private static final double MOST_GROWTH = 6;
  private static final double LEAST_GROWTH = 1.5;
  private static final int SHORT_CLAIM = 200;
  private static final int MOST_CORRECTIONS = 4;
  private static final List<Integer> MINIATURE_MODULI = List.of(6, 1, 4, 10, 12);

  /** A guess that fits a table, which no prover could decide. */
  private record Unproved(Claim claim, String reason, int fittedTo) {
    // A long claim may merely have learnt its table by heart.
    double evidenceNeeded() {
      return fittedTo * (claim.pattern().stored().length() <= SHORT_CLAIM ? LEAST_GROWTH : 5);
    }
  }

  /** Where a guess failed, and what it said there. */
  private record Failure(List<BigInteger> point, boolean loses) {}

  private final Subject subject;
  private final Claim.Kind kind;
  private final Sampler sampler;
  private final Provers provers;
  private final Set<Claim> tried = new HashSet<>();
  private final List<Unproved> unproved = new ArrayList<>();
  private final List<Failure> farFailures = new ArrayList<>();
  private @Nullable Samples samples;
  private @Nullable Finding proved;
  private @Nullable Claim broken;
  private @Nullable String trouble;
  private int points;
  private int rounds;
  private boolean stuck;
  private boolean shrunk;

  Inquiry(Subject subject, Claim.Kind kind, Sampler sampler, Provers provers) {
    this.subject = subject;
    this.kind = kind;
    this.sampler = sampler;
    this.provers = provers;
    points = subject.names().size() == 1 ? FIRST_HEAPS : FIRST_POINTS;
  }

  boolean isProved() {
    return proved != null;
  }

  boolean isOpen() {
    return proved == null && !stuck;
  }

  Claim.Kind kind() {
    return kind;
  }

  int rounds() {
    return rounds;
  }

  Optional<Claim> broken() {
    return Optional.ofNullable(broken);
  }

  /** Makes the next table and tries every finder on it. */
  void advance(Budget budget) {
    if (!isOpen()) {
      return;
    }
    rounds++;
    Samples table = tabulate(budget);
    if (table == null) {
      return;
    }
    List<Claim> later = new ArrayList<>();
    for (Finder finder : Discoverer.finders()) {
      guess(finder, table, budget)
          .ifPresent(
              claim -> {
                if (isUnlikely(claim, table)) {
                  later.add(claim);
                } else {
                  test(claim, table, budget);
                }
              });
    }
    later.forEach(claim -> test(claim, table, budget));
    shrink(table, budget);
  }

  private Optional<Claim> guess(Finder finder, Samples table, Budget budget) {
    try {
      return proved != null || budget.spent()
          ? Optional.empty()
          : finder.find(table, budget.share(0.4)).map(pattern -> new Claim(kind, pattern));
    } catch (OutOfBudget | BadInput e) {
      // It ran out of its share, or its guess is past the limits of a formula.
      return Optional.empty();
    }
  }

  // A long formula over two free coordinates has usually learnt its table by heart.
  private static boolean isUnlikely(Claim claim, Samples table) {
    return claim.words().length() > SHORT_CLAIM
        && IntStream.range(0, table.dimensions()).filter(d -> !table.isBounded(d)).count() > 1;
  }

  private @Nullable Samples tabulate(Budget budget) {
    long began = System.nanoTime();
    try {
      Optional<Samples> table = sampler.take(kind, sampler.sides(points), budget.share(0.5));
      if (table.isEmpty()) {
        trouble =
            "Play can go on for ever from some small positions, and no pattern is sought for draws.";
        unproved.clear();
        stuck = true;
        return null;
      }
      Samples next = table.get();
      for (Unproved guess : List.copyOf(unproved)) {
        if (!fits(guess.claim(), next, budget)) {
          unproved.remove(guess);
        }
      }
      // A table's cost grows at least with the square of its size.
      double spare = budget.left().toNanos() * 0.25 / (System.nanoTime() - began + 1);
      double growth = Math.min(MOST_GROWTH, Math.max(rounds == 1 ? 2 : 0, Math.sqrt(spare)));
      stuck =
          growth < LEAST_GROWTH
              || points * growth > MOST_POINTS
              || (samples != null && samples.cells() == next.cells());
      points = (int) (points * growth);
      samples = next;
      return next;
    } catch (OutOfBudget e) {
      points /= 4;
      stuck = samples != null || rounds > 2;
      return null;
    }
  }

  private static boolean fits(Claim claim, Samples table, Budget budget) {
    return IntStream.range(0, table.cells())
        .allMatch(cell -> table.fits(claim.pattern(), cell, budget));
  }

  /** Tries the guesses that come from shrinking the large numbers of the rules, once. */
  private void shrink(Samples table, Budget whole) {
    if (shrunk || proved != null) {
      return;
    }
    shrunk = true;
    Budget budget = whole.share(0.7);
    try {
      Optional<Miniature> miniature = Miniature.of(subject, budget);
      for (int i = 0; miniature.isPresent() && i < MINIATURE_MODULI.size() && proved == null; i++) {
        miniature
            .get()
            .guess(kind, MINIATURE_MODULI.get(i), budget.share(0.5))
            .ifPresent(pattern -> test(new Claim(kind, pattern), table, budget));
      }
    } catch (OutOfBudget e) {
      // Larger tables may yet do it.
    }
  }

  /** Tries to prove a guess, and then the corrections that its counterexamples suggest. */
  private void test(Claim guess, Samples table, Budget budget) {
    try {
      proveOrCorrect(guess, table, budget);
    } catch (OutOfBudget | BadInput e) {
      // Its share ended, or it has no value at the counterexample; other guesses may do better.
    }
  }

  private void proveOrCorrect(Claim guess, Samples table, Budget budget) {
    Claim claim = guess;
    for (int i = 0; i <= MOST_CORRECTIONS && proved == null && tried.add(claim); i++) {
      Attempt attempt = provers.prove(subject, claim, budget.share(0.6));
      if (attempt instanceof Attempt.Proved proof) {
        proved = new Finding(subject, claim, proof, proof.account());
      } else if (attempt instanceof Attempt.Declined declined && fits(claim, table, budget)) {
        unproved.add(new Unproved(claim, declined.reason(), table.positions()));
      } else if (attempt instanceof Attempt.Endless endless) {
        fail(claim, endless.point(), "play can go round in a circle", table, budget);
      } else if (attempt instanceof Attempt.Refuted refuted
          && fail(claim, refuted.point(), refuted.reason(), table, budget)) {
        // With several coordinates, the failure is seldom alone enough to be mended in place.
        if (refuted.point().size() > 1) {
          shrink(table, budget);
        }
        claim = Corrections.of(subject, claim, refuted.point(), budget).orElse(claim);
      }
    }
  }

  /** Notes a failure, and says whether it lies where no larger table would show it. */
  private boolean fail(
      Claim claim, List<BigInteger> point, String reason, Samples table, Budget budget) {
    String words = claim.words();
    trouble =
        (words.length() <= 200 ? "The guess \"" + words + "\"" : "A guess")
            + " fits a table, but at "
            + subject.position(point)
            + " "
            + reason
            + ".";
    boolean far =
        IntStream.range(0, point.size())
            .anyMatch(
                d ->
                    point.get(d).signum() < 0
                        || point.get(d).compareTo(BigInteger.valueOf(8L * table.side(d))) > 0);
    if (far) {
      broken = kind == Claim.Kind.LOSING ? claim : null;
      says(claim, point, budget).ifPresent(loses -> farFailures.add(new Failure(point, loses)));
    }
    return far;
  }

  private static Optional<Boolean> says(Claim claim, List<BigInteger> point, Budget budget) {
    try {
      return Optional.of(claim.loses(point, budget));
    } catch (BadInput | OutOfBudget undefined) {
      return Optional.empty();
    }
  }

  /** Whether a claim repeats what a refuted guess said at its counterexample. */
  boolean doubts(Claim claim) {
    Budget moment = Budget.of(Duration.ofMillis(200));
    return farFailures.stream()
        .anyMatch(
            failure ->
                says(claim, failure.point(), moment).orElse(failure.loses()) == failure.loses());
  }

  /** The proved claim; or else the first that went on to fit a table that it had not seen. */
  Optional<Finding> finding() {
    Samples table = samples;
    if (proved != null || table == null) {
      return Optional.ofNullable(proved);
    }
    return unproved.stream()
        .filter(guess -> table.positions() >= guess.evidenceNeeded())
        .findFirst()
        .map(
            guess ->
                new Finding(
                    subject,
                    guess.claim(),
                    null,
                    List.of(
                        "It is not proved: " + guess.reason() + ".",
                        "It was checked on " + table.extent() + ", and may fail past them.")));
  }

  List<String> notes() {
    List<String> notes = new ArrayList<>();
    if (samples != null) {
      notes.add("The table held " + samples.extent() + ".");
    } else if (trouble == null) {
      notes.add("Even a small table was too costly to make.");
    }
    if (trouble != null) {
      notes.add(trouble);
    }
    return notes;
  }
}
