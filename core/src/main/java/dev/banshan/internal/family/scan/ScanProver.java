package dev.banshan.internal.family.scan;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.family.ChosenMove;
import dev.banshan.internal.family.StepDecider;
import dev.banshan.internal.game.Convention;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.State;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Operator;
import dev.banshan.internal.proof.induction.Attempt;
import dev.banshan.internal.proof.induction.Decider;
import dev.banshan.internal.proof.induction.Prover;
import dev.banshan.internal.proof.translate.Untranslatable;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Proves a scan for rows of every length. It runs the scan beside the {@link Transducer}'s
 * machines, and visits each of the finitely many states that they can be in together.
 */
public record ScanProver(List<Decider> deciders) implements Prover {
  private static final int LARGEST_CONSTANT = 12;

  /** All that matters of the start of a position. */
  private record Joint(int place, int state, Set<Transducer.Run> runs) {}

  @Override
  public String name() {
    return RowScan.TYPE;
  }

  @Override
  public boolean suits(Subject subject, Claim claim) {
    return claim.pattern() instanceof RowScan scan
        && scan.view().inPlace()
        && !subject.opening()
        && scan.names().equals(subject.names())
        && RowScan.listOf(subject).equals(OptionalInt.of(scan.list()))
        && scan.list() < subject.stateSize()
        && subject.convention() != Convention.SCORE
        && (claim.theory() == Wins.THEORY
            || (claim.theory() == Nimbers.THEORY && !subject.misere()));
  }

  @Override
  public Attempt prove(
      Subject subject, Claim claim, Map<String, List<String>> hints, Budget budget) {
    RowScan scan = (RowScan) claim.pattern();
    StepDecider decider = new StepDecider(deciders, budget);
    try {
      RowRules rules = new RowRules(subject, scan, claim.region(), budget);
      if (!rules.faults.stream().allMatch(decider::never)) {
        return new Attempt.Declined(Text.of("family.rulesMayFail"));
      } else if (!rules.escapes.stream().allMatch(decider::never)) {
        return new Attempt.Declined(Text.of("family.mayLeaveRegion"));
      }
      for (Grain grain : grains(subject, claim)) {
        Transducer machines =
            Transducer.of(subject, rules, scan, grain, decider, budget).orElse(null);
        if (machines == null) {
          continue;
        }
        Set<Joint> seen = new HashSet<>();
        List<Integer> word = failure(subject, claim, machines, seen, budget).orElse(null);
        if (word == null) {
          return finish(rules, scan, claim, seen.size(), decider);
        }
        State state = state(scan, word);
        if (contradicts(subject, claim, state, budget)) {
          return new Attempt.Refuted(state, Text.of("family.scanProver.scanValueDoes"));
        }
      }
      return new Attempt.Declined(Text.of("family.scanProver.classesEntriesDo"));
    } catch (Untranslatable construct) {
      return new Attempt.Declined(
          Text.of("proof.induction.logicCannotExpress", construct.construct()));
    }
  }

  private Attempt finish(
      RowRules rules, RowScan scan, Claim claim, int joint, StepDecider decider) {
    Text ending = RowTermination.ending(rules, scan, decider).orElse(null);
    if (ending == null) {
      return new Attempt.Declined(Text.of("proof.induction.noMeasureFound"));
    }
    List<Text> account = new ArrayList<>();
    account.add(Text.of("family.scanProver.everyMoveRewrites"));
    account.add(
        claim.theory() == Wins.THEORY
            ? Text.of("family.scanProver.eachStatesNo", joint)
            : Text.of("family.scanProver.eachStatesClaimed", joint));
    account.add(ending);
    account.add(decider.account());
    return new Attempt.Proved(name(), account, Map.of());
  }

  /** The scan's own classes, and then some that tell apart the constants of the rules. */
  private static List<Grain> grains(Subject subject, Claim claim) {
    EntryClasses classes = ((RowScan) claim.pattern()).classes();
    Map<String, Expr> fixed = new HashMap<>();
    subject.fixed().forEach((name, value) -> fixed.put(name, Exprs.literal(value)));
    Deque<Expr> parts =
        new ArrayDeque<>(
            Exprs.map(subject.tree().expressions(), expr -> Exprs.substitute(expr, fixed)));
    parts.addAll(claim.region().exprs());
    int largest = 1;
    int modulus = classes.modulus();
    while (!parts.isEmpty()) {
      Expr part = parts.remove();
      parts.addAll(Exprs.children(part));
      largest = Math.max(largest, small(part));
      int divisor = part.asBinary(Operator.MOD).map(it -> small(it.right())).orElse(1);
      modulus *= modulus % divisor == 0 || modulus * divisor > LARGEST_CONSTANT ? 1 : divisor;
    }
    int low = Math.min(0, classes.low());
    int high = Math.max(1, classes.high());
    return List.of(
        new Grain(low, high, classes.modulus()),
        new Grain(low - 1, Math.max(high + 1, largest), modulus),
        new Grain(low - largest, high + largest + 1, modulus));
  }

  private static int small(Expr expr) {
    return expr.asNumber()
        .map(BigInteger::abs)
        .filter(n -> n.signum() > 0 && n.compareTo(BigInteger.valueOf(LARGEST_CONSTANT)) <= 0)
        .map(BigInteger::intValue)
        .orElse(1);
  }

