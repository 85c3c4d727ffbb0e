package dev.banshan.internal.sum;

import static dev.banshan.internal.sum.NoSum.require;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Expression;
import dev.banshan.internal.claim.Pattern;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.family.Family;
import dev.banshan.internal.guess.sample.Samples;
import dev.banshan.internal.lang.bounds.LinearExpr;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.MoveRule;
import dev.banshan.internal.lang.syntax.Operator;
import dev.banshan.internal.lang.syntax.RuleFile;
import dev.banshan.internal.proof.induction.Attempt;
import dev.banshan.internal.proof.induction.Decider;
import dev.banshan.internal.proof.linear.LinearDecider;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.IntegerTheory;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Games that turn a run of neighbouring coins, of any length or of at most k, with a head at n as
 * one part of a sum. Its value is the greatest power of 2 that divides n and is at most k: the
 * values of the runs before it are a Gray code, so they take each smaller number once.
 */
public final class RulerFamily implements Family {
  private static final Expr ZERO = Exprs.num(0);
  private static final Expr ONE = Exprs.num(1);

  /** How many other coins a move turns. */
  private static final Expr OTHERS = Exprs.variable(" others");

  @Override
  public String type() {
    return Expression.TYPE;
  }

  @Override
  public String proofName() {
    return "runs of coins";
  }

  @Override
  public Optional<Pattern> find(Samples samples, Budget budget) {
    return samples.theory() == Nimbers.THEORY
        ? values(samples.subject(), budget)
        : Optional.empty();
  }

  @Override
  public Pattern read(Subject subject, IntegerTheory<?> theory, String stored) {
    return Expression.parse(subject, theory, stored);
  }

  @Override
  public boolean suits(Subject subject, Claim claim) {
    return claim.theory() == Nimbers.THEORY
        && claim.pattern() instanceof Expression
        && mayTurnRuns(subject);
  }

  private static boolean mayTurnRuns(Subject subject) {
    return subject.hasPoints()
        && subject.stateSize() == 1
        && !subject.misere()
        && subject.tree().endings().isEmpty()
        && subject.tree().moves().stream()
            .flatMap(rule -> rule.target().stream())
            .anyMatch(MoveRule.Part::isMany);
  }

  @Override
  public Attempt prove(
      Subject subject,
      Claim claim,
      Map<String, List<String>> hints,
      List<Decider> deciders,
      Budget budget) {
    if (!values(subject, budget).equals(Optional.of(claim.pattern()))) {
      return new Attempt.Declined(Text.of("sum.rulerFamily.theoremRunsCoins"));
    }
    return new Attempt.Proved(
        proofName(),
        List.of(
            Text.of("sum.rulerFamily.moveLeavesHeaps"), Text.of("sum.rulerFamily.xorsThoseRuns")),
        Map.of());
  }

  /** The run whose Gray code is the value. */
  @Override
  public List<List<List<BigInteger>>> sums(
      Claim claim, List<BigInteger> point, BigInteger value, Budget budget) {
    BigInteger others = BigInteger.ZERO;
    for (BigInteger rest = value; rest.signum() > 0; rest = rest.shiftRight(1)) {
      others = others.xor(rest);
    }
    budget.fit(others.bitLength() < Integer.SIZE ? 200 * others.longValue() : Long.MAX_VALUE);
    List<List<BigInteger>> run = new ArrayList<>();
    for (int below = others.intValue(); below > 0; below--) {
      budget.tick();
      run.add(List.of(point.get(0).subtract(BigInteger.valueOf(below))));
    }
    return List.of(run);
  }

  /** The Grundy values, if the premises can be shown. They are linear, so one decider is enough. */
  private static Optional<Pattern> values(Subject subject, Budget budget) {
    return mayTurnRuns(subject)
        ? NoSum.attempt(
            () ->
                Expression.of(
                    subject,
                    Nimbers.THEORY,
                    formula(subject, new SumPremises(List.of(new LinearDecider()), budget))))
        : Optional.empty();
  }

