package dev.banshan.internal.sum;

import static dev.banshan.internal.sum.NoSum.require;

import dev.banshan.internal.claim.Expression;
import dev.banshan.internal.lang.eval.Formula;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.MoveRule;
import dev.banshan.internal.lang.syntax.Place;
import dev.banshan.internal.lang.syntax.Relation;
import dev.banshan.internal.sum.CoinBoard.Reading;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * A move rule, or one case of it, that turns a deciding coin from heads to tails, and with it some
 * coins whose places do not depend on how the coins lie.
 *
 * @param clauses those that do not read the coins
 * @param guard what the rule asks of the coins
 * @param others the places of the other coins that it turns, each once
 */
record CoinMove(
    Expr.Comprehension rule,
    Reading reading,
    List<Clause> clauses,
    Expr guard,
    List<MoveRule.Part> others) {
  private static final Expr ONE = Exprs.num(1);
  private static final int MOST_CANDIDATES = 8;
  private static final int MOST_CASES = 16;
  private static final int MOST_STACKS = 3;

  /** Whether no way for the coins to lie passes the clauses. */
  static boolean never(List<Clause> clauses, CoinBoard board, SumPremises premises) {
    return premises.never(
        Unknowns.of(
            CoinBoard.HEADS,
            clauses,
            read ->
                Exprs.and(
                    Exprs.le(Exprs.num(0), read.value()),
                    board.stacks() ? Exprs.TRUE : Exprs.le(read.value(), ONE),
                    board.factOf(read.place(), read.value())),
            (one, other) -> Exprs.TRUE));
  }

  static boolean readsCoins(Expr expr) {
    return Exprs.freeVariables(expr).stream().anyMatch(name -> name.startsWith(" "));
  }

  /**
   * Works out which coins the rules turn, where the deciding coin is the last of them or the first.
   */
  static final class Reader {
    private final CoinBoard board;
    private final SumPremises premises;
    private final List<Clause> facts;
    private final Expr other;
    private final Expr span;

    /**
     * The facts are about the parameters. {@code other} is an unused name, and {@code span} the
     * range of the places that may be turned beside the deciding one.
     */
    Reader(CoinBoard board, SumPremises premises, List<Expr> facts, Expr other, Expr span) {
      this.board = board;
      this.premises = premises;
      this.other = other;
      this.span = span;
      this.facts = Nests.given(List.of(), Exprs.and(facts));
    }

    boolean implies(List<Clause> given, Expr condition) {
      return never(Nests.given(Nests.join(facts, given), Nests.not(condition)), board, premises);
    }

    /** That the deciding coin is there and is heads. */
    List<Clause> deciding() {
      return Nests.given(
          List.of(), board.has(board.place()), Exprs.ge(CoinBoard.head(board.place()), ONE));
    }

    /** The cases of a rule whose item is the list that it leaves. */
    List<CoinMove> cases(Expr.Comprehension rule, Expr.Comprehension whole) {
      return IntStream.range(0, rule.clauses().size())
          .filter(at -> rule.clauses().get(at) instanceof Clause.For)
          .boxed()
          .flatMap(at -> NoSum.attempt(() -> cases(whole, board.read(rule, at))).stream())
          .findFirst()
          .orElseThrow(NoSum::new);
    }

    private List<CoinMove> cases(Expr.Comprehension rule, Reading reading) {
      require(
          implies(reading.clauses(), Nests.conditions(deciding()))
              && implies(reading.clauses(), reading.whole()));
      List<Clause> clauses = new ArrayList<>();
      List<Expr> guard = new ArrayList<>();
      for (Clause clause : reading.clauses()) {
        if (clause instanceof Clause.If test) {
          for (Expr part : Exprs.conjuncts(test.condition())) {
            if (readsCoins(part)) {
              guard.add(part);
            } else if (!implies(deciding(), part)) {
              clauses.add(new Clause.If(part));
            }
          }
        } else {
          require(!readsCoins(((Clause.For) clause).source()));
          clauses.add(clause);
        }
      }
      // A variable that ran over the heads runs over all the places that may be turned.
      for (String name : Nests.bound(rule.clauses())) {
        if (!Nests.bound(clauses).contains(name)
            && !Nests.mentions(reading.chosen(), List.of(name))) {
          require(implies(reading.clauses(), Exprs.in(Exprs.variable(name), span)));
          clauses.add(0, Nests.loop(name, span));
        }
      }
      CoinMove start = new CoinMove(rule, reading, clauses, Exprs.and(guard), List.of());
      List<Expr> places = edges(reading, true);
      if (board.stacks()) {
        require(places.size() <= MOST_STACKS);
        return List.of(adding(start, places).orElseThrow(NoSum::new));
      }
      return NoSum.attempt(
              () -> {
                require(places.size() <= MOST_CANDIDATES);
                return turning(start, places);
              })
          .orElseGet(() -> List.of(turningMany(start)));
    }

    /** The places that the target compares another with, for equality or else for order. */
    private List<Expr> edges(Reading reading, boolean equal) {
      Set<Expr> places = new LinkedHashSet<>();
      for (Expr node : Nests.nodes(reading.after().apply(other))) {
        List<Expr.Compare> tests = new ArrayList<>(node.asComparison().stream().toList());
        node.asIn()
            .ifPresent(
                in ->
                    Exprs.children(in.list())
                        .forEach(
                            item ->
                                tests.add(
                                    new Expr.Compare(
                                        in.list().asRange().isPresent() ? Relation.LE : Relation.EQ,
                                        in.item(),
                                        item,
                                        Place.NOWHERE))));
        tests.stream()
            .filter(
                test -> equal == (test.relation() == Relation.EQ || test.relation() == Relation.NE))
            .flatMap(test -> Nests.root(test.left(), test.right(), other).stream())
            .forEach(places::add);
      }
      return places.stream()
          .filter(place -> !place.equals(board.place()) && !readsCoins(place))
          .toList();
    }

    List<Clause> passes(CoinMove move) {
      return Nests.given(Nests.join(deciding(), move.clauses), move.guard);
    }

    private Expr turned(CoinMove move, Expr place) {
      return Exprs.ne(move.reading.after().apply(place), CoinBoard.head(place));
    }

    /**
     * A guess at whether a coin is turned, from the position in which every other coin is tails.
     */
    private Expr turnedAlone(CoinMove move, Expr place) {
      return Formula.fold(alone(Exprs.eq(move.reading.after().apply(place), ONE)), premises.budget);
    }

    private Expr alone(Expr expr) {
      Expr.Index read = expr.asIndex().filter(e -> e.list().equals(CoinBoard.HEADS)).orElse(null);
      return read != null
          ? CoinBoard.oneIf(Exprs.eq(alone(read.index()), board.place()))
          : expr.asName().isPresent() && readsCoins(expr)
              ? board.place()
              : Exprs.mapChildren(expr, this::alone);
    }

    /** The cases by which of the candidates are turned. */
    private List<CoinMove> turning(CoinMove move, List<Expr> candidates) {
      if (candidates.isEmpty()) {
        require(
            turnsJust(
                move,
                Exprs.or(
                    move.others.stream()
                        .map(part -> Exprs.eq(other, part.state().get(0)))
                        .toList())));
        return List.of(move);
      }
      Expr place = candidates.get(0);
      List<Expr> rest = candidates.subList(1, candidates.size());
      List<Expr> asked = new ArrayList<>(List.of(Exprs.in(place, span)));
      move.others.forEach(part -> asked.add(Exprs.ne(place, part.state().get(0))));
      List<Clause> fresh = Nests.given(passes(move), Exprs.and(asked));
      if (implies(fresh, Nests.not(turned(move, place)))) {
        return turning(move, rest);
      }
      asked.removeIf(condition -> implies(passes(move), condition));
      if (!implies(fresh, turned(move, place))) {
        asked.add(turnedAlone(move, place));
      }
      Expr counts = Exprs.and(asked);
      List<CoinMove> cases =
          new ArrayList<>(turning(move.with(counts, List.of(Nests.part(List.of(place)))), rest));
      if (!asked.isEmpty()) {
        cases.addAll(turning(move.with(Nests.not(counts), List.of()), rest));
      }
      require(cases.size() <= MOST_CASES);
      return cases;
    }

    /**
     * The move, if it takes one head from the deciding place and adds one or two at each candidate.
     */
    private Optional<CoinMove> adding(CoinMove move, List<Expr> candidates) {
      if (!candidates.isEmpty()) {
        MoveRule.Part one = Nests.part(candidates.subList(0, 1));
        return IntStream.of(1, 2)
            .boxed()
            .flatMap(
                count ->
                    adding(
                        move.with(Exprs.TRUE, Collections.nCopies(count, one)),
                        candidates.subList(1, candidates.size()))
                        .stream())
            .findFirst();
      }
      Expr after =
          move.places().stream()
              .map(place -> CoinBoard.oneIf(Exprs.eq(other, place)))
              .reduce(
                  Exprs.sub(CoinBoard.head(other), CoinBoard.oneIf(Exprs.eq(other, board.place()))),
                  Exprs::add);
      return Optional.of(move)
          .filter(
              found ->
                  move.places().stream()
                          .allMatch(place -> implies(passes(move), Exprs.in(place, span)))
                      && implies(
                          Nests.given(passes(move), board.tellsOf(other)),
                          Exprs.eq(move.reading.after().apply(other), after)));
    }

    /** The move, where it turns a run of coins or any other varying number. */
    private CoinMove turningMany(CoinMove move) {
      String name = other.asName().orElseThrow();
      Expr.Range all = span.asRange().orElseThrow();
      List<List<Clause>> guesses = new ArrayList<>();
      for (Expr edge : edges(move.reading, false)) {
        for (int shift = -1; shift <= 1; shift++) {
          Expr end = Nests.tidy(Expression.shifted(edge, shift));
          guesses.addAll(
              List.of(
                  List.of(Nests.loop(name, Nests.range(end, all.last()))),
                  List.of(Nests.loop(name, Nests.range(all.first(), end)))));
        }
      }
      guesses.add(Nests.given(List.of(Nests.loop(name, span)), turnedAlone(move, other)));
      List<Clause> loop =
          guesses.stream()
              .filter(guess -> turnsJust(move, Nests.passed(guess)))
              .findFirst()
              .orElseThrow(NoSum::new);
      return move.with(Exprs.TRUE, List.of(new MoveRule.Part(List.of(other), loop, Place.NOWHERE)));
    }

    /** Whether the deciding coin and those that meet a condition are turned, and all else stays. */
    private boolean turnsJust(CoinMove move, Expr condition) {
      Expr before = CoinBoard.head(other);
      Expr after =
          Exprs.conditional(
              Exprs.or(Exprs.eq(other, board.place()), condition), Exprs.sub(ONE, before), before);
      return implies(
              Nests.given(passes(move), condition),
              Exprs.and(Exprs.in(other, span), board.has(other)))
          && implies(
              Nests.given(passes(move), board.tellsOf(other)),
              Exprs.eq(move.reading.after().apply(other), after));
    }
  }

  private CoinMove with(Expr condition, List<MoveRule.Part> more) {
    return new CoinMove(
        rule, reading, Nests.given(clauses, condition), guard, Nests.join(others, more));
  }

  boolean turnsMany() {
    return others.stream().anyMatch(MoveRule.Part::isMany);
  }

  List<Expr> places() {
    return others.stream().map(part -> part.state().get(0)).toList();
  }

  /**
   * That it can turn just these other coins, with each loop variable solved for one of them in
   * order.
   */
  Expr canTurn(List<Expr> wanted) {
    if (turnsMany() || wanted.size() != others.size()) {
      return Exprs.FALSE;
    }
    Expr.Comprehension rest =
        Nests.solved(Nests.of(Exprs.list(places()), Nests.given(clauses, guard)), wanted);
    return Nests.bound(rest.clauses()).isEmpty() ? Nests.conditions(rest.clauses()) : Exprs.FALSE;
  }

  /** Where it comes from, given the place of a heap for each place of a coin. */
  Origin origin(UnaryOperator<Expr> asHeap) {
    UnaryOperator<Expr> inRule = expr -> Exprs.substitute(expr, reading.meaning());
    Expr cases = Nests.conditions(clauses.stream().filter(Clause.If.class::isInstance).toList());
    return new Origin(
        rule,
        Exprs.and(reading.chosen(), inRule.apply(cases)),
        others.stream()
            .map(
                part ->
                    new MoveRule.Part(
                        List.of(inRule.apply(asHeap.apply(part.state().get(0)))),
                        Exprs.mapClauses(part.clauses(), inRule),
                        Place.NOWHERE))
            .toList());
  }
}
