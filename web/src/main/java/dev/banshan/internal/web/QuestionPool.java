package dev.banshan.internal.web;

import dev.banshan.internal.answer.Analysis;
import dev.banshan.internal.answer.Goal;
import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Question;
import dev.banshan.internal.game.Side;
import dev.banshan.internal.games.BuiltIn;
import dev.banshan.internal.search.PlainSearch;
import dev.banshan.internal.search.Sums;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Chooses exercises from random games, so that each is a position that play reaches. A third are
 * losses if that many turn up. A position must be small enough for a theorem or a short plain
 * search, whose steps depend neither on the clock nor on what the server did before.
 */
final class QuestionPool {
  private static final long GAMES_STEPS = Budget.SECOND;
  private static final long SEARCH_STEPS = Budget.SECOND / 40;
  private static final int MOVES_PICKED_FROM = 200;
  private static final int LONGEST_GAME = 200;
  private static final int LEAST_GAMES = 60;

  private final int count;
  private final int third;
  private final Random random;
  private final PlainSearch search = new PlainSearch();

  /** From the first half of a game, as far as that can be solved. */
  private final Set<Question> losses = new LinkedHashSet<>();

  private final Set<Question> others = new LinkedHashSet<>();

  /** From nearer the end, for where those are too few. */
  private final Set<Question> easy = new LinkedHashSet<>();

  QuestionPool(int count, Random random) {
    this.count = count;
    this.third = (count + 1) / 3;
    this.random = random;
  }

  List<Question> choose(Question given, Budget budget) {
    OtherOpenings openings = new OtherOpenings(given, random);
    gather(() -> openings.small(budget), budget.allow(GAMES_STEPS));
    gather(() -> openings.varied(budget), budget.allow(GAMES_STEPS));
    // Had the clock ended a search, the same seed could give another sheet.
    budget.check();
    Set<Question> chosen = new LinkedHashSet<>();
    losses.stream().limit(third).forEach(chosen::add);
    Stream.of(others, losses, easy)
        .flatMap(Set::stream)
        .forEachOrdered(
            question -> {
              if (chosen.size() < count) {
                chosen.add(question);
              }
            });
    List<Question> sheet = new ArrayList<>(chosen);
    Collections.shuffle(sheet, random);
    return sheet;
  }

  private void gather(Supplier<Optional<Question>> openings, Budget budget) {
    for (int i = 0; i < LEAST_GAMES + 4 * count && !budget.spent(); i++) {
      if (losses.size() >= third && others.size() >= count - third) {
        return;
      }
      try {
        openings.get().ifPresent(opening -> take(play(opening, budget), opening.mover(), budget));
      } catch (OutOfBudget e) {
        return;
      }
    }
  }

  /** The positions of a random game, but for one with no move. */
  private List<Question> play(Question opening, Budget budget) {
    List<Question> game = new ArrayList<>();
    for (Question at = opening; game.size() < LONGEST_GAME; ) {
      List<Move> moves = Moves.of(at, MOVES_PICKED_FROM, budget).first();
      if (moves.isEmpty()) {
        break;
      }
      game.add(at);
      at = at.after(moves.get(random.nextInt(moves.size())));
    }
    return game;
  }

  /** Takes one loss and one other position of a game, so that a sheet draws on many. */
  private void take(List<Question> game, Side mover, Budget budget) {
    int first = game.size();
    while (first > 0 && solve(game.get(first - 1), budget).isPresent()) {
      first--;
    }
    int middle = (first + game.size() + 1) / 2;
    List<Question> hard = new ArrayList<>(game.subList(first, middle));
    // Random play seldom meets a loss, but a winning move leaves one.
    for (Question question : game.subList(first, middle)) {
      afterBest(question, budget).ifPresent(hard::add);
    }
    Collections.shuffle(hard, random);
    List<Set<Question>> open = new ArrayList<>(List.of(losses, others));
    for (Question reached : hard) {
      Question question = tidied(reached, budget);
      if (question.mover() == mover && Sums.moves(question, budget).hasNext()) {
        solve(question, budget)
            .map(analysis -> analysis.verdict().outcome() == Outcome.LOSS ? losses : others)
            .ifPresent(kind -> open.removeIf(wanted -> wanted == kind && kind.add(question)));
      }
    }
    game.subList(middle, game.size()).stream()
        .filter(question -> question.mover() == mover)
        .forEach(question -> easy.add(tidied(question, budget)));
  }

  private Optional<Question> afterBest(Question question, Budget budget) {
    try {
      return solve(question, budget)
          .flatMap(
              analysis ->
                  Lazy.take(analysis.bestMoves(budget.allow(SEARCH_STEPS)), 1).stream().findFirst())
          .map(question::after);
    } catch (OutOfBudget e) {
      return Optional.empty();
    }
  }

  private Optional<Analysis> solve(Question question, Budget budget) {
    budget.check();
    Budget turn = budget.allow(SEARCH_STEPS);
    Goal goal = Goal.of(question.convention());
    List<Position> parts = question.parts();
    try {
      return Optional.of(parts)
          .filter(all -> all.size() == 1)
          .flatMap(one -> BuiltIn.of(one.get(0).rules()))
          .flatMap(BuiltIn::theorem)
          .flatMap(theorem -> theorem.analyse(parts.get(0), goal, turn))
          .or(() -> search.analyse(question, goal, turn));
    } catch (OutOfBudget e) {
      return Optional.empty();
    }
  }

  /**
   * Without the parts that are used up, unless a part can end outright: alone, it would end the
   * game.
   */
  private static Question tidied(Question question, Budget budget) {
    if (question.parts().stream().anyMatch(part -> part.rules().endsOutright())) {
      return question;
    }
    List<Position> live = new ArrayList<>(question.parts());
    live.removeIf(part -> !Sums.moves(part, question.convention(), budget).hasNext());
    return new Question(live, question.convention(), question.mover());
  }
}