  private static Expr formula(Subject subject, SumPremises premises) {
    RuleFile tree = ListRules.withFixed(subject);
    String name = subject.names().get(0);
    Expr heap = Exprs.variable(name);
    List<Expr> wheres = Exprs.conjuncts(Exprs.and(tree.wheres()));
    List<Clause> facts =
        Nests.given(
            List.of(),
            wheres.stream()
                .filter(where -> !Nests.mentions(where, List.of(name)))
                .toArray(Expr[]::new));
    Expr exists =
        Exprs.and(
            Nests.join(
                List.of(Exprs.ge(heap, ZERO)),
                wheres.stream().filter(where -> Nests.mentions(where, List.of(name))).toList()));
    int least = premises.implies(Nests.given(facts, Exprs.eq(heap, ZERO)), exists) ? 0 : 1;
    Expr inRow = Exprs.ge(heap, Exprs.num(least));
    require(
        premises.implies(Nests.given(facts, inRow), exists)
            && premises.implies(Nests.given(facts, exists), inRow));
    Expr turns =
        Exprs.or(
            tree.moves().stream()
                .map(rule -> turns(rule, heap, Nests.given(facts, inRow), premises))
                .toList());
    List<Clause> fitting =
        Nests.given(
            facts, Exprs.le(ZERO, OTHERS), Exprs.le(OTHERS, Expression.shifted(heap, -least)));
    Expr place = Expression.shifted(heap, 1 - least);
    Expr power = Exprs.binary(Operator.BIT_AND, place, Exprs.negate(place));
    if (premises.implies(fitting, turns)) {
      return power;
    }
    Expr longest =
        edges(turns)
            .filter(edge -> subject.openParameters().containsAll(Exprs.freeVariables(edge)))
            .filter(
                edge ->
                    premises.implies(facts, Exprs.ge(edge, ONE))
                        && premises.implies(Nests.given(fitting, turns), Exprs.lt(OTHERS, edge))
                        && premises.implies(Nests.given(fitting, Exprs.lt(OTHERS, edge)), turns))
            .findFirst()
            .orElseThrow(NoSum::new);
    return Exprs.call(
        Builtin.MIN,
        power,
        longest
            .asNumber()
            .map(k -> Exprs.num(BigInteger.ONE.shiftLeft(k.bitLength() - 1)))
            .orElse(Exprs.call(Builtin.MAX, Exprs.call(Builtin.POWERS, Exprs.num(2), longest))));
  }

  /** The condition under which a rule turns so many {@link #OTHERS}, all just below the heap. */
  private static Expr turns(MoveRule rule, Expr heap, List<Clause> known, SumPremises premises) {
    Expr count = ZERO;
    if (!rule.target().isEmpty()) {
      MoveRule.Part part = rule.target().get(0);
      count = part.count().filter(some -> rule.target().size() == 1).orElseThrow(NoSum::new);
      Clause.For loop = (Clause.For) part.clauses().get(0);
      BigInteger direction =
          LinearExpr.of(part.state().get(0)).coefficient(Exprs.variable(loop.name()));
      require(Nests.root(part.state().get(0), ZERO, Exprs.variable(loop.name())).isPresent());
      Expr top =
          Exprs.substitute(
              part.state().get(0),
              Map.of(
                  loop.name(), Exprs.children(loop.source()).get(direction.signum() > 0 ? 1 : 0)));
      require(
          premises.implies(
              Nests.join(known, rule.clauses()),
              Exprs.and(Exprs.ge(count, ZERO), Exprs.eq(top, Expression.shifted(heap, -1)))));
    }
    Expr.Comprehension passes =
        Nests.solved(
            Nests.flat(Nests.of(Exprs.list(List.of(count)), rule.clauses())), List.of(OTHERS));
    return Nests.conditions(passes.clauses());
  }

  /** The numbers of other coins at which a test may change, and one more than each. */
  private static Stream<Expr> edges(Expr condition) {
    List<Expr> numbers =
        Nests.nodes(condition).stream()
            .filter(node -> Nests.isOfNames(LinearExpr.of(node)))
            .distinct()
            .toList();
    return numbers.stream()
        .flatMap(one -> numbers.stream().flatMap(other -> Nests.root(one, other, OTHERS).stream()))
        .flatMap(edge -> Stream.of(edge, Nests.tidy(Expression.shifted(edge, 1))))
        .distinct();
  }
}
