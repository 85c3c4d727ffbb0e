package dev.banshan.internal.emit;

import dev.banshan.internal.answer.Status;
import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.discovery.Discovery;
import dev.banshan.internal.discovery.Finding;
import dev.banshan.internal.lang.bounds.Domain;
import dev.banshan.internal.lang.bounds.Interval;
import dev.banshan.internal.lang.bounds.Ranges;
import dev.banshan.internal.recipe.Recipe;
import dev.banshan.internal.recipe.Routine;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Language;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.value.Wins;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a claim as a stand-alone program that reads positions and prints who wins. */
public record Emitter(ProgramLanguage language, Format format, Heaps heaps) {
  /**
   * The finding to write out, if any suits: the most trusted, and of two alike the losses, which
   * are simpler than the Grundy values.
   */
  public Optional<Finding> source(Discovery discovery) {
    return discovery.findings().stream()
        .filter(found -> !heaps.isSum() || found.claim().theory() == Nimbers.THEORY)
        .min(
            Comparator.comparing(Finding::status)
                .thenComparing(found -> found.claim().theory() != Wins.THEORY));
  }

  /**
   * Refuses, before any pattern is sought, a format that cannot suit the game.
   *
   * @throws BadInput with the reason
   */
  public void requireSuits(Subject subject) {
    format.state(subject.tree().signature());
    if (heaps.isSum() && subject.misere()) {
      throw new BadInput(Text.of("emit.emitter.heapsAddsUp"));
    }
  }

  private static String statusLine(Finding finding) {
    return finding.status() == Status.PROVED
        ? "Status: proved from the rules, for every position."
        : "Status: checked, NOT proved. "
            + Text.sentences(finding.account()).show(Language.ENGLISH);
  }

  /**
   * The source text. The program stops with an error at input that the finding does not cover.
   *
   * @throws BadInput if the format does not suit the game, or C++ cannot hold its numbers
   */
  public String program(Finding finding) {
    Subject subject = finding.subject();
    Claim claim = finding.claim();
    Routine function = claim.theory() == Nimbers.THEORY ? Routine.GRUNDY : Routine.LOST;
    Map<String, Interval> domain = Domain.of(subject.tree(), subject.fixed());
    Interval inputs = language == ProgramLanguage.CPP ? CppDialect.INPUTS : Interval.ALL;
    MainLoop loop = new MainLoop(subject, function, format, heaps, inputs);
    Map<String, Interval> given = loop.measure(ProgramRanges.of(List.of()));
    Map<String, Interval> bounds = new HashMap<>(domain);
    given.forEach((name, wide) -> bounds.merge(name, wide, Interval::meet));
    Recipe recipe = Polish.of(Recipes.of(subject, claim, domain), bounds);
    List<InputChecks> guards = new ArrayList<>();
    for (InputChecks guard : InputChecks.of(subject, given, bounds)) {
      Recipe test =
          Polish.of(new Recipe(guard.condition(), recipe.tables(), Map.of()), guard.bounds());
      guards.add(guard.with(test.value()));
      recipe = new Recipe(recipe.value(), test.tables(), recipe.constants());
    }
    Locals locals = Locals.of(recipe.value(), Set.copyOf(subject.names()));

    Ranges ranges = ProgramRanges.of(recipe.tables());
    loop.measure(ranges);
    guards.forEach(guard -> guard.measure(ranges));
    locals.definitions().forEach((name, value) -> bounds.put(name, ranges.add(value, bounds)));
    ranges.add(locals.value(), bounds);
    Dialect dialect =
        switch (language) {
          case JAVA -> new JavaDialect(ranges, recipe.tables());
          case CPP -> new CppDialect(ranges, recipe.tables());
          case PYTHON -> new PythonDialect(ranges, recipe.tables());
        };

    List<String> parameters = subject.names().stream().map(dialect::name).toList();
    List<String> constants = new ArrayList<>();
    recipe.constants().forEach((name, value) -> constants.add(dialect.constant(name, value)));
    recipe.tables().forEach(table -> constants.add(dialect.declaration(table)));
    StringJoiner body = new StringJoiner("\n");
    guards.forEach(guard -> body.add(guard.code(dialect)));
    locals
        .definitions()
        .forEach(
            (name, value) -> body.add(dialect.declare(dialect.name(name), dialect.code(value))));
    String definition =
        dialect.function(function, parameters, body.add(dialect.body(locals.value())).toString());
    String heading =
        Stream.of(
                subject.words() + ": " + claim.words().show(Language.ENGLISH) + ".",
                statusLine(finding),
                loop.words(dialect),
                dialect.exactness())
            .map(dialect::comment)
            .collect(Collectors.joining("\n"));
    return heading + "\n" + dialect.assemble(constants, definition, loop.code(dialect));
  }
}
