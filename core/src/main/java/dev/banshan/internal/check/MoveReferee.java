package dev.banshan.internal.check;

import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.judge.InputFormat;
import dev.banshan.internal.question.Binding;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Judges the line with which a program gives its winning move, and writes such lines. */
final class MoveReferee {
  private static final String NO_MOVE = "none";
  private static final String NOTHING_LEFT = "()";
  private static final long MOVE_STEPS = Budget.SECOND / 4;
  private static final long STEPS_PER_ENTRY = 200;

  private final Oracle oracle;
  private final Set<List<Value>> unjudged = new HashSet<>();

  MoveReferee(Oracle oracle) {
    this.oracle = oracle;
  }

  /** At how many positions a move could be shown neither right nor wrong. */
  int unjudged() {
    return unjudged.size();
  }

  private static Budget turn(Trial trial, Budget budget) {
    return budget.allow(MOVE_STEPS + STEPS_PER_ENTRY * trial.bulk().count());
  }

  /** One right line for a win, if a move is found soon. */
  Optional<String> line(Trial win, Budget budget) {
    Budget turn = turn(win, budget);
    try {
      if (isOver(win.position(), turn)) {
        return Optional.of(NO_MOVE);
      }
      return oracle
          .analyse(win.position(), turn)
          .flatMap(found -> Lazy.take(found.bestMoves(turn), 1).stream().findFirst())
          .map(
              move ->
                  move.to().isEmpty()
                      ? NOTHING_LEFT
                      : move.to().stream()
                          .map(part -> plain(part).write(part.state()).orElseThrow().strip())
                          .collect(Collectors.joining(" + ")));
    } catch (OutOfBudget e) {
      budget.allow(MOVE_STEPS).check();
      return Optional.empty();
    }
  }

  private static InputFormat plain(Position position) {
    return InputFormat.plain(position.rules().signature().state());
  }

  private static boolean isOver(Position position, Budget budget) {
    return position.rules().ending(position, budget).isPresent()
        || !position.rules().moves(position, budget).hasNext();
  }

  /** What is wrong with the line that follows a win. */
  Optional<Text> objection(Trial win, String line, Budget budget) {
    try {
      return objection(win, line, BadInput.excerpt(line), turn(win, budget));
    } catch (OutOfBudget | BadInput e) {
      budget.allow(MOVE_STEPS).check();
      unjudged.add(win.typed());
      return Optional.empty();
    }
  }

  private Optional<Text> objection(Trial win, String line, String shown, Budget budget) {
    Position from = win.position();
    if (line.equals(NO_MOVE) || from.rules().ending(from, budget).isPresent()) {
      return line.equals(NO_MOVE) && isOver(from, budget)
          ? Optional.empty()
          : Optional.of(illegal(shown));
    }
    List<Position> parts = new ArrayList<>();
    try {
      for (String part : line.equals(NOTHING_LEFT) ? new String[0] : line.split("\\s\\+\\s", -1)) {
        Iterator<String> words = List.of(part.strip().split("\\s+", -1)).iterator();
        parts.add(from.withState(plain(from).read(words)));
        if (words.hasNext()) {
          return Optional.of(unreadable(from, shown));
        }
      }
    } catch (BadInput e) {
      return Optional.of(unreadable(from, shown));
    }
    try {
      parts.forEach(part -> Binding.requireExists(part, budget));
    } catch (BadInput e) {
      return Optional.of(illegal(shown));
    }
    Optional<Boolean> legal = Legality.leadsTo(from, parts, budget.allow(budget.stepsLeft() / 2));
    if (legal.equals(Optional.of(false))) {
      return Optional.of(illegal(shown));
    }
    Optional<Boolean> lost = oracle.isLost(parts, budget);
    if (lost.equals(Optional.of(false))) {
      return Optional.of(Text.of("check.moveReferee.programMoveLeaves", shown));
    } else if (legal.isEmpty() || lost.isEmpty()) {
      unjudged.add(win.typed());
    }
    return Optional.empty();
  }

  private static Text illegal(String shown) {
    return Text.of("check.moveReferee.programGaveMove", shown);
  }

  private static Text unreadable(Position from, String shown) {
    return Text.of(
        "check.moveReferee.programGaveMoveLine",
        shown,
        Text.join(" ", from.rules().signature().state()));
  }
}
