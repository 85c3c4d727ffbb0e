package dev.banshan.internal.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.banshan.internal.engine.Discovery;
import dev.banshan.internal.engine.Finding;
import dev.banshan.internal.game.Status;
import dev.banshan.internal.pattern.Periodic;
import dev.banshan.internal.pattern.Subject;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** A discovery for people, and as JSON. */
public record DiscoveryReport(Discovery discovery) implements Json.Fields {
  /** The claim with its status, and the account of its proof. */
  public String text() {
    Subject subject = discovery.subject();
    List<String> open = subject.names().subList(subject.stateSize(), subject.names().size());
    String title =
        subject.words() + (open.isEmpty() ? "" : ", for every " + String.join(" and ", open));
    Optional<Finding> best = discovery.best();
    if (best.isEmpty()) {
      return subject.words()
          + ": no pattern was found.\n\n"
          + AnswerText.wrap(String.join(" ", discovery.notes()));
    }
    StringBuilder out = new StringBuilder(title).append("\n\n");
    for (Finding finding : discovery.findings()) {
      out.append(AnswerText.wrap(headline(finding)));
      finding
          .claim()
          .pattern()
          .details()
          .forEach(line -> out.append(line.length() > 100 ? AnswerText.wrap(line) : line + "\n"));
    }
    Finding shown = best.get();
    List<String> account = shown.account();
    if (shown.status() != Status.PROVED || account.size() == 1) {
      return out.append('\n').append(AnswerText.wrap(String.join(" ", account))).toString();
    }
    out.append("\nProof\n");
    for (int i = 0; i < account.size(); i++) {
      out.append(
              AnswerText.wrap((i + 1) + ". " + account.get(i))
                  .stripTrailing()
                  .replace("\n", "\n   "))
          .append('\n');
    }
    return out.toString();
  }

  private static String headline(Finding finding) {
    return (finding.status() == Status.PROVED ? "Proved: " : "Checked, not proved: ")
        + finding.claim().words();
  }

  @Override
  public void write(JsonGenerator json) throws IOException {
    Optional<Finding> best = discovery.best();
    json.writeStringField("status", discovery.status().toString());
    json.writeStringField(
        "claim", best.map(finding -> finding.claim().words()).orElse("no pattern was found"));
    if (best.isPresent() && best.get().claim().pattern() instanceof Periodic periodic) {
      json.writeStringField("period", Long.toString(periodic.period()));
      json.writeStringField("preperiod", Long.toString(periodic.preperiod()));
      json.writeStringField("saltus", Integer.toString(periodic.saltus()));
    }
    json.writeStringField(
        "explanation", String.join(" ", best.map(Finding::account).orElse(discovery.notes())));
  }
}
