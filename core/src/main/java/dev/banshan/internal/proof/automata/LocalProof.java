package dev.banshan.internal.proof.automata;

import static dev.banshan.internal.logic.Logic.all;
import static dev.banshan.internal.logic.Logic.not;

import dev.banshan.internal.automata.Automaton;
import dev.banshan.internal.automata.Solutions;
import dev.banshan.internal.automata.Undecidable;
import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.claim.digits.Patches;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Rewriter;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.proof.induction.ClaimLogic;
import dev.banshan.internal.proof.induction.Decider;
import dev.banshan.internal.proof.induction.Obligation;
import dev.banshan.internal.proof.translate.GameLogic;
import dev.banshan.internal.proof.translate.GameLogic.Step;
import dev.banshan.internal.proof.translate.Untranslatable;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Proves a false claim about losses where it is still true. If no move raises certain coordinates,
 * and each lowers their sum, then play from a position stays below it and ends. So the claim is
 * right there if it fails nowhere below, however it fails elsewhere. A few failures that are in the
 * way are mended, the least first. Used by one thread at a time.
 */
public final class LocalProof {
  private static final int MOST_PATCHES = 24;

  private final GameLogic game;

  /** The coordinates that no move raises. */
  private final List<Integer> falling;

  private Claim claim;
  private int patches;

  /** Given a point, the points below it where the claim fails. */
  private @Nullable Solutions failures;

  private LocalProof(GameLogic game, List<Integer> falling, Claim claim) {
    this.game = game;
    this.falling = falling;
    this.claim = claim;
  }

  /** Empty unless every parameter is fixed, and automata show that play only goes down. */
  public static Optional<LocalProof> of(Subject subject, Claim claim, Budget budget) {
    if (claim.theory() != Wins.THEORY || !subject.openParameters().isEmpty()) {
      return Optional.empty();
    }
    GameLogic game;
    try {
      game = new GameLogic(subject, budget);
    } catch (Untranslatable construct) {
      return Optional.empty();
    }
    List<Integer> falling = new ArrayList<>();
    Term total = Logic.number(0);
    for (int d = 0; d < game.point.size(); d++) {
      Term x = game.point.get(d);
      if (everyMove(game, after -> Logic.atMost(after.term(x), x), budget)) {
        falling.add(d);
        total = Logic.plus(total, x);
      }
    }
    Term sum = total;
    return never(game, game.fault, budget)
            && everyMove(game, after -> Logic.less(after.term(sum), sum), budget)
        ? Optional.of(new LocalProof(game, falling, claim))
        : Optional.empty();
  }

  private static boolean everyMove(GameLogic game, Function<Rewriter, Prop> fact, Budget budget) {
    List<Prop> otherwise = new ArrayList<>();
    for (Step step : game.steps) {
      for (List<Term> target : step.targets()) {
        otherwise.add(all(step.guard(), not(fact.apply(Rewriter.replacing(game.moved(target))))));
      }
    }
    return never(game, all(game.open, Logic.any(otherwise)), budget);
  }

  private static boolean never(GameLogic game, Prop prop, Budget budget) {
    List<Term.Var> variables = Stream.concat(game.point.stream(), game.choices.stream()).toList();
    Obligation obligation = new Obligation("play goes down", variables, prop, List.of());
    return new AutomataDecider(game.point.size()).decide(obligation, List.of(), budget)
        instanceof Decider.Holds;
  }

  /** A claim that is right at the point and wherever play can go from it, if one is found. */
  public Optional<Claim> reaching(List<BigInteger> point, Budget budget) {
    try {
      while (true) {
        if (failures == null) {
          failures = failures(budget);
        }
        Optional<List<BigInteger>> failure = failures.least(point, budget);
        if (failure.isEmpty()) {
          return Optional.of(claim);
        }
        Optional<Claim> mended =
            patches < MOST_PATCHES
                ? Patches.flip(game.subject, claim, failure.get(), budget)
                : Optional.empty();
        if (mended.isEmpty()) {
          return Optional.empty();
        }
        patches++;
        claim = mended.get();
        failures = null;
      }
    } catch (Untranslatable | Undecidable construct) {
      return Optional.empty();
    }
  }

  private Solutions failures(Budget budget) {
    Prop fails =
        Logic.any(
            ClaimLogic.of(game, claim, budget).facts().stream()
                .map(fact -> fact.obligation().violation())
                .toList());
    AutomataLogic logic = new AutomataLogic(fails, game.point, budget);
    List<Term.Var> failure = game.point;
    // A point with a negative coordinate is no position, so the natural ones are all that matter.
    Automaton where =
        new Solutions(logic.numeration(), logic.above(fails), failure, budget).natural(budget);
    List<Term.Var> top = Term.Var.fresh(failure.size());
    List<Prop> parts = new ArrayList<>();
    parts.add(where.of(failure));
    falling.forEach(d -> parts.add(Logic.atMost(failure.get(d), top.get(d))));
    List<Term.Var> both = Stream.concat(top.stream(), failure.stream()).toList();
    return new Solutions(logic.numeration(), Logic.all(parts), both, budget);
  }
}
