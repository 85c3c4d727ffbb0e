package dev.banshan.internal.discovery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.guess.list.ListGames;
import dev.banshan.internal.work.Budget;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ListInquiryTest {
  /** Runs, with no SMT solver, until there is a finding or nothing is left to try. */
  private static Claim claim(Subject subject) {
    ListInquiry inquiry = new ListInquiry(subject, new Provers(Optional.empty()));
    Budget budget = Budget.ofSteps(20 * Budget.SECOND);
    while (inquiry.findings().isEmpty() && !inquiry.advance(budget)) {
      budget.check();
    }
    return inquiry.findings().get(0).claim();
  }

  @Test
  void theOpeningsGetTheirOwnShortFormula() {
    String rules =
        """
        game g(a[], turn)
          start(a[]) = (a, 0)
          -> (a[:i] + a[j:], 1-turn) for i in 0..len(a)-1 for j in i+1..len(a) if sum(a[i:j]) % 2 != turn
        """;
    Claim claim = claim(ListGames.subject(rules).openings());
    assertThat(claim.pattern().stored()).isEqualTo("all(x % 2 == 0 for x in a)");
    assertThat(claim.region().isAll()).isTrue();
  }

  @Test
  void aFormulaThatFitsOnlyANarrowerRegionIsFoundThere() {
    Claim claim =
        claim(
            ListGames.subject(
                "game g(s[])\n -> (s[:i] + s[i+2:]) for i in 0..len(s)-2 if s[i] != s[i+1]"));
    assertThat(claim.pattern().stored()).isEqualTo("min(count(s, 0), count(s, 1)) % 2 == 0");
    assertThat(claim.region().stored()).containsExactly("all(0 <= x <= 1 for x in s)");
  }

  @Test
  void aLateFailureCorrectsTheGuess() {
    String rules =
        "game g(a[])\n lose if len(a) == 41\n -> (put(a, i, 0)) for i in 0..len(a)-1 if a[i] != 0";
    assertThat(claim(ListGames.subject(rules)).pattern().stored()).contains("len(a) == 41");
  }

  @Test
  void aGuessThatFailsPastAnySearchIsNotReported() {
    String rules =
        """
        game g(a[])
          -> (put(a, i, a[i]-1)) for i in 0..len(a)-1 if a[i] > 0
          -> (put(a, 0, 0)) if len(a) > 0 and a[0] == 10**9
        """;
    ListInquiry inquiry = new ListInquiry(ListGames.subject(rules), new Provers(Optional.empty()));
    inquiry.finish(Budget.ofSteps(5 * Budget.SECOND / 2));
    assertThat(inquiry.findings()).isEmpty();
    assertThat(inquiry.notes().toString()).contains("1000000000");
  }
}
