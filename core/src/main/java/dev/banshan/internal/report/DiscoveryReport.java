package dev.banshan.internal.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.banshan.internal.answer.Status;
import dev.banshan.internal.claim.Periodic;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.discovery.Discovery;
import dev.banshan.internal.discovery.Finding;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.Wins;
import java.io.IOException;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A discovery for people, and as JSON. */
public record DiscoveryReport(Discovery discovery) implements Json.Fields {
  private static final int WIDEST_DRAWING = 100;

  /** The claim with its status, and the account of its proof. */
  public String text() {
    Subject subject = discovery.subject();
    List<String> open = subject.openParameters();
    String title =
        subject.words() + (open.isEmpty() ? "" : ", for every " + String.join(" and ", open));
    Optional<Finding> best = discovery.best();
    if (best.isEmpty()) {
      return subject.words()
          + ": no pattern was found.\n\n"
          + AnswerText.wrap(Text.sentences(discovery.notes()).toString());
    }
    StringBuilder out = new StringBuilder(title).append('\n');
    Set<List<Text>> told = new HashSet<>();
    plainestFirst().forEach(finding -> describe(finding, told.add(finding.account()), out));
    if (!discovery.notes().isEmpty()) {
      out.append('\n').append(AnswerText.wrap(Text.sentences(discovery.notes()).toString()));
    }
    return out.toString();
  }

  private Stream<Finding> plainestFirst() {
    return discovery.findings().stream()
        .sorted(
            Comparator.comparing(Finding::status)
                .thenComparing(finding -> finding.claim().theory() != Wins.THEORY));
  }

  private static void describe(Finding finding, boolean withAccount, StringBuilder out) {
    out.append('\n').append(indented("", "    ", headline(finding)));
    for (String line : finding.claim().pattern().details().stream().map(Text::toString).toList()) {
      out.append(line.length() > WIDEST_DRAWING ? indented("  ", "  ", line) : "  " + line + "\n");
    }
    List<Text> account = finding.account();
    if (!withAccount) {
      return;
    } else if (finding.status() != Status.PROVED || account.size() == 1) {
      out.append(indented("  ", "  ", Text.sentences(account).toString()));
      return;
    }
    for (int i = 0; i < account.size(); i++) {
      out.append(indented("  " + (i + 1) + ". ", "     ", account.get(i).toString()));
    }
  }

  private static String indented(String first, String later, String paragraph) {
    return first + AnswerText.wrap(paragraph).stripTrailing().replace("\n", "\n" + later) + "\n";
  }

  private static String headline(Finding finding) {
    return (finding.status() == Status.PROVED ? "Proved: " : "Checked only: ")
        + finding.claim().words();
  }

  @Override
  public void write(JsonGenerator json) throws IOException {
    Optional<Finding> best = discovery.best();
    json.writeStringField("status", discovery.status().toString());
    json.writeStringField(
        "claim",
        best.isEmpty()
            ? "no pattern was found"
            : plainestFirst()
                .filter(finding -> finding.status() == discovery.status())
                .map(finding -> finding.claim().words())
                .map(Text::toString)
                .collect(Collectors.joining("; ")));
    if (best.isPresent() && best.get().claim().pattern() instanceof Periodic periodic) {
      json.writeStringField("period", Long.toString(periodic.period()));
      json.writeStringField("preperiod", Long.toString(periodic.preperiod()));
      json.writeStringField("saltus", Integer.toString(periodic.saltus()));
    }
    json.writeStringField(
        "explanation",
        Stream.concat(
                best.stream().flatMap(finding -> finding.account().stream()),
                discovery.notes().stream())
            .map(Text::toString)
            .collect(Collectors.joining(" ")));
  }
}
