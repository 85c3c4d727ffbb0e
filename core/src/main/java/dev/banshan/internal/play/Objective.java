package dev.banshan.internal.play;

import dev.banshan.internal.game.Convention;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Question;
import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.games.BuiltIn;
import dev.banshan.internal.question.Games;
import dev.banshan.internal.text.Text;
import java.util.List;
import java.util.Optional;

/**
 * Says how a question is won. A game's own words hold only for it alone, and not in misère form.
 */
public final class Objective {
  private Objective() {}

  public static Text of(Question question) {
    List<Ruleset> games = question.parts().stream().map(Position::rules).toList();
    Optional<BuiltIn> own =
        games.size() == 1 && games.get(0).convention() == question.convention()
            ? BuiltIn.of(games.get(0))
            : Optional.empty();
    if (own.isPresent()) {
      return own.get().goal();
    }
    Text usual =
        switch (question.convention()) {
          case NORMAL -> Text.of("play.objective.whoeverCannotMove");
          case MISERE -> Text.of("play.objective.misRePlay");
          case SCORE -> Text.of("play.objective.largerTotalWins");
        };
    boolean endings =
        question.convention() != Convention.SCORE
            && games.stream()
                .flatMap(game -> Games.ruleGame(game).stream())
                .anyMatch(file -> !file.tree().endings().isEmpty());
    if (!endings) {
      return usual;
    }
    return usual.then(
        games.size() == 1
            ? Text.of("play.objective.beforeRulesWin")
            : Text.of("play.objective.sumWinOr"));
  }
}
