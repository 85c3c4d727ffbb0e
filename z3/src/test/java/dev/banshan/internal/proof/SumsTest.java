package dev.banshan.internal.proof;

import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.answer.Answer;
import dev.banshan.internal.answer.Method;
import dev.banshan.internal.answer.Status;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.discovery.Certificate;
import dev.banshan.internal.discovery.DiscoveryRun;
import dev.banshan.internal.discovery.Finding;
import dev.banshan.internal.discovery.Provers;
import dev.banshan.internal.engine.Engine;
import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Question;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.proof.induction.Attempt;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.work.Budget;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Sums in disguise and the theorems on lists, from the rules to a certificate and a move. */
class SumsTest {
  private static final String EACH = " for i in 0..len(a)-1";
  private static final String NIM = "g(a[]) ; -> (put(a, i, v))" + EACH + " for v in 0..a[i]-1";
  private static final String TAKE =
      " ; -> (put(a, i, a[i]-k))" + EACH + " for k in 1..3 if k <= a[i]";
  private static final String TURTLES =
      "g(a[]) ; let turn(s, x) = ([y for y in s if y != x] if x in s else sorted(s + [x])) ; -> (turn(a, x)) for x in a"
          + " ; -> (turn(turn(a, x), y)) for x in a for y in 0..x-1 ; -> (turn(turn(turn(a, x), y), z)) for x in a for y in 0..x-1 for z in 0..y-1";
  private static final String WELTER =
      "g(a[]) ; -> (put(a, i, v))" + EACH + " for v in 0..a[i]-1 if v not in a";
  private static final String MOORE =
      "g(a[]) ; -> (b) for b in vectors(a) if 1 <= count(b[i] < a[i]" + EACH + ") <= 2";
  private static final String RULER =
      "g(a[]) ; -> (a[:l] + [1 - x for x in a[l:i+1]] + a[i+1:])"
          + EACH
          + " if a[i] == 1 for l in 0..i";

  private final Budget budget = Budget.ofSteps(60 * Budget.SECOND);

  private Finding discover(Subject subject) {
    DiscoveryRun run = new DiscoveryRun(subject, new Provers(), true);
    while (run.result().status() != Status.PROVED && !run.advance(budget)) {
      budget.check();
    }
    return run.result().best().orElseThrow();
  }

  private Attempt verify(Subject subject, String text) {
    Certificate saved = Certificate.read("saved", text);
    return new Provers()
        .recheck(subject, saved.claim(subject, budget), saved.prover(), saved.hints(), budget);
  }

  @ParameterizedTest
  @ValueSource(strings = {NIM, "g(a[]) misere" + TAKE, TURTLES, RULER, WELTER})
  void itIsProvedVerifiedAndPlayedOnALongList(String rules) {
    Subject subject = Fixtures.subject(rules);
    Finding found = discover(subject);
    assertThat(verify(subject, found.certificate().orElseThrow().write()))
        .isInstanceOf(Attempt.Proved.class);
    Random random = new Random(2);
    List<Value> entries =
        (rules.equals(RULER) ? random.longs(2000, 0, 2) : random.longs(2000, 0, 1L << 50))
            .mapToObj(Value::of)
            .toList();
    Position far = new Position(subject.rules(), List.of(Value.of(entries)));
    Engine engine = new Engine(List.of());
    Answer answer = engine.answer(new Question(List.of(far), subject.convention()), 1, budget);
    assertThat(answer.verdict().status()).isEqualTo(Status.PROVED);
    assertThat(answer.verdict().outcome()).isEqualTo(Outcome.WIN);
    assertThat(found.claim().loses(subject.state(answer.moves().get(0).to().get(0)), budget))
        .isTrue();
    assertThat(found.claim().pattern().working(subject.state(far), budget)).isNotEmpty();
  }

  @Test
  void aHeapWithNoPatternIsAnsweredFromItsTable() {
    Subject subject =
        Fixtures.subject(
            "g(a[]) ; -> (put(a, i, a[i]-k))" + EACH + " for k in 1..a[i] if gcd(k, a[i]) == 1");
    // The value of an odd heap is the rank of its least prime factor, here 7, 11 and 13.
    Position position =
        new Position(
            subject.rules(),
            List.of(Value.of(LongStream.of(77, 121, 400, 169).mapToObj(Value::of).toList())));
    Answer answer = new Engine(List.of()).answer(Question.of(position), 1, budget);
    assertThat(answer.verdict().method()).isEqualTo(Method.SUM);
    assertThat(answer.verdict().grundy()).isEqualTo(4 ^ 5 ^ 6);
    assertThat(answer.moves()).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "g(a[])" + TAKE + " | 4 0 0 1 2 3 | 4 0 0 1 3 2",
        "g(a[])" + TAKE + " | grundy | losing",
        "g(a[])" + TAKE + " | period: | automaton:",
        WELTER + " | welter 0 | welter 1",
        WELTER + " | x >= 0 | x >= -1",
        WELTER + " | grundy | losing",
        MOORE + " | moore 2 | moore 3",
      })
  void aChangedCertificateIsRejected(String rules, String old, String changed) {
    Subject subject = Fixtures.subject(rules);
    String text = discover(subject).certificate().orElseThrow().write();
    assertThat(text).contains(old);
    assertRejected(subject, text.replace(old, changed));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        " ; -> (put(a, i, a[i]-4))" + EACH + " if a[i] == 10**9",
        " ; win if len(a) == 37",
        " ; -> (put(a, i, 0))" + EACH + " if a[i] < 0"
      })
  void aCertificateIsRejectedForRulesThatDifferLate(String line) {
    assertRejected(
        Fixtures.subject("g(a[])" + TAKE + line),
        discover(Fixtures.subject("g(a[])" + TAKE)).certificate().orElseThrow().write());
  }

  private void assertRejected(Subject subject, String text) {
    try {
      assertThat(verify(subject, text)).isNotInstanceOf(Attempt.Proved.class);
    } catch (BadInput refused) {
      assertThat(refused.text().toString()).containsAnyOf("certificate", "automaton");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "xor(x % 4 for x in a if x > 0) | true",
        "xor(max(a[j], 0) % 4 for j in 0..len(a)-1) | true",
        "xor(x % 4 for x in a) | false",
        "xor(x % 4 for x in a if 0 < x < 10**9) | false",
        "xor(x % 4 + len(a) / 900 for x in a if x > 0) | false",
        "xor(x % 4 for x in a[1:] if x > 0) | false",
      })
  void aFormulaIsProvedJustWhenItsTermIsTheValueOfAHeap(String formula, boolean right) {
    Subject subject = Fixtures.subject("g(a[])" + TAKE);
    Attempt attempt =
        new Provers()
            .suiting(subject, Fixtures.claim(subject, Nimbers.THEORY, formula))
            .get(0)
            .prove(subject, Fixtures.claim(subject, Nimbers.THEORY, formula), Map.of(), budget);
    assertThat(attempt instanceof Attempt.Proved).isEqualTo(right);
  }

  @Test
  void theScriptProvesTheValuesOfOneHeap() {
    Subject subject = Fixtures.subject(NIM);
    assertThat(
            new Provers()
                .smtLib(subject, discover(subject).claim(), Map.of(), budget)
                .orElseThrow())
        .contains("-> (v) for v in 0..x - 1", "(check-sat)");
  }
}
