package dev.banshan.internal.claim.digits;

import dev.banshan.internal.automata.Automaton;
import dev.banshan.internal.automata.Numeration;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.claim.digits.AutomatonPattern.Reading;
import dev.banshan.internal.value.IntegerTheory;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.value.Wins;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Shows an automaton that has no better form. The state that can only end in 0 is left out. */
final class Drawing {
  private static final int MOST_STATES_LISTED = 60;
  private static final int WIDTH = 96;

  private final AutomatonPattern pattern;
  private final Automaton automaton;
  private final int dead;

  private Drawing(AutomatonPattern pattern) {
    this.pattern = pattern;
    this.automaton = pattern.automaton();
    this.dead = automaton.states() > 1 ? automaton.sink(0) : -1;
  }

  static String words(AutomatonPattern pattern, IntegerTheory<?> theory) {
    Drawing drawing = new Drawing(pattern);
    String value = value(pattern.subject());
    int states = drawing.shown().size();
    String machine = "an automaton of " + states + (states == 1 ? " state" : " states");
    String digits = "the " + drawing.numeration() + " digits of " + drawing.tracks();
    if (pattern.reading() != Reading.LABEL) {
      return (theory == Nimbers.THEORY ? value + " is the one G" : "lost unless G = 0")
          + " for which "
          + machine
          + " accepts "
          + digits;
    }
    return theory == Wins.THEORY
        ? "lost exactly when " + machine + " ends in 1 on " + digits
        : value + " is the number in which " + machine + " ends on " + digits;
  }

  static String value(Subject subject) {
    return "G(" + String.join(", ", subject.names().subList(0, subject.stateSize())) + ")";
  }

  static List<String> table(AutomatonPattern pattern) {
    return new Drawing(pattern).table();
  }

  static String dot(AutomatonPattern pattern) {
    return new Drawing(pattern).dot();
  }

  private List<String> table() {
    List<String> lines = new ArrayList<>();
    lines.add(
        "Write "
            + tracks()
            + (automaton.numeration() == Numeration.BINARY
                ? " in binary."
                : " greedily with the places 1, 2, 3, 5, 8, ...")
            + " Start in q0 and read "
            + (automaton.tracks() == 1 ? "the digits" : "them side by side")
            + ", highest first."
            + (dead < 0 ? "" : " A step that is not listed ends in 0."));
    List<Integer> shown = shown();
    lines.add("  state  ends in  steps");
    for (int state : shown.subList(0, Math.min(shown.size(), MOST_STATES_LISTED))) {
      lines.addAll(rows(state));
    }
    if (shown.size() > MOST_STATES_LISTED) {
      lines.add(
          "  ... and " + (shown.size() - MOST_STATES_LISTED) + " more, as in the certificate");
    }
    return lines;
  }

  /** A state's steps, on as many lines as they need. */
  private List<String> rows(int state) {
    List<String> rows = new ArrayList<>();
    String row = String.format("  %-6s %-8s ", name(state), automaton.label(state));
    int margin = row.length();
    for (Map.Entry<Integer, String> step : steps(state).entrySet()) {
      String words = step.getValue() + " -> " + name(step.getKey());
      if (row.length() > margin && row.length() + words.length() > WIDTH) {
        rows.add(row.stripTrailing());
        row = " ".repeat(margin);
      }
      row += words + "   ";
    }
    rows.add(row.stripTrailing());
    return rows;
  }

  private String dot() {
    StringJoiner lines = new StringJoiner("\n", "digraph automaton {\n", "\n}\n");
    String title = "the " + numeration() + " digits of " + tracks() + ", highest first";
    lines.add("  rankdir=LR; label=\"" + title.replace("\\", "\\\\").replace("\"", "\\\"") + "\";");
    lines.add("  start [shape=point]; start -> q0;");
    boolean labelled = automaton.largestLabel() > 1;
    for (int state : shown()) {
      String shape = automaton.label(state) == 1 && !labelled ? "doublecircle" : "circle";
      String label = name(state) + (labelled ? " / " + automaton.label(state) : "");
      lines.add("  " + name(state) + " [shape=" + shape + ", label=\"" + label + "\"];");
      steps(state)
          .forEach(
              (to, letters) ->
                  lines.add(
                      "  " + name(state) + " -> " + name(to) + " [label=\"" + letters + "\"];"));
    }
    return lines.toString();
  }

  private List<Integer> shown() {
    return IntStream.range(0, automaton.states()).filter(state -> state != dead).boxed().toList();
  }

  /** Each successor with the columns of digits that lead to it. */
  private Map<Integer, String> steps(int state) {
    Map<Integer, String> steps = new TreeMap<>();
    for (int letter = 0; letter < automaton.letters(); letter++) {
      steps.merge(automaton.next(state, letter), column(letter), (all, one) -> all + "," + one);
    }
    steps.remove(dead);
    return steps;
  }

  private String column(int letter) {
    return IntStream.range(0, automaton.tracks())
        .mapToObj(track -> Integer.toString(letter >> track & 1))
        .collect(Collectors.joining());
  }

  private String name(int state) {
    return "q" + (dead >= 0 && state > dead ? state - 1 : state);
  }

  private String numeration() {
    return automaton.numeration() == Numeration.BINARY ? "binary" : "Fibonacci";
  }

  private String tracks() {
    List<String> names = new ArrayList<>(pattern.subject().names());
    if (pattern.reading() != Reading.LABEL) {
      names.add(pattern.reading() == Reading.VALUE ? "G" : "2^G");
    }
    return names.size() == 1 ? names.get(0) : "(" + String.join(", ", names) + ")";
  }
}
