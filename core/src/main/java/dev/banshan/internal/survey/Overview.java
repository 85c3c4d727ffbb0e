package dev.banshan.internal.survey;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** A survey in words and short tables. Twins are listed once, beside the first of their kind. */
final class Overview {
  private static final int WIDTH = 100;

  private final StringBuilder text = new StringBuilder();
  private final int mostEntries;

  Overview(int mostEntries) {
    this.mostEntries = mostEntries;
  }

  String of(Collection<GameResult> findings, SortedMap<OctalCode, Twin> twins) {
    long proved = findings.stream().filter(GameResult::proved).count();
    text.append(findings.size()).append(findings.size() == 1 ? " game: " : " games: ");
    text.append(proved).append(" with a proved period, ");
    text.append(findings.size() - proved).append(" open.\n");
    List<GameResult> firsts =
        findings.stream().filter(finding -> !twins.containsKey(finding.code())).toList();
    String aside = twins.isEmpty() ? "" : ", without twins";
    table(
        "Open games" + aside,
        List.of("code", "heaps", "max", "argmax"),
        firsts.stream().filter(finding -> !finding.proved()),
        open -> List.of(open.code(), open.heaps(), open.max(), open.argmax()));
    table(
        "Proved periods, the longest proof first" + aside,
        List.of("code", "period", "preperiod", "max", "argmax"),
        firsts.stream()
            .filter(GameResult::proved)
            .sorted(Comparator.comparingLong(GameResult::heaps).reversed()),
        done -> List.of(done.code(), done.period(), done.preperiod(), done.max(), done.argmax()));
    families("Twins, proved to have the same sequence", twins, true);
    families("Twins as far as their tables go, not proved", twins, false);
    if (twins.values().stream().anyMatch(twin -> twin.shift() != 0)) {
      text.append("\nA twin marked (+1) has at heap n the value that the first has at n+1.\n");
    }
    return text.toString();
  }

  private void table(
      String title,
      List<String> heads,
      Stream<GameResult> games,
      Function<GameResult, List<?>> cells) {
    List<List<?>> rows = new ArrayList<>(List.of(heads));
    games.map(cells).forEach(rows::add);
    if (rows.size() == 1) {
      return;
    }
    List<List<?>> shown = rows.subList(0, 1 + Math.min(rows.size() - 1, mostEntries));
    int[] widths = new int[heads.size()];
    for (List<?> row : shown) {
      for (int i = 0; i < widths.length; i++) {
        widths[i] = Math.max(widths[i], row.get(i).toString().length());
      }
    }
    text.append('\n').append(title).append(":\n");
    for (List<?> row : shown) {
      for (int i = 0; i < widths.length; i++) {
        String cell = row.get(i).toString();
        String room = " ".repeat(widths[i] - cell.length());
        text.append("  ").append(i == 0 ? cell + room : room + cell);
      }
      text.append('\n');
    }
    more(rows.size() - 1);
  }

  private void families(String title, SortedMap<OctalCode, Twin> twins, boolean proved) {
    SortedMap<OctalCode, List<String>> families = new TreeMap<>();
    twins.forEach(
        (code, twin) -> {
          if (twin.proved() == proved) {
            int shift = twin.shift();
            families
                .computeIfAbsent(twin.of(), unused -> new ArrayList<>())
                .add(code + (shift == 0 ? "" : (shift > 0 ? "(+" : "(") + shift + ")"));
          }
        });
    if (!families.isEmpty()) {
      text.append('\n').append(title).append(":\n");
      families.entrySet().stream().limit(mostEntries).forEach(this::family);
      more(families.size());
    }
  }

  private void family(Map.Entry<OctalCode, List<String>> family) {
    String head = "  " + family.getKey() + ":";
    List<String> members = family.getValue();
    List<String> words = new ArrayList<>(members.subList(0, Math.min(members.size(), mostEntries)));
    if (words.size() < members.size()) {
      words.add("and " + (members.size() - words.size()) + " more");
    }
    int start = text.length();
    text.append(head);
    for (String word : words) {
      if (text.length() - start + word.length() >= WIDTH) {
        start = text.append('\n').length();
        text.append(" ".repeat(head.length()));
      }
      text.append(' ').append(word);
    }
    text.append('\n');
  }

  private void more(int entries) {
    if (entries > mostEntries) {
      text.append("  and ").append(entries - mostEntries).append(" more\n");
    }
  }
}