  /**
   * The classes of a shortest position at which the claim is not shown to follow from its options.
   */
  private static Optional<List<Integer>> failure(
      Subject subject, Claim claim, Transducer machines, Set<Joint> seen, Budget budget) {
    List<Integer> labels = ((RowScan) claim.pattern()).automaton().labels();
    Deque<Map.Entry<Joint, List<Integer>>> queue = new ArrayDeque<>();
    queue.add(Map.entry(new Joint(0, 0, machines.first(machines.starts)), List.of()));
    long held = 0;
    while (!queue.isEmpty()) {
      Joint joint = queue.element().getKey();
      List<Integer> word = queue.remove().getValue();
      List<Transducer.Result> results =
          joint.runs.stream().flatMap(run -> machines.result(run).stream()).toList();
      if (joint.place == machines.numbers()
          && !follows(subject, claim, labels.get(joint.state), results)) {
        return Optional.of(word);
      }
      for (int name : machines.classesAt(joint.place)) {
        Joint next =
            new Joint(
                Math.min(joint.place + 1, machines.numbers()),
                machines.scanned(joint.state, name),
                machines.step(joint.runs, name));
        if (seen.add(next)) {
          held += 80L * (next.runs.size() + 4);
          budget.fit(held);
          List<Integer> longer = new ArrayList<>(word);
          longer.add(name);
          queue.add(Map.entry(next, longer));
        }
      }
    }
    return Optional.empty();
  }

  private static boolean follows(
      Subject subject, Claim claim, int claimed, List<Transducer.Result> results) {
    boolean wins = claim.theory() == Wins.THEORY;
    // A loss is 0 from here on, in both theories.
    IntUnaryOperator rank = label -> wins ? (label == 0 ? 1 : 0) : label;
    int value = rank.applyAsInt(claimed);
    Set<Integer> may = new HashSet<>();
    Set<Integer> sure = new HashSet<>();
    boolean ended = false;
    boolean endsWrong = false;
    for (Transducer.Result result : results) {
      if (result.effect() == Rewrite.Effect.MOVE) {
        may.add(rank.applyAsInt(result.value()));
        if (result.sure()) {
          sure.add(rank.applyAsInt(result.value()));
        }
      } else if (result.effect() != Rewrite.Effect.OUTSIDE) {
        ended |= result.sure();
        endsWrong |= value != (result.effect() == Rewrite.Effect.WON ? 1 : 0);
      } else if (result.sure()) {
        return true;
      }
    }
    if (endsWrong || ended) {
      return !endsWrong;
    } else if (!wins) {
      return !may.contains(value) && IntStream.range(0, value).allMatch(sure::contains);
    }
    return value == 0
        ? !may.contains(0) && !(subject.misere() && sure.isEmpty())
        : sure.contains(0) || (subject.misere() && may.isEmpty());
  }

  private static State state(RowScan scan, List<Integer> word) {
    List<Value> read = word.stream().map(name -> Value.of(name.longValue())).toList();
    int numbers = scan.names().size() - 1;
    List<Value> row = new ArrayList<>(read.subList(numbers, read.size()));
    if (scan.view().reversed()) {
      Collections.reverse(row);
    }
    List<Value> values = new ArrayList<>(read.subList(0, numbers));
    values.add(scan.list(), Value.of(row));
    return new State(values);
  }

  /** Whether the rules themselves show that the claim does not follow at a position. */
  private static boolean contradicts(Subject subject, Claim claim, State state, Budget budget) {
    Position position = subject.position(state, budget);
    List<Transducer.Result> results = new ArrayList<>();
    try {
      if (!claim.region().holds(state, budget)
          || subject.rules().objection(position, budget).isPresent()) {
        return false;
      }
    } catch (BadInput noPosition) {
      return false;
    }
    Outcome ending = subject.rules().ending(position, budget).orElse(null);
    if (ending != null) {
      results.add(
          new Transducer.Result(
              ending == Outcome.WIN ? Rewrite.Effect.WON : Rewrite.Effect.LOST, true, 0));
    } else {
      for (Iterator<Move> moves = subject.rules().moves(position, budget); moves.hasNext(); ) {
        State target = subject.state(moves.next().to().get(0));
        results.add(
            new Transducer.Result(
                Rewrite.Effect.MOVE, true, claim.pattern().at(target, budget).intValue()));
      }
    }
    return !follows(subject, claim, claim.pattern().at(state, budget).intValue(), results);
  }

  @Override
  public Iterator<Move> moves(
      Subject subject,
      Claim claim,
      Map<String, List<String>> hints,
      Position from,
      BigInteger value,
      Budget budget) {
    RowScan scan = (RowScan) claim.pattern();
    StepDecider decider = new StepDecider(deciders, budget);
    IntPredicate wanted =
        label ->
            claim.theory() == Wins.THEORY ? label != 0 : BigInteger.valueOf(label).equals(value);
    List<BigInteger> numbers =
        RowScan.numbers(subject.state(from), scan.list(), scan.view(), budget);
    try {
      RowRules rules = new RowRules(subject, scan, claim.region(), budget);
      for (Grain grain : grains(subject, claim)) {
        ChosenMove move =
            Transducer.of(subject, rules, scan, grain, decider, budget)
                .flatMap(
                    machines -> ScanMoves.find(machines, rules, numbers, wanted, decider, budget))
                .orElse(null);
        if (move != null) {
          return move.made(from, budget);
        }
      }
    } catch (Untranslatable noRewrite) {
      // The caller tries the moves one by one.
    }
    return Collections.emptyIterator();
  }
}
