package dev.banshan.internal.cli;

import dev.banshan.internal.answer.Status;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.claim.digits.AutomatonPattern;
import dev.banshan.internal.discovery.Certificate;
import dev.banshan.internal.discovery.Discoverer;
import dev.banshan.internal.discovery.Discovery;
import dev.banshan.internal.discovery.Finding;
import dev.banshan.internal.discovery.Provers;
import dev.banshan.internal.emit.Emitter;
import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.question.Binding;
import dev.banshan.internal.report.DiscoveryReport;
import dev.banshan.internal.report.Json;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.work.Budget;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "discover",
    header = "Find the pattern of a game from its rules, and prove it.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  banshan discover wythoff",
      "  banshan discover mountains",
      "  banshan discover my.game k=3 --certificate my.proof",
      "  banshan discover my.game --emit cpp --tests --heaps --win First --loss Second",
      "  banshan discover octal:0.77 --json"
    })
final class DiscoverCommand implements Subcommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "GAME [NAME=VALUE...]",
      hideParamSyntax = true,
      completionCandidates = GameNames.class,
      description = "A game, and the parameters to fix. The proof covers every value of the rest.")
  private List<String> words = new ArrayList<>();

  @Option(names = "--misere", description = "Whoever cannot move wins.")
  private boolean misere;

  @Option(
      names = "--certificate",
      paramLabel = "FILE",
      description = "Save the proof, for 'banshan verify'.")
  private @Nullable Path certificate;

  @Option(
      names = "--smtlib",
      paramLabel = "FILE",
      description = "Save the proof as SMT-LIB, for z3 or cvc5 to confirm.")
  private @Nullable Path smtLib;

  @Option(
      names = "--graph",
      paramLabel = "FILE",
      description = "Save the pattern's automaton for Graphviz.")
  private @Nullable Path graph;

  @Option(names = "--json", description = "Print one JSON object.")
  private boolean json;

  @Mixin private final EmitOptions emit = new EmitOptions();
  @Mixin private final TimeOption time = new TimeOption();
  @Mixin private final EncodingOption encoding = new EncodingOption();

  @Override
  public int run(Console console) throws IOException {
    Budget budget = time.budget(console);
    Ruleset rules = encoding.load(words.get(0));
    Subject subject =
        Discoverer.subject(
            rules,
            Binding.parameters(rules, words.subList(1, words.size()), budget),
            misere,
            budget);
    Optional<Emitter> emitter = emit.emitter(subject);
    if (json && emitter.isPresent()) {
      throw new BadInput("--emit prints a program, so it cannot go with --json");
    }
    Outputs outputs = new Outputs();
    Optional<Outputs.Output> proofFile =
        outputs.claim("--certificate", certificate, Outputs.Kind.CERTIFICATE);
    Optional<Outputs.Output> scriptFile = outputs.claim("--smtlib", smtLib, Outputs.Kind.SMT_LIB);
    Optional<Outputs.Output> graphFile = outputs.claim("--graph", graph, Outputs.Kind.GRAPH);
    Provers provers = new Provers();
    Discovery discovery = new Discoverer(provers).discover(subject, budget);
    DiscoveryReport report = new DiscoveryReport(discovery);
    boolean answered = discovery.status() != Status.NONE;
    if (emitter.isPresent()) {
      answered = emit.write(emitter.get(), discovery, console);
    } else if (json) {
      Json.line(console.out(), report);
    } else {
      console.out().write(report.text());
    }
    console.out().flush();
    Optional<Certificate> proof = discovery.best().flatMap(Finding::certificate);
    save(proofFile, () -> proof.map(Certificate::write), "there is no proof", console);
    save(
        scriptFile,
        () ->
            proof.flatMap(
                found ->
                    provers.smtLib(
                        subject, discovery.best().orElseThrow().claim(), found.hints(), budget)),
        "there is no SMT proof",
        console);
    save(graphFile, () -> automaton(discovery), "the pattern is no automaton", console);
    return answered ? Exit.ANSWERED : Exit.UNKNOWN;
  }

  private static Optional<String> automaton(Discovery discovery) {
    return discovery
        .best()
        .map(finding -> finding.claim().pattern())
        .flatMap(
            it ->
                it instanceof AutomatonPattern digits
                    ? Optional.of(digits.dot())
                    : Optional.empty());
  }

  private static void save(
      Optional<Outputs.Output> output,
      Supplier<Optional<String>> content,
      String lack,
      Console console)
      throws IOException {
    if (output.isEmpty()) {
      return;
    }
    Optional<String> text = content.get();
    if (text.isPresent()) {
      output.get().write(text.get());
    } else {
      console.err().println("banshan: " + output.get().file() + " was not written, since " + lack);
    }
  }
}
