package dev.banshan.internal.web;

import dev.banshan.internal.claim.QuotientPattern;
import dev.banshan.internal.discovery.Discovery;
import dev.banshan.internal.discovery.Finding;
import dev.banshan.internal.emit.Emitter;
import dev.banshan.internal.emit.Format;
import dev.banshan.internal.emit.Heaps;
import dev.banshan.internal.emit.ProgramLanguage;
import dev.banshan.internal.game.Question;
import dev.banshan.internal.quotient.QuotientRun;
import dev.banshan.internal.report.Json;
import dev.banshan.internal.report.QuotientReport;
import dev.banshan.internal.text.Language;
import dev.banshan.internal.work.Budget;
import java.util.List;
import java.util.Optional;

/**
 * A discovery as the page shows it: each finding worked out on the position, and the certificate.
 */
record PatternRoute(Discoveries discoveries) implements Route {
  @Override
  public List<String> fields() {
    return Discoveries.FIELDS;
  }

  @Override
  public Json.Fields answer(GameCache cache, Request request, Budget budget) {
    Language language = request.language();
    Question question = cache.question(request, budget);
    Discovery discovery = discoveries.of(cache, request, budget);
    Budget rest = budget.withGrace();
    List<Json.Fields> findings =
        discovery.findings().stream()
            .map(
                finding ->
                    finding(
                        new Working(finding, question, cache.rules()),
                        language,
                        rest.allow(Budget.SECOND)))
            .toList();
    Optional<String> certificate = discovery.best().flatMap(Finding::certificateText);
    return json -> {
      json.writeStringField("status", discovery.status().toString());
      PageJson.objects(json, "findings", findings);
      PageJson.lines(json, "notes", discovery.notes(), language);
      if (certificate.isPresent()) {
        json.writeStringField("certificate", certificate.get());
      }
      json.writeBooleanField("program", hasProgram(discovery, Heaps.ONE));
      json.writeBooleanField(
          "adds", discovery.subject().hasPoints() && hasProgram(discovery, ProgramRoute.SUM));
    };
  }

  private static boolean hasProgram(Discovery discovery, Heaps heaps) {
    return new Emitter(ProgramLanguage.PYTHON, Format.PLAIN, heaps).source(discovery).isPresent();
  }

  private static Json.Fields finding(Working working, Language language, Budget budget) {
    Finding finding = working.finding();
    Json.Fields here = working.fields(language, budget);
    return json -> {
      json.writeStringField("status", finding.status().toString());
      json.writeStringField("claim", finding.words().show(language));
      PageJson.lines(json, "details", finding.claim().pattern().details(), language);
      PageJson.lines(json, "account", finding.account(), language);
      PageJson.object(json, "here", here);
      if (finding.claim().pattern() instanceof QuotientPattern sums) {
        PageJson.object(
            json,
            "quotient",
            new QuotientReport(new QuotientRun(sums.game(), sums.quotient(), null), language));
      }
    };
  }
}
