package dev.banshan.internal.web;

import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.discovery.Discovery;
import dev.banshan.internal.discovery.Finding;
import dev.banshan.internal.emit.Emitter;
import dev.banshan.internal.emit.Format;
import dev.banshan.internal.emit.Heaps;
import dev.banshan.internal.emit.Print;
import dev.banshan.internal.emit.ProgramLanguage;
import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.game.Question;
import dev.banshan.internal.game.State;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.report.Json;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A discovery's program in a judge's format, with the position at hand as a sample. A format that
 * does not suit is a {@code problem}, and no mistake in the rules.
 */
record ProgramRoute(Discoveries discoveries) implements Route {
  /** Each test gives its number of heaps. */
  static final Heaps SUM = new Heaps(Heaps.READ, false);

  private static final int LONGEST_SAMPLE = 4000;

  @Override
  public List<String> fields() {
    return Stream.concat(
            Discoveries.FIELDS.stream(),
            Stream.of(
                "emit", "input", "tests", "zeros", "opening", "heaps", "win", "loss", "print"))
        .toList();
  }

  @Override
  public Json.Fields answer(GameCache cache, Request request, Budget budget) {
    Question question = cache.question(request, budget);
    Discovery discovery = discoveries.of(cache, request, budget);
    try {
      Emitter emitter = emitter(request);
      emitter.requireSuits(discovery.subject());
      Finding finding =
          emitter
              .source(discovery)
              .orElseThrow(() -> new BadInput(Text.of("web.programRoute.patternWasFound")));
      String program = emitter.program(finding);
      Json.Fields sample =
          sample(
              emitter,
              new Working(finding, question, cache.rules()),
              budget.withGrace().allow(Budget.SECOND));
      return json -> {
        json.writeStringField("program", program);
        sample.write(json);
      };
    } catch (BadInput e) {
      return json -> json.writeStringField("problem", e.text().show(request.language()));
    }
  }

  private static Emitter emitter(Request request) {
    Format format =
        new Format(
            request.flag("tests"),
            request.flag("zeros"),
            request.flag("opening"),
            request.has("win") ? request.text("win") : Format.PLAIN.win(),
            request.has("loss") ? request.text("loss") : Format.PLAIN.loss(),
            request.has("input") ? request.text("input") : null,
            request.has("print") ? Print.named(request.text("print")) : Print.OUTCOME);
    return new Emitter(
        ProgramLanguage.named(request.text("emit")),
        format,
        request.flag("heaps") ? SUM : Heaps.ONE);
  }

  /** No fields where the format cannot hold the position, or the finding does not cover it. */
  private static Json.Fields sample(Emitter emitter, Working working, Budget budget) {
    Format format = emitter.format();
    try {
      List<State> states = working.states(budget).orElse(List.of());
      Optional<String> test =
          states.isEmpty()
              ? Optional.empty()
              : test(emitter, working.finding().subject(), states, budget);
      if (test.isEmpty() || test.get().length() > LONGEST_SAMPLE) {
        return json -> {};
      }
      int zeros =
          !format.zerosEnd()
              ? 0
              : emitter.heaps().isSum()
                  ? 1
                  : format.layout(working.finding().subject()).head().size();
      String end = String.join(" ", Collections.nCopies(zeros, "0"));
      if (zeros > 0 && Stream.of(test.get().split("\\s+", -1)).limit(zeros).allMatch("0"::equals)) {
        // The program would take this test for the end of its input.
        return json -> {};
      }
      Optional<String> output =
          working
              .outcome(states, budget)
              .filter(outcome -> format.print() == Print.OUTCOME)
              .map(
                  outcome ->
                      outcome == Outcome.WIN
                          ? format.win()
                          : outcome == Outcome.LOSS ? format.loss() : outcome.toString());
      return json -> {
        json.writeStringField("sampleInput", (format.counted() ? "1\n" : "") + test.get() + end);
        if (output.isPresent()) {
          json.writeStringField("sampleOutput", output.get());
        }
      };
    } catch (OutOfBudget e) {
      return json -> {};
    }
  }

  private static Optional<String> test(
      Emitter emitter, Subject subject, List<State> states, Budget budget) {
    Format format = emitter.format();
    if (emitter.heaps().isSum()) {
      return sum(subject, states).filter(text -> !format.opening() && format.input() == null);
    }
    Optional<State> read =
        format.opening() && !subject.opening()
            ? subject.openings().locate(subject.position(states.get(0), budget), budget)
            : Optional.of(states.get(0));
    return read.filter(state -> states.size() == 1)
        .flatMap(state -> format.layout(subject).write(state.values()));
  }

  /** The number of heaps and the open parameters, which they must share; then the heaps. */
  private static Optional<String> sum(Subject subject, List<State> heaps) {
    int size = subject.stateSize();
    List<List<Value>> shared =
        heaps.stream()
            .map(heap -> heap.values().subList(size, heap.values().size()))
            .distinct()
            .toList();
    Stream<Value> head = Stream.concat(Stream.of(Value.of(heaps.size())), shared.get(0).stream());
    Stream<Value> body = heaps.stream().flatMap(heap -> heap.values().subList(0, size).stream());
    return shared.size() == 1 && subject.hasPoints()
        ? Optional.of(line(head) + line(body))
        : Optional.empty();
  }

  private static String line(Stream<Value> numbers) {
    return numbers.map(Value::toString).collect(Collectors.joining(" ", "", "\n"));
  }
}
