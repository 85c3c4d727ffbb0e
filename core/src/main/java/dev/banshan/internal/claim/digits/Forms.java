package dev.banshan.internal.claim.digits;

import static dev.banshan.internal.automata.Conditions.accepts;
import static dev.banshan.internal.automata.Conditions.all;
import static dev.banshan.internal.automata.Conditions.any;
import static dev.banshan.internal.automata.Conditions.not;

import dev.banshan.internal.automata.Automaton;
import dev.banshan.internal.automata.AutomatonBuilder;
import dev.banshan.internal.automata.Completions;
import dev.banshan.internal.automata.Condition;
import dev.banshan.internal.automata.Conditions;
import dev.banshan.internal.automata.Linear;
import dev.banshan.internal.automata.Undecidable;
import dev.banshan.internal.automata.Unknown;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.claim.digits.AutomatonPattern.Reading;
import dev.banshan.internal.claim.digits.KnownForms.Form;
import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Says an automaton as a person would, if it equals the automaton of a {@link KnownForms known
 * form} on all positions but a few. Equality is decided, not sampled, so the words are as true as
 * the automaton.
 */
final class Forms {
  private static final int MOST_STATES = 500;
  private static final int MOST_EXCEPTIONS = 6;
  private static final long MOST_STEPS = 5 * Budget.SECOND;

  /**
   * A set of points, or for an automaton with a track for the value a function, said in two ways.
   */
  record Match(String words, Expr formula, int exceptions) {}

  private final Subject subject;
  private final Reading reading;
  private final Automaton automaton;
  private final List<String> names;
  private final List<Unknown> tracks;
  private final List<Linear> numbers;
  private final Budget budget;
  private final AutomatonBuilder builder;

  private Forms(Subject subject, Reading reading, Automaton automaton, Budget budget) {
    this.subject = subject;
    this.reading = reading;
    this.automaton = automaton;
    this.budget = budget;
    names = subject.names();
    tracks = Stream.generate(Unknown::new).limit(automaton.tracks()).toList();
    numbers = tracks.stream().map(Linear::of).toList();
    builder = new AutomatonBuilder(automaton.numeration(), budget);
  }

  static Optional<Match> recognise(
      Subject subject, Reading reading, Automaton automaton, Budget budget) {
    // Forms are compared on natural numbers, and a parameter may be negative.
    if (automaton.states() > MOST_STATES
        || automaton.largestLabel() > 1
        || !subject.openParameters().isEmpty()) {
      return Optional.empty();
    }
    try {
      return new Forms(subject, reading, automaton, budget.allow(MOST_STEPS)).best();
    } catch (OutOfBudget | Undecidable tooHard) {
      return Optional.empty();
    }
  }

  private Optional<Match> best() {
    KnownForms known = new KnownForms(automaton.numeration(), names, numbers, budget);
    Condition within = PlainConditions.of(subject, numbers);
    List<Match> matches = new ArrayList<>();
    for (Form form : known.forms(reading)) {
      match(form, within).ifPresent(matches::add);
      if (matches.stream().anyMatch(match -> match.exceptions() == 0)) {
        break;
      }
    }
    return matches.stream().min(Comparator.comparing(Match::exceptions));
  }

  private Optional<Match> match(Form form, Condition within) {
    if (!builder.automaton(all(within, not(form.domain())), tracks).isEmpty()) {
      return Optional.empty();
    }
    Condition mine = accepts(automaton, numbers);
    Condition missing = all(within, form.condition(), not(mine));
    Condition extra = all(within, mine, not(form.condition()));
    if (reading != Reading.LABEL) {

      return builder.automaton(any(missing, extra), tracks).isEmpty()
          ? Optional.of(new Match(form.words(), form.formula(), 0))
          : Optional.empty();
    }
    return few(missing).flatMap(removed -> few(extra).map(added -> amended(form, removed, added)));
  }

  private Match amended(Form form, List<List<BigInteger>> removed, List<List<BigInteger>> added) {
    String words = form.words();
    Expr formula = form.formula();
    if (!removed.isEmpty()) {
      words += ", but not at " + points(removed);
      formula = Exprs.and(formula, Exprs.not(among(removed)));
    }
    if (!added.isEmpty()) {
      words += ", and also at " + points(added);
      formula = Exprs.or(formula, among(added));
    }
    return new Match(words, formula, removed.size() + added.size());
  }

  /** All the tuples that satisfy a condition, if they are few. */
  private Optional<List<List<BigInteger>>> few(Condition condition) {
    Automaton set = builder.automaton(condition, tracks);
    List<List<BigInteger>> some =
        Lazy.take(Completions.of(set, List.of(), budget), MOST_EXCEPTIONS);
    List<Condition> others = new ArrayList<>(List.of(accepts(set, numbers)));
    for (List<BigInteger> tuple : some) {
      others.add(
          not(
              all(
                  IntStream.range(0, tuple.size())
                      .mapToObj(i -> Conditions.equal(numbers.get(i), Linear.of(tuple.get(i))))
                      .toList())));
    }
    return builder.automaton(all(others), tracks).isEmpty() ? Optional.of(some) : Optional.empty();
  }

  private String points(List<List<BigInteger>> tuples) {
    return tuples.stream()
        .map(tuple -> tuple.stream().map(BigInteger::toString).collect(Collectors.joining(", ")))
        .map(text -> names.size() == 1 ? text : "(" + text + ")")
        .collect(Collectors.joining(", "));
  }

  private Expr among(List<List<BigInteger>> tuples) {
    List<Expr> cases = new ArrayList<>();
    for (List<BigInteger> tuple : tuples) {
      cases.add(
          Exprs.and(
              IntStream.range(0, tuple.size())
                  .mapToObj(i -> Exprs.eq(Exprs.variable(names.get(i)), Exprs.num(tuple.get(i))))
                  .toList()));
    }
    return Exprs.or(cases);
  }
}
