package dev.banshan.internal.web;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.banshan.internal.answer.Analysis;
import dev.banshan.internal.answer.Goal;
import dev.banshan.internal.answer.Verdict;
import dev.banshan.internal.engine.Engine;
import dev.banshan.internal.game.Convention;
import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.game.Question;
import dev.banshan.internal.report.Json;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.form.Form;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What the page writes on a position in a picture.
 *
 * @param letter P, N or D for the player to move; for unequal players, the outcome class
 * @param number the score, the Grundy value or the value, or "" without one that is short enough
 * @param nimber whether the number is a Grundy value, which among values must be written as a
 *     nimber
 */
record Mark(char letter, String number, boolean nimber) implements Json.Fields {
  /** There is no such position. */
  static final Mark ABSENT = new Mark('-', "", false);

  static final Mark UNKNOWN = new Mark('?', "", false);
  private static final int LONGEST_VALUE = 40;
  private static final long COLOURING_STEPS = 3 * Budget.SECOND / 2;

  /** Who wins, and whatever number comes with that. Unknown if the budget runs out first. */
  private static Mark of(Question question, Engine engine, Budget budget) {
    Engine quick = engine.valuing(false);
    Verdict verdict = attempt(() -> quick.analyse(question, budget), budget);
    if (question.impartial() || question.convention() == Convention.SCORE) {
      return marked(letter(verdict.outcome()), verdict);
    } else if (verdict.outcomeClass() != null) {
      return marked(verdict.outcomeClass().name().charAt(0), verdict);
    }
    Question turned = question.by(question.mover().other());
    boolean drawn =
        verdict.outcome() == Outcome.DRAW
            || attempt(() -> quick.analyse(turned, budget), budget).outcome() == Outcome.DRAW;
    return drawn ? new Mark('D', "", false) : UNKNOWN;
  }

  /** The same with its value; empty where play can cycle, or the steps are spent. */
  private Optional<Mark> valued(Question question, Engine engine, Budget budget) {
    if (!number.isEmpty()) {
      return Optional.of(this);
    } else if (question.convention() != Convention.NORMAL || equals(UNKNOWN)) {
      return Optional.empty();
    }
    Verdict verdict = attempt(() -> engine.analyse(question, Goal.GRUNDY, budget), budget);
    return verdict.grundy() == null && verdict.form().isEmpty()
        ? Optional.empty()
        : Optional.of(marked(letter, verdict));
  }

  /**
   * Marks each question, or leaves a gap for null. Values only colour a picture, so they get few
   * steps.
   */
  static List<Mark> all(List<@Nullable Question> questions, Engine engine, Budget budget) {
    List<Mark> marks = new ArrayList<>();
    for (Question question : questions) {
      budget.report(Text.of("web.pictureRoute.positions"), marks.size(), questions.size());
      marks.add(question == null ? ABSENT : of(question, engine, budget));
    }
    Budget colouring = budget.allow(COLOURING_STEPS);
    for (int i = 0; i < marks.size(); i++) {
      Question question = questions.get(i);
      if (question != null) {
        Optional<Mark> valued = marks.get(i).valued(question, engine, colouring);
        if (valued.isEmpty()) {
          break;
        }
        marks.set(i, valued.get());
      }
    }
    return marks;
  }

  private static Mark marked(char letter, Verdict verdict) {
    return new Mark(letter, number(verdict), verdict.grundy() != null);
  }

  private static char letter(Outcome outcome) {
    return switch (outcome) {
      case WIN -> 'N';
      case LOSS -> 'P';
      case DRAW -> 'D';
      case UNKNOWN -> UNKNOWN.letter;
    };
  }

  private static String number(Verdict verdict) {
    BigInteger number = verdict.score() == null ? verdict.grundy() : verdict.score();
    return number != null && number.bitLength() <= Long.SIZE
        ? number.toString()
        : verdict
            .form()
            .flatMap(Form::ascii)
            .filter(value -> value.length() <= LONGEST_VALUE)
            .orElse("");
  }

  private static Verdict attempt(Supplier<Optional<Analysis>> analysis, Budget budget) {
    try {
      budget.check();
      return analysis.get().map(Analysis::verdict).orElse(Verdict.UNKNOWN);
    } catch (OutOfBudget e) {
      return Verdict.UNKNOWN;
    }
  }

  @Override
  public void write(JsonGenerator json) throws IOException {
    json.writeStringField("letter", String.valueOf(letter));
    json.writeStringField("number", number);
    json.writeBooleanField("nimber", nimber);
  }
}
