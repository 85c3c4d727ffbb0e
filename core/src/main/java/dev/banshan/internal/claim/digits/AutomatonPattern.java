package dev.banshan.internal.claim.digits;

import static dev.banshan.internal.automata.Conditions.accepts;
import static dev.banshan.internal.automata.Conditions.all;
import static dev.banshan.internal.automata.Conditions.any;
import static dev.banshan.internal.automata.Conditions.equal;
import static dev.banshan.internal.automata.Conditions.exists;
import static dev.banshan.internal.automata.Conditions.not;

import dev.banshan.internal.automata.ArithmeticAutomata;
import dev.banshan.internal.automata.Automaton;
import dev.banshan.internal.automata.AutomatonBuilder;
import dev.banshan.internal.automata.Completions;
import dev.banshan.internal.automata.Condition;
import dev.banshan.internal.automata.Conditions;
import dev.banshan.internal.automata.Linear;
import dev.banshan.internal.automata.Numeration;
import dev.banshan.internal.automata.Operations;
import dev.banshan.internal.automata.Unknown;
import dev.banshan.internal.claim.Pattern;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.game.State;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.IntegerTheory;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A pattern that an automaton reads off the digits of a point. Whatever automaton it is made from,
 * it has exactly one value at every point, and that is 0 where a coordinate is negative.
 */
public final class AutomatonPattern implements Pattern {
  public static final String TYPE = "automaton";

  /** A helper that the rule language lacks: the least Zeckendorf term of n, and 0 for 0. */
  public static final String LEAST_TERM = "leastFibonacciTerm";

  /** How the automaton gives the value. */
  public enum Reading {
    /** It has a track for each coordinate, and the value is the label. */
    LABEL,
    /** It has one more track, and accepts the value there and nothing else. */
    VALUE,
    /** It has one more track, and accepts 2 to the power of the value there and nothing else. */
    EXPONENT
  }

  private final Subject subject;
  private final Reading reading;
  private final Automaton automaton;
  private final Optional<Forms.Match> form;

  private AutomatonPattern(
      Subject subject, Reading reading, Automaton automaton, Optional<Forms.Match> form) {
    this.form = form;
    this.subject = subject;
    this.reading = reading;
    this.automaton = automaton;
  }

  /**
   * Makes a pattern of any automaton with the right number of tracks. Where it accepts several
   * values the least counts, and where it accepts none the value is 0.
   */
  public static AutomatonPattern of(
      Subject subject, Reading reading, Automaton automaton, Budget budget) {
    if (automaton.tracks() != subject.names().size() + (reading == Reading.LABEL ? 0 : 1)) {
      throw new IllegalArgumentException("it has the wrong number of tracks for this game");
    } else if (reading == Reading.EXPONENT && automaton.numeration() != Numeration.BINARY) {
      throw new IllegalArgumentException("exponents need binary digits");
    }
    Automaton total = reading == Reading.LABEL ? automaton : function(reading, automaton, budget);
    return new AutomatonPattern(
        subject, reading, total, Forms.recognise(subject, reading, total, budget));
  }

  private static Automaton function(Reading reading, Automaton relation, Budget budget) {
    List<Unknown> tracks = Stream.generate(Unknown::new).limit(relation.tracks()).toList();
    List<Linear> point = tracks.stream().limit(tracks.size() - 1L).map(Linear::of).toList();
    Linear value = Linear.of(tracks.get(point.size()));
    Unknown other = new Unknown();
    Condition offered = accepts(relation, with(point, value));
    Condition otherOffered = accepts(relation, with(point, Linear.of(other)));
    if (reading == Reading.EXPONENT) {
      Automaton powers = ArithmeticAutomata.places(Numeration.BINARY, 1, budget);
      offered = all(offered, accepts(powers, List.of(value)));
      otherOffered = all(otherOffered, accepts(powers, List.of(Linear.of(other))));
    }
    Condition smaller = all(otherOffered, Conditions.less(Linear.of(other), value));
    Condition zero = equal(value, Linear.of(reading == Reading.EXPONENT ? 1 : 0));
    Condition least = all(offered, not(exists(List.of(other), smaller)));
    Condition none = all(zero, not(exists(List.of(other), otherOffered)));
    return new AutomatonBuilder(relation.numeration(), budget).automaton(any(least, none), tracks);
  }

  /** Reads what {@link #stored} wrote, or throws {@link BadInput}. */
  public static AutomatonPattern read(Subject subject, String stored, Budget budget) {
    String[] words = stored.strip().split("\\s+", -1);
    try {
      if (words.length < 3) {
        throw new IllegalArgumentException("it has no states");
      }
      Numeration numeration = named(Numeration.values(), words[0]);
      Reading reading = named(Reading.values(), words[1]);
      int tracks = subject.names().size() + (reading == Reading.LABEL ? 0 : 1);
      List<int[]> rows = Arrays.stream(words).skip(2).map(AutomatonPattern::row).toList();
      if (rows.stream().anyMatch(row -> row.length != (1L << tracks) + 1)) {
        throw new IllegalArgumentException("a state lacks one successor for each column of digits");
      }
      int[] labels = rows.stream().mapToInt(row -> row[0]).toArray();
      int[] next = rows.stream().flatMapToInt(row -> Arrays.stream(row).skip(1)).toArray();
      return of(subject, reading, Automaton.of(numeration, tracks, next, labels, budget), budget);
    } catch (NumberFormatException e) {
      throw new BadInput("the stored automaton is damaged: a state is not a list of numbers");
    } catch (IllegalArgumentException e) {
      throw new BadInput("the stored automaton is damaged: " + e.getMessage());
    }
  }

