package dev.banshan.internal.cli;

import dev.banshan.internal.engine.Binding;
import dev.banshan.internal.engine.Discoverer;
import dev.banshan.internal.engine.Discovery;
import dev.banshan.internal.engine.Finding;
import dev.banshan.internal.game.Budget;
import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.math.BadInput;
import dev.banshan.internal.math.Encoding;
import dev.banshan.internal.pattern.Claim;
import dev.banshan.internal.pattern.Subject;
import dev.banshan.internal.proof.Attempt;
import dev.banshan.internal.proof.Certificate;
import dev.banshan.internal.proof.Provers;
import dev.banshan.internal.report.AnswerText;
import dev.banshan.internal.report.DiscoveryReport;
import dev.banshan.internal.report.Json;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "verify",
    header = "Recheck a certificate against the rules.",
    footerHeading = "%nExamples:%n",
    footer = {"  banshan verify my.game my.proof", "  banshan verify bash three.proof k=3"})
final class VerifyCommand implements Subcommand {
  private static final int MOST_BYTES = 16 << 20;

  @Parameters(
      arity = "2..*",
      paramLabel = "GAME FILE [NAME=VALUE...]",
      hideParamSyntax = true,
      completionCandidates = GameNames.class,
      description =
          "A game, a file from 'banshan discover --certificate', and the parameters fixed.")
  private List<String> words = new ArrayList<>();

  @Option(names = "--misere", description = "Whoever cannot move wins.")
  private boolean misere;

  @Option(names = "--json", description = "Print one JSON object.")
  private boolean json;

  @Mixin private final TimeOption time = new TimeOption();
  @Mixin private final EncodingOption encoding = new EncodingOption();

  @Override
  public int run(Console console) throws IOException {
    Budget budget = time.unbounded(console);
    Provers provers = new Provers();
    Ruleset rules = encoding.load(words.get(0));
    Certificate certificate = read(words.get(1));
    Map<String, Value> fixed =
        new HashMap<>(Binding.parameters(rules, words.subList(2, words.size())));
    // A proof for every value of a parameter covers the value that was asked about.
    fixed.keySet().removeAll(certificate.variables());
    Subject subject = Discoverer.subject(rules, fixed, misere, budget);
    Claim claim;
    try {
      claim = certificate.claim(subject, budget);
    } catch (BadInput unfit) {
      return reject(
          "none",
          String.valueOf(unfit.getMessage()).lines().findFirst().orElse("")
              + "; it was made for "
              + BadInput.excerpt(certificate.about()),
          console);
    }
    Attempt attempt =
        provers.recheck(subject, claim, certificate.prover(), certificate.hints(), budget);
    if (attempt instanceof Attempt.Proved proof) {
      Finding finding = new Finding(subject, claim, proof, proof.account());
      String text = new DiscoveryReport(new Discovery(subject, List.of(finding), List.of())).text();
      say(
          "proved",
          "The certificate holds: " + claim.words() + ".",
          "The certificate holds for " + text,
          console);
      return Exit.ANSWERED;
    } else if (attempt instanceof Attempt.Refuted refuted) {
      return reject(
          "refuted", "at " + subject.position(refuted.point()) + " " + refuted.reason(), console);
    } else if (attempt instanceof Attempt.Endless endless) {
      return reject(
          "none",
          "play can go round in a circle from " + subject.position(endless.point()),
          console);
    }
    return reject("none", ((Attempt.Declined) attempt).reason(), console);
  }

  private static Certificate read(String name) throws IOException {
    try (InputStream in = Files.newInputStream(Path.of(name))) {
      byte[] bytes = in.readNBytes(MOST_BYTES + 1);
      if (bytes.length > MOST_BYTES) {
        throw new BadInput(name + ": a certificate may have at most 16 MB");
      }
      return Certificate.read(name, Encoding.DEFAULT.decode(bytes));
    }
  }

  private int reject(String status, String why, Console console) throws IOException {
    String sentence = "The certificate fails: " + why + ".";
    say(status, sentence, AnswerText.wrap(sentence), console);
    return Exit.REFUTED;
  }

  private void say(String status, String sentence, String text, Console console)
      throws IOException {
    if (json) {
      Json.line(
          console.out(),
          fields -> {
            fields.writeStringField("status", status);
            fields.writeStringField("explanation", sentence);
          });
    } else {
      console.out().write(text);
    }
  }
}
