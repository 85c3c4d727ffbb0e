package dev.banshan.internal.proof;

import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.proof.induction.Attempt;
import dev.banshan.internal.proof.induction.Induction;
import dev.banshan.internal.proof.induction.Termination;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Change a claim, a rule or a hint, and the prover rejects it or search confirms it. */
class SoundnessTest {
  private static final Pattern TOKEN =
      Pattern.compile(
          "\\d+|[<>=!]=|(?<=[\\w )])(?!(?<=\\) )\\+ \\()[-+<](?=[\\w (])| > |\\band\\b|\\bor\\b| misere|\\blose\\b|\\bwin\\b");

  private static final Map<String, String> OTHER =
      Map.ofEntries(
          Map.entry("+", "-"),
          Map.entry("-", "+"),
          Map.entry("<", "<="),
          Map.entry("<=", "<"),
          Map.entry(">=", ">"),
          Map.entry(" > ", " >= "),
          Map.entry("==", "!="),
          Map.entry("!=", "=="),
          Map.entry("and", "or"),
          Map.entry("or", "and"),
          Map.entry(" misere", ""),
          Map.entry("lose", "win"),
          Map.entry("win", "lose"));

  static List<Fixtures.Known> known() {
    return Fixtures.KNOWN;
  }

  private static String mutate(String text, Random random) {
    List<MatchResult> tokens = TOKEN.matcher(text).results().toList();
    MatchResult token = tokens.get(random.nextInt(tokens.size()));
    String other =
        OTHER.containsKey(token.group())
            ? OTHER.get(token.group())
            : "" + Math.abs(Integer.parseInt(token.group()) + (random.nextBoolean() ? 1 : -1));
    return text.substring(0, token.start()) + other + text.substring(token.end());
  }

  @ParameterizedTest
  @MethodSource("known")
  void whatIsProvedAfterAChangeIsTrue(Fixtures.Known known) {
    Subject original = Fixtures.subject(known.rules());
    Attempt first =
        Fixtures.prove(
            original, Fixtures.claim(original, known.theory(), known.formula()), Map.of());
    assertThat(first).isInstanceOf(Attempt.Proved.class);
    Map<String, List<String>> hints = ((Attempt.Proved) first).hints();
    Random random = new Random(3);
    int rejected = 0;
    for (int trial = 0; trial < 10; trial++) {
      String whole = mutate(known.rules() + " @ " + known.formula(), random);
      Subject subject = Fixtures.subject(whole.substring(0, whole.indexOf(" @ ")));
      Claim claim =
          Fixtures.claim(subject, known.theory(), whole.substring(whole.indexOf(" @ ") + 3));
      Attempt attempt = attempt(subject, claim, hints);
      if (attempt instanceof Attempt.Proved) {
        assertThat(Fixtures.confirmed(subject, claim, 3000)).as(whole).isTrue();
      } else if (attempt != null) {
        rejected++;
      }
    }
    assertThat(rejected).isGreaterThan(3);
  }

  /** Null if the steps ran out, which shows nothing either way. */
  private static Attempt attempt(Subject subject, Claim claim, Map<String, List<String>> hints) {
    try {
      return new Induction(Fixtures.decider())
          .prove(subject, claim, hints, Budget.unlimited().allow(Budget.SECOND));
    } catch (OutOfBudget e) {
      return null;
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1: i = 0",
        "1: i = n",
        "1: i = i",
        "1: n = 0",
        "1: i = n / 0",
        "2: i = 1",
        "1: ",
        "",
        "1: i = 1; i = 2"
      })
  void noHintProvesAFalseClaimOrSpoilsATrueOne(String lie) {
    Subject bash = Fixtures.subject("g(n) ; -> (n-i) for i in 1..20");
    Map<String, List<String>> hints =
        Map.of(Induction.REACH_LOSS, List.of(lie), Termination.NAME, List.of(lie));
    assertThat(Fixtures.prove(bash, Fixtures.claim(bash, Wins.THEORY, "n % 42 == 0"), hints))
        .isInstanceOfSatisfying(
            Attempt.Refuted.class,
            refuted -> {
              assertThat(refuted.point()).containsExactly(BigInteger.valueOf(21));
              assertThat(refuted.reason())
                  .hasToString("no move leads from a claimed win to a claimed loss");
            });
    assertThat(Fixtures.prove(bash, Fixtures.claim(bash, Wins.THEORY, "n % 21 == 0"), hints))
        .isInstanceOf(Attempt.Proved.class);
  }

  /** Each of these is caught by one obligation alone, or by one corner of the translation. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          g(n) ; win if n == 3*10**12 ; -> (n-1) ; -> (n-2)                | n % 3 == 0 | Refuted
          g(n) ; lose if n == 10**12 ; -> (n-1) ; -> (n-2)                 | n % 3 == 0 | Refuted
          g(n) ; where n != 3*10**12 ; -> (n-1) ; -> (n-2)                 | n % 3 == 0 | Refuted
          g(n) ; -> (n-1) ; -> (n-2) ; -> () if n == 3*10**12              | n % 3 == 0 | Refuted
          g(n) misere ; -> (n-1) ; -> (n-2) ; -> () if n == 1              | n % 3 == 0 | Refuted
          g(n) misere ; -> (n-1) if n != 7 ; -> (n-2) if n != 7            | n % 3 == 1 | Refuted
          g(n) ; -> (n-1) ; -> (n-2) ; -> (n+1) if n == 3*10**12           | n % 3 == 0 | Endless
          g(n) ; -> (n-1) if n < 10**9 ; -> (n+1) if n >= 10**9            | n % 2 == 0 | Declined
          g(n) ; -> (n-1) ; -> (n-2) if 1 / (n - 10**12) < 5               | n % 3 == 0 | Declined
          g(n) ; -> (n-1) ; -> (n-2) + (0)                                 | n % 3 == 0 | Proved
          g(n) ; -> (n-1) ; -> (n-2) ; -> (1) + (2) if n == 3*10**12       | n % 3 == 0 | Declined
          g(n) misere ; -> (n-1) ; -> (n-2) + (0)                          | n % 3 == 1 | Declined
          g(n; k) ; -> (n-i) for i in 1..k                                 | n % (k + 1) == 0 | Refuted
          g(n) ; -> (n-1) ; -> (n-2) ; -> (0) if (10**12 - n) / 7 == -1    | n % 3 == 0 | Refuted
          g(n) ; -> (n-1) ; -> (n-2) ; -> (0) if n > 10**12 and n % -7 < 0 | n % 3 == 0 | Refuted
          """)
  void trapsAreSeen(String rules, String formula, String result) {
    Subject subject = Fixtures.subject(rules);
    Map<String, List<String>> measure = Map.of(Termination.NAME, List.of("0 - n"));
    assertThat(
            Fixtures.prove(subject, Fixtures.claim(subject, Wins.THEORY, formula), measure)
                .getClass()
                .getSimpleName())
        .isEqualTo(result);
  }

  @Test
  void aLimitIsNoHelpIfPlayCanPassIt() {
    Subject rising = Fixtures.subject("g(n) ; -> (n+1) if n < 100").upTo(BigInteger.TEN);
    assertThat(Fixtures.prove(rising, Fixtures.claim(rising, Wins.THEORY, "n % 2 == 1"), Map.of()))
        .isInstanceOf(Attempt.Declined.class);
  }
}
