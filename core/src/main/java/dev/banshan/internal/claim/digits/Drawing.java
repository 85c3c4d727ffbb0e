package dev.banshan.internal.claim.digits;

import dev.banshan.internal.automata.Automaton;
import dev.banshan.internal.automata.Numeration;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.claim.digits.AutomatonPattern.Reading;
import dev.banshan.internal.text.Language;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.IntegerTheory;
import dev.banshan.internal.value.Wins;
import java.math.BigInteger;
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

  Drawing(AutomatonPattern pattern) {
    this.pattern = pattern;
    this.automaton = pattern.automaton();
    this.dead = automaton.states() > 1 ? automaton.sink(0) : -1;
  }

  Text words(IntegerTheory<?> theory) {
    Text value = value(pattern.subject());
    int states = shown().size();
    Text machine =
        states == 1
            ? Text.of("claim.drawing.automatonState")
            : Text.of("claim.drawing.automatonStates", states);
    if (pattern.reading() != Reading.LABEL) {
      return theory == Wins.THEORY
          ? Text.of("claim.drawing.lostUnlessG", machine, digits())
          : Text.of("claim.drawing.oneGWhich", value, machine, digits());
    }
    return theory == Wins.THEORY
        ? Text.of("claim.drawing.lostExactlyWhen", machine, digits())
        : Text.of("claim.drawing.numberWhichEnds", value, machine, digits());
  }

  static Text value(Subject subject) {
    return Text.symbols(
        "G({})", String.join(", ", subject.names().subList(0, subject.stateSize())));
  }

  private Text digits() {
    return Text.of("claim.drawing.digits", automaton.numeration().words(), tracks());
  }

  private Text howToWrite() {
    Numeration numeration = automaton.numeration();
    if (!numeration.isBase()) {
      List<BigInteger> places = IntStream.range(0, 5).mapToObj(numeration::weight).toList();
      return Text.of(
          "claim.drawing.writeGreedilyPlaces",
          tracks(),
          Text.join(", ", places.stream().map(BigInteger::intValue).toList()));
    }
    return numeration.equals(Numeration.BINARY)
        ? Text.of("claim.drawing.writeBinary", tracks())
        : Text.of("claim.drawing.writeBase", tracks(), numeration.radix());
  }

  List<Text> table() {
    Text how =
        howToWrite()
            .then(
                automaton.tracks() == 1
                    ? Text.of("claim.drawing.startQRead")
                    : Text.of("claim.drawing.startQReadThem"));
    List<Text> lines = new ArrayList<>();
    lines.add(dead < 0 ? how : how.then(Text.of("claim.drawing.stepNotListed")));
    List<Integer> shown = shown();
    lines.add(Text.symbols("  {}", Text.of("claim.drawing.stateEndsSteps")));
    for (int state : shown.subList(0, Math.min(shown.size(), MOST_STATES_LISTED))) {
      rows(state).forEach(row -> lines.add(Text.plain(row)));
    }
    if (shown.size() > MOST_STATES_LISTED) {
      lines.add(
          Text.symbols(
              "  {}", Text.of("claim.drawing.moreCertificate", shown.size() - MOST_STATES_LISTED)));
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

  String dot() {
    StringJoiner lines = new StringJoiner("\n", "digraph automaton {\n", "\n}\n");
    String title = digits().show(Language.ENGLISH) + ", highest first";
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
        .mapToObj(track -> Integer.toString(automaton.numeration().digit(letter, track)))
        .collect(Collectors.joining(automaton.numeration().radix() > 10 ? ":" : ""));
  }

  private String name(int state) {
    return "q" + (dead >= 0 && state > dead ? state - 1 : state);
  }

  private String tracks() {
    List<String> names = new ArrayList<>(pattern.subject().names());
    if (pattern.reading() != Reading.LABEL) {
      names.add(pattern.reading() == Reading.VALUE ? "G" : automaton.numeration().radix() + "^G");
    }
    return names.size() == 1 ? names.get(0) : "(" + String.join(", ", names) + ")";
  }
}
