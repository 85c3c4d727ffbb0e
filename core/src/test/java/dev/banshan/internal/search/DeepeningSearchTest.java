package dev.banshan.internal.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.banshan.internal.answer.Analysis;
import dev.banshan.internal.answer.Goal;
import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Question;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeepeningSearchTest {
  private final Budget budget = Budget.unlimited();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "game g(n)\n-> (n-i) for i in [1, 3, 4]",
        "game g(n) misere\n-> (i) + (n-2-i) for i in 0..n-2",
        "game g(n)\n-> (n-i) for i in 1..n if i % 5 != 0\nwin if n == 2\nlose if n == 3",
        "game g(n)\n-> ((n*3+1) % 11) if n > 0\n-> (n/2) if n % 3 == 1"
      })
  void agreesWithCompleteSearch(String rules) {
    RuleGame game = RuleGame.parse("g", rules);
    for (int n = 0; n < 11; n++) {
      Question question = Question.of(Position.of(game, n));
      Outcome truth = new PlainSearch().whole(question, budget).verdict().outcome();
      Optional<Analysis> found =
          new DeepeningSearch()
              .analyse(question.parts().get(0), Goal.of(question.convention()), budget);
      assertThat(found.map(analysis -> analysis.verdict().outcome()).orElse(Outcome.DRAW))
          .isEqualTo(truth);
      found.ifPresent(
          analysis ->
              analysis
                  .bestMoves(budget)
                  .forEachRemaining(
                      move ->
                          assertThat(
                                  new PlainSearch()
                                      .whole(question.after(move), budget)
                                      .verdict()
                                      .outcome())
                              .isEqualTo(Outcome.LOSS)));
    }
  }

  @Test
  void aLossNeedsEveryMoveToHaveBeenSeen() {
    RuleGame game =
        RuleGame.parse("g", "game g(n)\nwin if n > 0 and n < 10**9\n-> (n-i) for i in 1..n");
    Question question = Question.of(Position.of(game, 1_000_000_000));
    assertThatThrownBy(
            () ->
                new DeepeningSearch()
                    .analyse(question.parts().get(0), Goal.OUTCOME, Budget.ofSteps(50_000)))
        .isInstanceOf(OutOfBudget.class);
  }

  @Test
  void aRuleWithEndlessMovesHidesNoOther() {
    RuleGame game =
        RuleGame.parse("g", "game g(n)\n-> (n-i) for i in 1..n/2\n-> (0) if n == 10**9");
    Question question = Question.of(Position.of(game, 1_000_000_000));
    assertThat(
            new DeepeningSearch()
                .analyse(question.parts().get(0), Goal.OUTCOME, budget)
                .orElseThrow()
                .verdict()
                .outcome())
        .isEqualTo(Outcome.WIN);
  }
}
