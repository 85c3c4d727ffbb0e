package dev.banshan.internal.emit;

import dev.banshan.internal.answer.Status;
import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.discovery.Discovery;
import dev.banshan.internal.discovery.Finding;
import dev.banshan.internal.lang.bounds.Interval;
import dev.banshan.internal.lang.bounds.Ranges;
import dev.banshan.internal.recipe.Recipe;
import dev.banshan.internal.recipe.Recipes;
import dev.banshan.internal.recipe.Routine;
import dev.banshan.internal.recipe.Statement;
import dev.banshan.internal.recipe.Table;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Language;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.value.Wins;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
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
        .filter(found -> !needsGrundy() || found.claim().theory() == Nimbers.THEORY)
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
    format.layout(subject);
    if (heaps.isSum() && subject.misere()) {
      throw new BadInput(Text.of("emit.emitter.heapsAddsUp"));
    }
    if (heaps.isSum() && format.input() != null) {
      throw new BadInput(Text.of("emit.emitter.heapsInputBoth"));
    }
  }

  private boolean needsGrundy() {
    return heaps.isSum() || format.print() == Print.GRUNDY;
  }

  private static String statusLine(Finding finding) {
    return finding.status() == Status.PROVED
        ? "Status: proved from the rules, for every "
            + (finding.subject().opening() ? "opening" : "position")
            + (finding.claim().region().isAll() ? "." : " in that region.")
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
    Subject read = format.opening() ? subject.openings() : subject;
    boolean fixedWidth = language == ProgramLanguage.CPP;
    Recipe recipe = Recipes.of(subject, claim);
    List<Table> tables = new ArrayList<>(recipe.tables());
    Ranges ranges = ProgramRanges.of(tables);
    MainLoop loop =
        new MainLoop(read, function, format, heaps, fixedWidth ? CppDialect.INPUTS : Interval.ALL);
    loop.measure(ranges);

    Known given = new Known(tables, Procedure.arguments(function, read.variables(), ranges));
    InputChecks checks = new InputChecks(finding, read, given);
    List<Statement> steps = new ArrayList<>(checks.steps());
    recipe.steps().forEach(step -> steps.add(step.map(checks::claimed)));
    steps.add(new Statement.Return(checks.claimed(recipe.value())));
    Procedure procedure =
        Procedure.of(function, read.variables(), steps, given, ranges, fixedWidth);

    Dialect dialect =
        switch (language) {
          case JAVA -> new JavaDialect(ranges, tables);
          case CPP -> new CppDialect(ranges, tables);
          case PYTHON -> new PythonDialect(ranges, tables);
        };

    read.names().forEach(dialect::name);
    List<String> constants = new ArrayList<>();
    recipe.constants().forEach((name, value) -> constants.add(dialect.constant(name, value)));
    tables.forEach(table -> constants.add(dialect.declaration(table)));
    String definition = procedure.code(dialect);
    String heading =
        Stream.of(
                subject.words() + ": " + claim.words().show(Language.ENGLISH) + ".",
                statusLine(finding),
                loop.words(),
                dialect.exactness())
            .map(dialect::comment)
            .collect(Collectors.joining("\n"));
    return heading + "\n" + dialect.assemble(constants, definition, loop.code(dialect));
  }
}
