package dev.banshan.internal.sum;

import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.answer.Goal;
import dev.banshan.internal.answer.Verdict;
import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Expression;
import dev.banshan.internal.claim.Pattern;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.State;
import dev.banshan.internal.proof.linear.LinearDecider;
import dev.banshan.internal.search.PlainSearch;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ListTheoremTest {
  private static final String EACH = " for i in 0..len(a)-1";
  private static final String ONE = "-> (put(a, i, v))" + EACH + " for v in 0..a[i]-1";
  private static final String TWO =
      "-> (put(put(a, i, a[i]-s), j, w))"
          + EACH
          + " for j in 0..i-1 for s in 1..a[i] for w in 0..a[j]-1";
  private static final String VECTOR =
      "-> (b) for b in vectors(a) if 1 <= count(b[i] < a[i]" + EACH + ") <= ";
  private static final String SLIDE = "-> ([h for h in a if h != x] + [y]) for x in a for y in ";

  private final Budget budget = Budget.unlimited();
  private final PlainSearch search = new PlainSearch();

  private Optional<ListTheorem> theorem(Subject subject) {
    return ListTheorem.find(subject, List.of(new LinearDecider()), budget);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(a[]) ;; " + ONE + " ;; " + TWO,
        "(a[]) misere ;; where min(a) >= 0 ;; -> (put(a, i, a[i]-k))"
            + EACH
            + " for k in 1..a[i]+3 ;; "
            + TWO,
        "(a[]; k) ;; " + VECTOR + "k",
        "(a[]) ;; -> (b) for b in vectors(a) if b != a and count(b[i] == a[i]"
            + EACH
            + ") >= len(a) - 2",
        "(a[]; k) misere ;; where k > 1 ;; -> ([a[i] - t[i]"
            + EACH
            + "]) for t in vectors(a) if any(t) and len([x for x in t if x > 0]) < k",
        "(a[]) ;; " + SLIDE + "0..x-1 if y not in a",
        "(a[]) ;; where all(x > 0 for x in a) ;; -> (remove(a, i) + [a[i]-d])"
            + EACH
            + " for d in 1..a[i]-1 if count(a, a[i]-d) == 0",
        "(a[]) ;; where all(a[i] > (a[i-1] if i > 0 else -1)"
            + EACH
            + ") ;; -> (sorted(put(a, i, v)))"
            + EACH
            + " for v in 0..a[i]-1 if v not in a",
      })
  void theClaimItsFormulaAndItsMovesAgreeWithSearch(String rules) {
    Subject subject = SumCases.subject(rules);
    ListTheorem theorem = theorem(subject).orElseThrow();
    Claim claim = theorem.claim();
    Goal goal = claim.theory() == Nimbers.THEORY ? Goal.GRUNDY : Goal.of(subject.convention());
    Pattern formula = Expression.of(subject, claim.theory(), theorem.expression().orElseThrow());
    List<Position> positions = SumCases.positions(subject, claim.region(), 30);
    assertThat(positions).hasSizeGreaterThan(15);
    for (Position position : positions) {
      State state = subject.state(position);
      Verdict truth = search.analyse(position, goal, budget).orElseThrow().verdict();
      assertThat(claim.loses(state, budget))
          .as("%s", position)
          .isEqualTo(truth.outcome() == Outcome.LOSS);
      assertThat(formula.at(state, budget)).isEqualTo(theorem.at(state, budget));
      List<List<Position>> legal =
          Lazy.take(
              Lazy.map(position.rules().moves(position, budget), Move::to), Integer.MAX_VALUE);
      int values =
          goal == Goal.GRUNDY
              ? Objects.requireNonNull(truth.grundy()).intValue()
              : truth.outcome() == Outcome.WIN && !legal.isEmpty() ? 1 : 0;
      assertThat(goal != Goal.GRUNDY || theorem.at(state, budget).intValue() == values).isTrue();
      for (int value = 0; value < values; value++) {
        BigInteger code = BigInteger.valueOf(goal == Goal.GRUNDY ? value : 1);
        assertThat(Lazy.take(theorem.moves(position, BigInteger.valueOf(value), budget), 100))
            .as("%s to %s", position, value)
            .isNotEmpty()
            .allMatch(
                move ->
                    legal.contains(move.to())
                        && theorem.at(subject.state(move.to().get(0)), budget).equals(code));
      }
    }
  }

  @Test
  void weltersFunctionIsTheXorOverAllPairsAndCanBeMadeAnyValue() {
    Random random = new Random(1);
    for (int round = 0; round < 200; round++) {
      List<BigInteger> squares =
          random
              .ints(1 + random.nextInt(40), 0, 1 << (1 + round % 12))
              .distinct()
              .mapToObj(BigInteger::valueOf)
              .collect(Collectors.toCollection(ArrayList::new));
      WelterFunction function = new WelterFunction(squares, budget);
      assertThat(function.value()).isEqualTo(overPairs(squares));
      BigInteger wanted = BigInteger.valueOf(random.nextInt(1 << (round % 14)));
      squares.set(0, function.replacement(squares.get(0), wanted));
      assertThat(overPairs(squares)).isEqualTo(wanted);
    }
  }

  private static BigInteger overPairs(List<BigInteger> squares) {
    BigInteger total = BigInteger.ZERO;
    for (int i = 0; i < squares.size(); i++) {
      total = total.xor(squares.get(i));
      for (BigInteger other : squares.subList(0, i)) {
        BigInteger gap = other.subtract(squares.get(i));
        total = total.xor(gap).xor(gap.subtract(BigInteger.ONE));
      }
    }
    return total;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(a[]) ;; " + TWO,
        "(a[]) ;; " + ONE + " ;; " + TWO + " if j != 40",
        "(a[]) ;; " + ONE + " ;; " + TWO + " if s + w != 900",
        "(a[]) ;; " + ONE + " ;; " + TWO + " ;; -> (put(a, i, 901))" + EACH + " if a[i] == 900",
        "(a[]) ;; where all(x != 900 for x in a) ;; " + VECTOR + "2",
        "(a[]) ;; " + VECTOR + "2 or len(a) == 40",
        "(a[]) ;; " + VECTOR + "2 and sum(b) != 900",
        "(a[]) ;; -> (b) for b in vectors(a) if 1 <= count(b[i] < a[i] for i in 1..len(a)-1) <= 2",
        "(a[]) ;; -> (b) for b in vectors(a) if count(b[i] < a[i]" + EACH + ") <= 2",
        "(a[]) ;; " + SLIDE + "0..x-1",
        "(a[]) ;; " + SLIDE + "1..x-1 if y not in a",
        "(a[]) ;; " + SLIDE + "0..x-1 if y not in a and x - y < 900",
        "(a[]) misere ;; " + SLIDE + "0..x-1 if y not in a",
      })
  void noTheoremIsClaimedOfOtherMoves(String rules) {
    assertThat(theorem(SumCases.subject(rules))).isEmpty();
  }
}
