package dev.banshan.internal.family.scan;

import dev.banshan.internal.family.ChosenMove;
import dev.banshan.internal.family.StepDecider;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Rewriter;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.logic.Valuation;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;

/** Finds a move to a wanted value in two passes over a row, by a transducer's sure machines. */
final class ScanMoves {
  /** A set of runs, with the steps from it and back into it that have been worked out. */
  private static final class Stage {
    final Set<Transducer.Run> runs;
    final Map<Integer, Stage> next = new HashMap<>();
    final Map<Map.Entry<Integer, Transducer.Run>, Transducer.Run> before = new HashMap<>();

    Stage(Set<Transducer.Run> runs) {
      this.runs = runs;
    }
  }

  private ScanMoves() {}

  /** The numbers are those that the scan reads. */
  static Optional<ChosenMove> find(
      Transducer machines,
      RowRules rules,
      List<BigInteger> numbers,
      IntPredicate wanted,
      StepDecider decider,
      Budget budget) {
    int[] word = numbers.stream().mapToInt(machines.grain::of).toArray();
    Map<Set<Transducer.Run>, Stage> known = new HashMap<>();
    List<Stage> stages = new ArrayList<>(List.of(new Stage(machines.first(machines.starts))));
    for (int name : word) {
      budget.tick(2);
      Stage last = stages.get(stages.size() - 1);
      stages.add(
          last.next.computeIfAbsent(
              name, key -> known.computeIfAbsent(machines.step(last.runs, name), Stage::new)));
    }
    Transducer.Run run =
        stages.get(word.length).runs.stream()
            .filter(
                end ->
                    machines
                        .result(end)
                        .filter(
                            it ->
                                it.effect() == Rewrite.Effect.MOVE
                                    && it.sure()
                                    && wanted.test(it.value()))
                        .isPresent())
            .findFirst()
            .orElse(null);
    if (run == null) {
      return Optional.empty();
    }
    Map<Integer, Integer> lengths = new HashMap<>();
    for (int at = word.length - 1; at >= 0; at--) {
      Stage stage = stages.get(at);
      run =
          stage.before.computeIfAbsent(
              Map.entry(word[at], run),
              key ->
                  stage.runs.stream()
                      .filter(
                          from ->
                              machines.step(List.of(from), key.getKey()).contains(key.getValue()))
                      .findFirst()
                      .orElseThrow());
      lengths.merge(machines.partsAfter(run), 1, Integer::sum);
    }
    for (Transducer.Start start : machines.starts) {
      if (machines.first(List.of(start)).contains(run)) {
        return choose(
            start.rewrite(),
            start.lands(),
            values(
                machines.inOrder(rules.numbers, start.rewrite().source()),
                lengths,
                numbers,
                rules,
                budget),
            decider);
      }
    }
    return Optional.empty();
  }

  /** What the variables of a source stand for, given the lengths of its parts from the last. */
  private static Rewriter values(
      List<Piece> source,
      Map<Integer, Integer> lengths,
      List<BigInteger> numbers,
      RowRules rules,
      Budget budget) {
    Map<Term.Var, Term> values = new HashMap<>();
    int at = 0;
    for (int i = 0; i < source.size(); i++) {
      List<BigInteger> part =
          numbers.subList(at, at + lengths.getOrDefault(source.size() - 1 - i, 0));
      List<Term> weights = source.get(i).isStretch() ? rules.weights : List.of(ShapeLogic.ENTRY);
      for (int tally = 0; tally < weights.size(); tally++) {
        budget.tick(part.size());
        BigInteger sum = BigInteger.ZERO;
        for (BigInteger entry : part) {
          sum =
              sum.add(
                  new Valuation(Map.of(ShapeLogic.ENTRY, entry), budget).of(weights.get(tally)));
        }
        values.put(source.get(i).tally(tally), Logic.number(sum));
      }
      at += part.size();
    }
    return Rewriter.replacing(values);
  }

  private static Optional<ChosenMove> choose(
      Rewrite move, Prop lands, Rewriter put, StepDecider decider) {
    return decider
        .example(put.prop(Logic.all(move.guard(), lands)), move.choices())
        .map(
            choices ->
                ChosenMove.of(move.rule(), move.loops(), term -> choices.of(put.term(term))));
  }
}
