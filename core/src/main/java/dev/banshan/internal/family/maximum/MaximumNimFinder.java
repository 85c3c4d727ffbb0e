package dev.banshan.internal.family.maximum;

import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.family.FamilyGuesses;
import dev.banshan.internal.family.Premises;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.guess.sample.Samples;
import dev.banshan.internal.lang.eval.Formula;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Operator;
import dev.banshan.internal.lang.syntax.Printer;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.proof.translate.GameLogic;
import dev.banshan.internal.proof.translate.TermNotation;
import dev.banshan.internal.proof.translate.Untranslatable;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Guesses the most that may be taken, from the rules' bounds or else from the moves of small heaps.
 */
final class MaximumNimFinder {
  private static final int HEAPS_LISTED = 128;

  private MaximumNimFinder() {}

  /** Offers the recurrence where f grows more slowly than the heap. Other shapes have formulas. */
  static Optional<MaximumNim> find(Samples samples, Budget budget) {
    Subject subject = samples.subject();
    List<Integer> cells =
        IntStream.range(0, samples.cells())
            .filter(cell -> samples.value(cell) != Samples.ABSENT)
            .limit(HEAPS_LISTED)
            .boxed()
            .toList();
    if (!MaximumNim.covers(subject, samples.theory()) || cells.isEmpty()) {
      return Optional.empty();
    }
    List<Integer> limits = new ArrayList<>();
    for (int cell : cells) {
      OptionalInt limit = limit(subject, point(samples, cell), budget);
      if (limit.isEmpty()) {
        return Optional.empty();
      }
      limits.add(limit.getAsInt());
    }
    int base = samples.coordinates(cells.get(0))[0];
    Function<Expr, MaximumNim> pattern =
        most ->
            new MaximumNim(
                subject,
                samples.theory(),
                BigInteger.valueOf(base),
                Formula.number(most, subject.variables()));
    Predicate<Expr> fits = most -> FamilyGuesses.fits(samples, pattern.apply(most), budget);
    Optional<Expr> line =
        samples.dimensions() == 1
            ? line(subject.names().get(0), base, limits).filter(fits)
            : Optional.empty();
    try {
      GameLogic game = Premises.logic(subject, budget);
      Expr bound = UpperBound.of(game, point(samples, cells.get(cells.size() - 1)), budget);
      MaximumNim nim = pattern.apply(bound);
      BiPredicate<Expr, Expr> agree =
          FamilyGuesses.agreement(
              game, Logic.TRUE, most -> nim.bounded(most, game.point.get(0)), budget);
      Optional<Expr> most = line;
      if (fits.test(bound)) {
        Expr shortened = FamilyGuesses.shortened(bound, agree);
        most =
            line.filter(e -> length(e) < length(shortened) && agree.test(shortened, e))
                .or(() -> Optional.of(shortened));
      }
      return most.filter(e -> slows(e, subject.names().get(0))).map(pattern);
    } catch (Untranslatable construct) {
      return Optional.empty();
    }
  }

  private static int length(Expr expr) {
    return Printer.print(expr).length();
  }

  private static List<BigInteger> point(Samples samples, int cell) {
    return Arrays.stream(samples.coordinates(cell)).mapToObj(BigInteger::valueOf).toList();
  }

  /** The f for which the moves from a point take exactly 1 to f, if there is one. */
  private static OptionalInt limit(Subject subject, List<BigInteger> point, Budget budget) {
    Position position = subject.position(point);
    BitSet taken = new BitSet();
    Iterator<Move> moves = subject.rules().moves(position, budget);
    while (subject.rules().ending(position, budget).isEmpty() && moves.hasNext()) {
      List<Position> to = moves.next().to();
      BigInteger amount =
          to.size() == 1 ? point.get(0).subtract(subject.point(to.get(0)).get(0)) : BigInteger.ZERO;
      if (amount.signum() <= 0) {
        return OptionalInt.empty();
      }
      taken.set(amount.intValue() - 1);
    }
    return taken.cardinality() == taken.length()
        ? OptionalInt.of(taken.length())
        : OptionalInt.empty();
  }

  /** (a·n + b) / c, with the least c that fits the later half of the limits. */
  private static Optional<Expr> line(String heap, int base, List<Integer> limits) {
    int from = limits.size() / 2;
    for (int c = 2; c <= from / 2; c++) {
      int a = limits.get(from + c) - limits.get(from);
      int least = Integer.MIN_VALUE;
      int most = Integer.MAX_VALUE;
      for (int i = from; i < limits.size(); i++) {
        int b = c * limits.get(i) - a * (base + i);
        least = Math.max(least, b);
        most = Math.min(most, b + c - 1);
      }
      if (a > 0 && a < c && least <= most) {
        Term dividend = Logic.plus(Logic.number(least), BigInteger.valueOf(a), new Term.Var(heap));
        return Optional.of(Exprs.div(TermNotation.expr(dividend), Exprs.num(c)));
      }
    }
    return Optional.empty();
  }

  private static boolean slows(Expr expr, String heap) {
    boolean divides =
        expr.asBinary(Operator.DIV).isPresent() || expr.asCall(Builtin.ISQRT).isPresent();
    return (divides && Exprs.freeVariables(expr).contains(heap))
        || Exprs.children(expr).stream().anyMatch(child -> slows(child, heap));
  }
}