  private static <E extends Enum<E>> E named(E[] choices, String word) {
    return Arrays.stream(choices)
        .filter(choice -> choice.name().equalsIgnoreCase(word))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("it is of no known kind"));
  }

  private static int[] row(String word) {
    return Arrays.stream(word.split("[:,]", -1)).mapToInt(Integer::parseInt).toArray();
  }

  /** The numeration, the reading, and then each state as {@code label:successor,successor,...}. */
  @Override
  public String stored() {
    StringJoiner words = new StringJoiner(" ");
    words.add(automaton.numeration().toString()).add(reading.name().toLowerCase(Locale.ROOT));
    for (int state = 0; state < automaton.states(); state++) {
      StringJoiner row = new StringJoiner(",", automaton.label(state) + ":", "");
      for (int letter = 0; letter < automaton.letters(); letter++) {
        row.add(Integer.toString(automaton.next(state, letter)));
      }
      words.add(row.toString());
    }
    return words.toString();
  }

  @Override
  public String type() {
    return TYPE;
  }

  public Reading reading() {
    return reading;
  }

  public Automaton automaton() {
    return automaton;
  }

  Subject subject() {
    return subject;
  }

  @Override
  public BigInteger at(State state, Budget budget) {
    List<BigInteger> point = state.numbers();
    if (reading == Reading.LABEL) {
      return BigInteger.valueOf(automaton.read(point, budget));
    } else if (point.stream().anyMatch(coordinate -> coordinate.signum() < 0)) {
      return BigInteger.ZERO;
    }
    BigInteger value = Completions.of(automaton, point, budget).next().get(0);
    return reading == Reading.VALUE ? value : BigInteger.valueOf(value.bitLength() - 1L);
  }

  /** The same but with 0 and 1 swapped at one natural point, if the labels are the values. */
  public Optional<AutomatonPattern> flipped(List<BigInteger> point, Budget budget) {
    if (reading != Reading.LABEL) {
      return Optional.empty();
    }
    int[] wiring = IntStream.range(0, point.size()).toArray();
    Automaton there = ArithmeticAutomata.tuple(automaton.numeration(), point, budget);
    Automaton changed =
        Operations.combine(
            automaton, wiring, there, wiring, wiring.length, (old, flip) -> old ^ flip, budget);
    // One change seldom gives a form to what had none, and looking for one is slow.
    return Optional.of(
        new AutomatonPattern(
            subject,
            reading,
            changed,
            form.flatMap(old -> Forms.recognise(subject, reading, changed, budget))));
  }

  /** The condition that {@link #at} these integers is that one. */
  public Condition hasValue(List<Linear> point, Linear value, Budget budget) {
    if (reading == Reading.LABEL) {
      return any(
          IntStream.concat(
                  IntStream.of(0), IntStream.range(0, automaton.states()).map(automaton::label))
              .distinct()
              .mapToObj(
                  label -> all(equal(value, Linear.of(label)), hasLabel(point, label, budget)))
              .toList());
    }
    Condition inside = accepts(automaton, with(point, value));
    if (reading == Reading.EXPONENT) {
      Unknown exponent = new Unknown();
      Unknown power = new Unknown();
      Condition raised = new Condition.Exponent(exponent, power);
      Condition accepted = accepts(automaton, with(point, Linear.of(power)));
      inside =
          exists(
              List.of(exponent, power), all(accepted, raised, equal(Linear.of(exponent), value)));
    }
    List<Condition> cases = new ArrayList<>(List.of(inside));
    for (Linear coordinate : point) {
      cases.add(all(not(Conditions.natural(coordinate)), equal(value, Linear.of(0))));
    }
    return any(cases);
  }

  private Condition hasLabel(List<Linear> point, int wanted, Budget budget) {
    return wanted == 0
        ? not(accepts(automaton, point))
        : accepts(Operations.relabel(automaton, label -> label == wanted ? 1 : 0, budget), point);
  }

  private static List<Linear> with(List<Linear> point, Linear last) {
    return Stream.concat(point.stream(), Stream.of(last)).toList();
  }

  /**
   * The same function in the rule language, where the automaton is that of a known one: a condition
   * for a loss, or a number for a Grundy value. It serves programs; proofs use the automaton. It
   * may apply {@link #LEAST_TERM}.
   */
  public Optional<Expr> formula(IntegerTheory<?> theory) {
    Optional<Expr> own = form.map(Forms.Match::formula);
    if ((reading == Reading.LABEL) == (theory == Wins.THEORY)) {
      return own;
    }
    return own.map(
        it ->
            reading == Reading.LABEL
                ? Exprs.conditional(it, Exprs.num(1), Exprs.num(0))
                : Exprs.ne(it, Exprs.num(0)));
  }

  @Override
  public Text words(IntegerTheory<?> theory) {
    String value = Drawing.value(subject) + " is ";
    String frame =
        reading == Reading.LABEL
            ? (theory == Wins.THEORY ? "lost exactly %s" : value + "1 %s, and elsewhere 0")
            : (theory == Wins.THEORY ? "won exactly when %s is 0" : value + "%s");
    return Text.plain(
        form.map(it -> frame.replace("%s", it.words()))
            .orElseGet(() -> Drawing.words(this, theory)));
  }

  @Override
  public List<Text> details() {
    return form.isPresent() ? List.of() : Drawing.table(this).stream().map(Text::plain).toList();
  }

  /** The automaton in Graphviz's DOT language. */
  public String dot() {
    return Drawing.dot(this);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof AutomatonPattern that
        && reading == that.reading
        && automaton.equals(that.automaton);
  }

  @Override
  public int hashCode() {
    return automaton.hashCode();
  }
}
