package dev.banshan.internal.web;

import dev.banshan.internal.claim.BitColumns;
import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Pattern;
import dev.banshan.internal.claim.QuotientPattern;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.discovery.Finding;
import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Question;
import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.game.Side;
import dev.banshan.internal.game.State;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.quotient.Quotient;
import dev.banshan.internal.report.Json;
import dev.banshan.internal.text.Language;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A finding, worked out on the position at hand. */
record Working(Finding finding, Question question, Ruleset game) {
  private static final int MOST_ROWS = 16;
  private static final int MOST_BITS = 24;

  /**
   * Each part as the finding takes it. Empty if one is of another game, has other parameters than
   * those fixed, or lies outside what is claimed.
   */
  Optional<List<State>> states(Budget budget) {
    List<State> states = new ArrayList<>();
    Subject subject = finding.subject();
    for (Position part : question.parts()) {
      if (!part.rules().equals(game) || !hasFixed(part)) {
        return Optional.empty();
      }
      List<Value> values = new ArrayList<>(part.values());
      if (subject.rules().holdsTurn()) {
        values.add(part.state().size(), Value.of(question.mover().number()));
      }
      finding.locate(new Position(subject.rules(), values), budget).ifPresent(states::add);
    }
    return Optional.of(states).filter(all -> all.size() == question.parts().size());
  }

  private boolean hasFixed(Position part) {
    List<Variable> parameters = game.signature().parameters();
    return IntStream.range(0, parameters.size())
        .allMatch(
            i ->
                finding
                    .subject()
                    .fixed()
                    .getOrDefault(parameters.get(i).name(), part.parameters().get(i))
                    .equals(part.parameters().get(i)));
  }

  /**
   * The outcome that it claims for a state, or for a sum that a quotient or Grundy values decide.
   */
  Optional<Outcome> outcome(List<State> states, Budget budget) {
    Claim claim = finding.claim();
    if (claim.pattern() instanceof QuotientPattern sums) {
      return Optional.of(Outcome.of(!sums.quotient().losing(product(sums.quotient(), states))));
    } else if (states.size() == 1 && !claim.theory().isPartisan()) {
      return Optional.of(claim.at(states.get(0), budget).outcome(Side.LEFT));
    }
    return Optional.of(claim)
        .filter(grundy -> grundy.theory() == Nimbers.THEORY)
        .map(
            grundy ->
                states.stream()
                    .map(state -> grundy.pattern().at(state, budget))
                    .reduce(BigInteger.ZERO, BigInteger::xor))
        .map(total -> Outcome.of(total.signum() != 0));
  }

  private static int element(Quotient quotient, State heap) {
    return quotient.element(heap.values().get(0).number());
  }

  private static int product(Quotient quotient, List<State> heaps) {
    return heaps.stream()
        .map(heap -> element(quotient, heap))
        .reduce(quotient.identity(), quotient::times);
  }

  /** No fields if it is slow to work out, or if the finding says nothing of sums. */
  Json.Fields fields(Language language, Budget budget) {
    try {
      Optional<List<State>> states = states(budget);
      return states.isEmpty()
          ? json -> json.writeBooleanField("outside", true)
          : fields(states.get(), language, budget);
    } catch (OutOfBudget e) {
      return json -> {};
    }
  }

  private Json.Fields fields(List<State> states, Language language, Budget budget) {
    Optional<Outcome> outcome = outcome(states, budget);
    if (outcome.isEmpty()) {
      return json -> {};
    }
    Pattern pattern = finding.claim().pattern();
    List<Text> lines = new ArrayList<>();
    List<BitColumns> columns = new ArrayList<>();
    if (pattern instanceof QuotientPattern sums) {
      Quotient quotient = sums.quotient();
      String product = quotient.name(product(quotient, states));
      List<String> elements =
          states.stream().map(heap -> quotient.name(element(quotient, heap))).toList();
      lines.add(
          states.size() == 1
              ? Text.of("web.working.elementThisHeap", product)
              : Text.of("web.working.elementsTheseHeaps", Text.join(" · ", elements), product));
    } else if (states.size() == 1) {
      lines.addAll(pattern.working(states.get(0), budget));
      columns.addAll(pattern.columns(states.get(0), budget));
    }
    columns.removeIf(table -> !fits(table));
    return json -> {
      json.writeStringField("outcome", outcome.get().toString());
      PageJson.lines(json, "working", lines, language);
      PageJson.objects(
          json, "columns", columns.stream().map(table -> fields(table, language)).toList());
    };
  }

  private static boolean fits(BitColumns table) {
    return !table.rows().isEmpty()
        && table.rows().size() <= MOST_ROWS
        && table.rows().stream()
            .allMatch(row -> row.number().signum() >= 0 && row.number().bitLength() <= MOST_BITS);
  }

  private static Json.Fields fields(BitColumns table, Language language) {
    return json -> {
      json.writeStringField("formula", table.formula());
      json.writeStringField("modulus", table.modulus().toString());
      PageJson.lines(
          json, "sources", table.rows().stream().map(BitColumns.Row::source).toList(), language);
      PageJson.strings(
          json, "numbers", table.rows().stream().map(row -> row.number().toString()).toList());
    };
  }
}
