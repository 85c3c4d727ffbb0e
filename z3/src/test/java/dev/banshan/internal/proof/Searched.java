package dev.banshan.internal.proof;

import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.ClaimRegion;
import dev.banshan.internal.claim.Pattern;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.discovery.Certificate;
import dev.banshan.internal.discovery.Provers;
import dev.banshan.internal.family.scan.ScanProver;
import dev.banshan.internal.family.tree.TreeProver;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Question;
import dev.banshan.internal.game.Side;
import dev.banshan.internal.game.State;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.guess.list.ListFinder;
import dev.banshan.internal.guess.list.ListSamples;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.proof.induction.Attempt;
import dev.banshan.internal.proof.induction.Prover;
import dev.banshan.internal.search.PlainSearch;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.IntegerTheory;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.value.Valued;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A game on lists with random states of a region, to hold claims against {@link PlainSearch}. */
final class Searched {
  private static final Provers PROVERS = new Provers();

  final Subject subject;
  final IntegerTheory<?> theory;
  private final ClaimRegion region;
  private final BiFunction<Random, Integer, List<Value>> draw;
  private final PlainSearch search = new PlainSearch();
  private final Budget budget = Budget.unlimited();

  /**
   * Lines of the rules and conditions of the region are parted by " | ". States are drawn by size.
   */
  Searched(
      String rules,
      IntegerTheory<?> theory,
      String region,
      BiFunction<Random, Integer, List<Value>> draw) {
    RuleGame game = RuleGame.parse("test", rules.replace(" | ", "\n"));
    subject = new Subject(game, game.tree(), Map.of(), game.convention());
    this.theory = theory;
    this.region =
        ClaimRegion.parse(
            subject, region.isEmpty() ? List.of() : List.of(region.split(" \\| ", -1)));
    this.draw = draw;
  }

  static Value list(int length, IntUnaryOperator entry) {
    return Value.of(
        IntStream.range(0, length).mapToObj(i -> Value.of(entry.applyAsInt(i))).toList());
  }

  Claim claim(Pattern pattern) {
    return new Claim(theory, pattern, region);
  }

  List<State> states(int count, int largest, long seed) {
    Random random = new Random(seed);
    return Stream.generate(() -> new State(draw.apply(random, random.nextInt(largest + 1))))
        .limit(count)
        .distinct()
        .filter(state -> region.holds(state, budget))
        .filter(
            state -> subject.rules().objection(subject.position(state, budget), budget).isEmpty())
        .toList();
  }

  /** Empty where play can go round in a circle. */
  Optional<BigInteger> code(State state) {
    Question question = Question.of(subject.position(state, budget));
    return theory == Wins.THEORY
        ? search
            .value(Wins.THEORY, question, budget)
            .map(it -> it.outcome(Side.LEFT) == Outcome.LOSS ? BigInteger.ONE : BigInteger.ZERO)
        : search.value(Nimbers.THEORY, question, budget).map(Valued::value);
  }

  Optional<Pattern> guess(ListFinder finder, int count, int largest) {
    List<State> states =
        states(count, largest, 1).stream().filter(state -> code(state).isPresent()).toList();
    List<BigInteger> codes = states.stream().map(state -> code(state).orElseThrow()).toList();
    return finder.find(new ListSamples(subject, theory, region, states, codes), budget);
  }

  boolean fits(Pattern pattern, int count, int largest) {
    return states(count, largest, 2).stream()
        .allMatch(state -> code(state).equals(Optional.of(pattern.at(state, budget))));
  }

  private Optional<Prover> prover(Pattern pattern) {
    return PROVERS.suiting(subject, claim(pattern)).stream()
        .filter(it -> it instanceof ScanProver || it instanceof TreeProver)
        .findFirst();
  }

  Attempt prove(Pattern pattern) {
    return prover(pattern)
        .map(it -> it.prove(subject, claim(pattern), Map.of(), budget))
        .orElse(new Attempt.Declined(Text.EMPTY));
  }

  /**
   * Proves a claim, reads it back from its certificate, and plays from it, also far past any
   * search.
   */
  void assertProved(Pattern pattern, int large) {
    Attempt attempt = prove(pattern);
    assertThat(attempt).as("%s: %s", pattern.stored(), attempt).isInstanceOf(Attempt.Proved.class);
    String saved = Certificate.of(subject, claim(pattern), (Attempt.Proved) attempt).write();
    assertThat(Certificate.read("saved", saved).claim(subject, budget)).isEqualTo(claim(pattern));
    List<State> states = new ArrayList<>(states(5, 9, 3));
    states.add(new State(draw.apply(new Random(4), large)));
    states.forEach(state -> assertPlays(pattern, state));
  }

  private void assertPlays(Pattern pattern, State state) {
    Claim claim = claim(pattern);
    Position from = subject.position(state, budget);
    assertThat(pattern.working(state, budget)).allMatch(line -> line.toString().length() < 400);
    if (!region.holds(state, budget)
        || subject.rules().objection(from, budget).isPresent()
        || claim.loses(state, budget)
        || subject.rules().ending(from, budget).isPresent()
        || (subject.misere() && !subject.rules().moves(from, budget).hasNext())) {
      return;
    }
    long entries =
        state.values().stream()
            .mapToLong(it -> it instanceof Value.Seq ? it.items().size() : 1)
            .sum();
    Budget linear = budget.allow(Budget.SECOND + 200 * entries);
    Move move =
        prover(pattern)
            .orElseThrow()
            .moves(subject, claim, Map.of(), from, BigInteger.ZERO, linear)
            .next();
    assertThat(claim.loses(subject.state(move.to().get(0)), budget)).isTrue();
  }
}
