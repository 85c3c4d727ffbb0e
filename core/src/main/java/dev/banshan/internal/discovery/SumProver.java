package dev.banshan.internal.discovery;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.ClaimRegion;
import dev.banshan.internal.claim.Pattern;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.game.State;
import dev.banshan.internal.lang.syntax.Printer;
import dev.banshan.internal.proof.induction.Attempt;
import dev.banshan.internal.proof.induction.Decider;
import dev.banshan.internal.proof.induction.Prover;
import dev.banshan.internal.sum.Reduction;
import dev.banshan.internal.sum.SumFormula;
import dev.banshan.internal.sum.SumPattern;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.IntegerTheory;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Proves a claim on a sum in disguise: it derives the heap from the rules, and proves its values.
 */
record SumProver(Provers provers) implements Prover {
  private static final String NAME = "sum";
  private static final String HEAP_PROVER = "the prover of the heap";

  /** A claim about the Grundy values of a reduction's heap. */
  private record OfHeap(Reduction reduction, Claim claim) {}

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public boolean suits(Subject subject, Claim claim) {
    return claim.pattern() instanceof SumPattern
        || (!subject.misere() && SumFormula.terms(claim).isPresent());
  }

  /** Reads what {@link SumPattern#stored} wrote, or throws {@link BadInput}. */
  static Pattern read(
      Subject subject, IntegerTheory<?> theory, ClaimRegion region, String stored, Budget budget) {
    String[] parts = stored.split(": ", 2);
    Reduction reduction =
        Reduction.on(subject, region, new Provers().quickFirst(), budget)
            .filter(
                found ->
                    found.heap().hasPoints()
                        && parts.length == 2
                        && (theory == Wins.THEORY) == subject.misere())
            .orElseThrow(() -> new BadInput(Text.of("discovery.sumProver.certificateAboutSum")));
    return new SumPattern(
        reduction,
        Certificate.onNumbers(
            reduction.heap(), Nimbers.THEORY, parts[0], parts[1], Families.ALL, budget));
  }

  private Optional<OfHeap> reduce(Subject subject, Claim claim, Budget budget) {
    List<Decider> deciders = provers.quickFirst();
    return Reduction.on(subject, claim.region(), deciders, budget)
        .filter(found -> found.heap().hasPoints() && found.isDecidedByValues(budget))
        .flatMap(
            reduction -> {
              Optional<Pattern> values =
                  claim.pattern() instanceof SumPattern sum
                      ? Optional.of(sum.heap())
                          .filter(
                              heap ->
                                  sum.reduction().sameHeaps(reduction) && sum.claim().equals(claim))
                      : SumFormula.terms(claim)
                          .flatMap(terms -> SumFormula.ofHeap(terms, reduction, deciders, budget));
              return values.map(
                  pattern -> new OfHeap(reduction, new Claim(Nimbers.THEORY, pattern)));
            });
  }

  @Override
  public Attempt prove(
      Subject subject, Claim claim, Map<String, List<String>> hints, Budget budget) {
    OfHeap part = reduce(subject, claim, budget).orElse(null);
    if (part == null) {
      return new Attempt.Declined(Text.of("discovery.sumProver.gameCouldNot"));
    }
    Subject heap = part.reduction.heap();
    Attempt attempt =
        provers.recheck(
            heap,
            part.claim,
            String.join("", hints.getOrDefault(HEAP_PROVER, List.of())),
            hints,
            budget);
    if (attempt instanceof Attempt.Proved proof) {
      return lifted(part.reduction, part.claim, proof);
    }
    if (attempt instanceof Attempt.Refuted refuted) {
      // A wrong Grundy value of one heap need not make a claim about losses wrong.
      Optional<State> alone =
          claim.theory() == Nimbers.THEORY
              ? part.reduction.alone(refuted.state(), budget)
              : Optional.empty();
      return alone
          .<Attempt>map(state -> new Attempt.Refuted(state, refuted.reason()))
          .orElseGet(
              () ->
                  new Attempt.Declined(
                      Text.of(
                          "discovery.sumProver.termNotGrundy",
                          heap.position(refuted.state(), budget),
                          refuted.reason())));
    }
    return attempt instanceof Attempt.Declined
        ? attempt
        : new Attempt.Declined(Text.of("discovery.sumProver.playOneHeap"));
  }

  /** The proof for the list, from that for the values of its heap. */
  static Attempt.Proved lifted(Reduction reduction, Claim ofHeap, Attempt.Proved proof) {
    List<Text> account = new ArrayList<>(reduction.account());
    account.add(Text.of("discovery.sumProver.nextStepsShow", ofHeap.brief()));
    account.addAll(proof.account());
    account.add(
        reduction.subject().misere()
            ? Text.of("discovery.sumProver.misereSumSubtraction")
            : Text.of("discovery.sumProver.grundyValueSum"));
    Map<String, List<String>> hints =
        new LinkedHashMap<>(Map.of(HEAP_PROVER, List.of(proof.prover())));
    hints.putAll(proof.hints());
    return new Attempt.Proved(NAME, account, hints);
  }

  /** The script of the heap's proof, if the claim is about a sum and SMT can prove its values. */
  Optional<String> smtLib(
      Subject subject, Claim claim, Map<String, List<String>> hints, Budget budget) {
    return reduce(subject, claim, budget)
        .flatMap(
            part ->
                provers
                    .smtLib(part.reduction.heap(), part.claim, hints, budget)
                    .map(
                        script ->
                            "; The game is a sum of heaps, and this proves the Grundy values of one:\n"
                                + Printer.print(part.reduction.heap().tree())
                                    .lines()
                                    .map(line -> ";   " + line + "\n")
                                    .collect(Collectors.joining())
                                + script));
  }
}
