package dev.banshan.internal.sum;

import dev.banshan.internal.claim.BitColumns;
import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.ClaimRegion;
import dev.banshan.internal.claim.Expression;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.State;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.lang.eval.Formula;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Printer;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.IntegerTheory;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.IntStream;

/**
 * Moore's nim: a move lowers at least one entry and at most k, each by any amount. It is lost
 * exactly when each binary place holds a multiple of k + 1 ones. Misère play differs only where no
 * entry is above 1.
 *
 * @param most k, over the subject's names
 */
record Moore(Subject subject, ClaimRegion region, String list, Expr most, List<Taking> rules)
    implements ListTheorem {
  /** A move rule. */
  interface Taking {
    /**
     * Rules among whose moves, if this one has it, is the one that leaves new values at some
     * indices.
     */
    List<Expr.Comprehension> leaving(List<BigInteger> old, SortedMap<Integer, BigInteger> changed);
  }

  /**
   * Its first loop chooses a vector: the entries that it leaves, or else the amounts that it takes.
   */
  record ByVector(Expr.Comprehension rule, boolean leaves) implements Taking {
    @Override
    public List<Expr.Comprehension> leaving(
        List<BigInteger> old, SortedMap<Integer, BigInteger> changed) {
      List<Expr> vector = new ArrayList<>();
      for (int i = 0; i < old.size(); i++) {
        BigInteger left = changed.getOrDefault(i, old.get(i));
        vector.add(Exprs.num(leaves ? left : old.get(i).subtract(left)));
      }
      Clause.For loop = (Clause.For) rule.clauses().get(0);
      List<Clause> chosen =
          Nests.given(
              List.of(Nests.loop(loop.name(), Exprs.list(List.of(Exprs.list(vector))))),
              Nests.passed(List.of(loop)));
      return List.of(
          Nests.of(
              rule.item(), Nests.join(chosen, rule.clauses().subList(1, rule.clauses().size()))));
    }
  }

  /** It puts a value at each of some places. */
  record ByPuts(Expr.Comprehension rule, List<Expr> places, List<Expr> values) implements Taking {
    int count() {
      return places.size();
    }

    @Override
    public List<Expr.Comprehension> leaving(
        List<BigInteger> old, SortedMap<Integer, BigInteger> changed) {
      return leaving(
          changed.keySet().stream().map(Exprs::num).toList(),
          changed.values().stream().map(Exprs::num).toList());
    }

    /** The passes that put these values at these places, in each order. */
    List<Expr.Comprehension> leaving(List<Expr> at, List<Expr> left) {
      Expr.Comprehension all =
          Nests.of(
              Exprs.list(Nests.join(Nests.join(places, values), List.of(rule.item()))),
              rule.clauses());
      return at.size() != count()
          ? List.of()
          : orders(count()).stream()
              .map(
                  order ->
                      Nests.solved(
                          all,
                          Nests.join(
                              order.stream().map(at::get).toList(),
                              order.stream().map(left::get).toList())))
              .map(way -> Nests.of(Nests.state(way).get(2 * count()), way.clauses()))
              .toList();
    }

    private static List<List<Integer>> orders(int count) {
      return count == 0
          ? List.of(List.of())
          : orders(count - 1).stream()
              .flatMap(
                  order ->
                      IntStream.range(0, count)
                          .mapToObj(
                              at ->
                                  Nests.join(
                                      Nests.join(order.subList(0, at), List.of(count - 1)),
                                      order.subList(at, count - 1))))
              .toList();
    }
  }

  @Override
  public Claim claim() {
    return new Claim(Wins.THEORY, this, region);
  }

  @Override
  public List<Text> account() {
    return List.of(
        Text.of("sum.moore.movesLowerLeast", list, Printer.print(most)),
        Text.of("sum.moore.mooreNimWhose"));
  }

  private MooreHeaps heaps(State state, Budget budget) {
    List<BigInteger> heaps =
        state.values().get(subject.names().indexOf(list)).items().stream()
            .map(Value::number)
            .toList();
    return new MooreHeaps(
        heaps,
        Formula.number(most, subject.variables()).number(state.values(), budget),
        subject.misere(),
        budget);
  }

  @Override
  public BigInteger at(State state, Budget budget) {
    return heaps(state, budget).isLost() ? BigInteger.ONE : BigInteger.ZERO;
  }

  @Override
  public List<Text> working(State state, Budget budget) {
    return List.of(heaps(state, budget).working());
  }

  @Override
  public List<BitColumns> columns(State state, Budget budget) {
    BigInteger modulus =
        Formula.number(modulus(), subject.variables()).number(state.values(), budget);
    return List.of(BitColumns.ofNumbers("", heaps(state, budget).heaps(), modulus));
  }

  @Override
  public Iterator<Move> moves(Position from, BigInteger value, Budget budget) {
    MooreHeaps heaps = heaps(subject.state(from), budget);
    SortedMap<Integer, BigInteger> changed = heaps.winningMove();
    return Lazy.flatMap(
        rules.stream().flatMap(rule -> rule.leaving(heaps.heaps(), changed).stream()).iterator(),
        rule -> Nests.moves(rule, from, budget));
  }

  private Expr modulus() {
    return Nests.tidy(Expression.shifted(most, 1));
  }

  @Override
  public Optional<Expr> expression() {
    Set<String> taken = new HashSet<>(subject.names());
    Expr whole = Exprs.variable(list);
    Expr one = Exprs.num(1);
    Expr two = Exprs.num(2);
    String entry = Nests.fresh("x", taken);
    String place = Nests.fresh("p", taken);
    Expr top = Exprs.call(Builtin.MAX, Exprs.add(whole, Exprs.list(List.of(one))));
    Expr ones =
        Exprs.call(
            Builtin.SUM,
            Nests.of(
                Exprs.mod(Exprs.div(Exprs.variable(entry), Exprs.variable(place)), two),
                List.of(Nests.loop(entry, whole))));
    Expr even =
        Exprs.all(
            Exprs.eq(Exprs.mod(ones, modulus()), Exprs.num(0)),
            List.of(Nests.loop(place, Exprs.call(Builtin.POWERS, two, top))));
    return Optional.of(
        subject.misere()
            ? Exprs.conditional(
                Exprs.gt(top, one),
                even,
                Exprs.eq(Exprs.mod(Exprs.call(Builtin.SUM, whole), modulus()), one))
            : even);
  }

  @Override
  public Text words(IntegerTheory<?> theory) {
    String modulus = Printer.print(modulus());
    Text words = Text.of("sum.moore.lostExactlyWhen", list, modulus);
    return subject.misere() ? Text.of("sum.moore.butIfNo", words) : words;
  }

  @Override
  public String stored() {
    return "moore " + Printer.print(most);
  }
}
