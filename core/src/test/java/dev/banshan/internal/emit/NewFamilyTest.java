package dev.banshan.internal.emit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.answer.Status;
import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Pattern;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.discovery.Certificate;
import dev.banshan.internal.discovery.Discoverer;
import dev.banshan.internal.discovery.Finding;
import dev.banshan.internal.discovery.Provers;
import dev.banshan.internal.family.DecidedFamily;
import dev.banshan.internal.family.Family;
import dev.banshan.internal.family.FamilyGuesses;
import dev.banshan.internal.family.MoveRelation;
import dev.banshan.internal.family.Premises;
import dev.banshan.internal.game.State;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.guess.sample.Samples;
import dev.banshan.internal.lang.eval.Formula;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Operation;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.proof.induction.Attempt;
import dev.banshan.internal.recipe.HasRecipe;
import dev.banshan.internal.recipe.Recipe;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.IntegerTheory;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A family that is one file and one entry in a list is found, proved, stored, verified and emitted.
 */
class NewFamilyTest {
  private static final String TYPE = "halving";

  /** Where the only move halves the heap, the heaps with an even count of bits are lost. */
  private record EvenLength(String heap) implements Pattern, HasRecipe {
    @Override
    public BigInteger at(State state, Budget budget) {
      return BigInteger.valueOf(1 - state.numbers().get(0).bitLength() % 2);
    }

    @Override
    public Text words(IntegerTheory<?> theory) {
      return Text.plain("lost at an even count of bits");
    }

    @Override
    public String type() {
      return TYPE;
    }

    @Override
    public String stored() {
      return heap;
    }

    @Override
    public Recipe recipe(Predicate<Expr> natural) {
      String lost = "# == 0 or len(digits(#, 2)) % 2 == 0".replace("#", heap);
      return new Recipe(Formula.condition(lost, List.of(Variable.number(heap))).expr());
    }
  }

  private static final class Halving implements DecidedFamily {
    @Override
    public String type() {
      return TYPE;
    }

    @Override
    public Optional<Pattern> find(Samples samples, Budget budget) {
      return Optional.<Pattern>of(new EvenLength(samples.subject().names().get(0)))
          .filter(guess -> FamilyGuesses.fits(samples, guess, budget));
    }

    @Override
    public Pattern read(Subject subject, IntegerTheory<?> theory, String stored) {
      if (theory != Wins.THEORY || subject.misere() || subject.stateSize() != 1) {
        throw new BadInput(Text.plain("not the losses of one heap"));
      }
      return new EvenLength(subject.names().get(0));
    }

    @Override
    public void state(Pattern pattern, Premises premises) {
      MoveRelation moves = MoveRelation.taking(premises.game, 0);
      Term n = premises.game.point.get(0);
      Term taken = moves.amounts().get(0);
      Term half = Logic.apply(Operation.DIV, n, Logic.number(2));
      Prop halves = Logic.equal(Logic.minus(n, taken), half);
      premises.requireMoves(
          moves, Logic.all(Logic.less(Logic.number(0), n), halves), to -> Logic.TRUE);
    }

    @Override
    public List<Text> account(Subject subject, Pattern pattern) {
      return List.of(Text.plain("Each move drops one bit."));
    }
  }

  @Test
  void oneFileAndOneEntryAreEnough(@TempDir Path folder) throws Exception {
    List<Family> families = List.of(new Halving());
    Provers provers = new Provers(Optional.empty(), families);
    Budget budget = Budget.unlimited();
    String rules = "game halve(n)\n  -> (n-i) for i in 1..n if n <= 2*i <= n + 1";
    Subject subject = Programs.subject(rules);
    Finding finding =
        new Discoverer(provers)
            .discover(subject, budget).findings().stream()
                .filter(found -> found.claim().pattern() instanceof EvenLength)
                .findFirst()
                .orElseThrow();
    assertThat(finding.status()).isEqualTo(Status.PROVED);

    Certificate saved = Certificate.read("saved", finding.certificate().orElseThrow().write());
    Claim claim = saved.claim(subject, families, budget);
    assertThat(provers.recheck(subject, claim, saved.prover(), saved.hints(), budget))
        .isInstanceOf(Attempt.Proved.class);
    Subject other = Programs.subject(rules + " and n != 10**9");
    assertThat(provers.recheck(other, claim, saved.prover(), saved.hints(), budget))
        .isInstanceOf(Attempt.Declined.class);

    String program = new Emitter(ProgramLanguage.PYTHON, Format.PLAIN, Heaps.ONE).program(finding);
    assertThat(Programs.run(ProgramLanguage.PYTHON, program, "0\n1\n3\n4\n512\n", folder))
        .containsExactly("loss", "win", "loss", "win", "loss");
  }
}
