package dev.banshan.internal.proof.list;

import dev.banshan.internal.logic.Bound;
import dev.banshan.internal.logic.Contents;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Operation;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Rewriter;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.proof.list.Grounding.Quantifier;
import dev.banshan.internal.proof.list.Grounding.Read;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Chooses the witnesses and instances of quantifiers that a model ignores. Any choice is sound. */
final class Instances {
  private static final int MOST_TUPLES = 400;

  /** A value for a bound variable, and how many instances deep it came from. */
  private record Candidate(Term value, int depth) {}

  private Instances() {}

  /**
   * Adds some, and says whether it did.
   *
   * @param deepest an instance that the model cannot judge is added only for entries up to this
   *     depth
   */
  static boolean add(Model model, int deepest) {
    Grounding grounding = model.grounding;
    List<Read> reads = model.reads();
    Set<Term> present = inexact(Logic.all(grounding.facts()));
    Rewriter named =
        new Rewriter(
            term -> grounding.reads.containsKey(term) ? grounding.reads.get(term).value() : term);
    boolean added = false;
    for (int i = 0; i < reads.size(); i++) {
      for (Read other : reads.subList(0, i)) {
        Read read = reads.get(i);
        if (read.entry().list().equals(other.entry().list())
            && model.holds(
                Logic.all(
                    Logic.equal(read.entry().index(), other.entry().index()),
                    Logic.not(Logic.equal(read.value(), other.value()))))) {
          grounding.identify(read, other);
          added = true;
        }
      }
    }
    for (Quantifier quantifier : List.copyOf(grounding.quantifiers.values())) {
      if (!model.matters(quantifier.flag())) {
        continue;
      } else if (model.of(quantifier.flag()).signum() >= 0) {
        added |= grounding.witness(quantifier);
        continue;
      }
      boolean flat = Contents.of(quantifier.formula().body()).bound().isEmpty();
      boolean exact = inexact(quantifier.formula().body()).isEmpty();
      Set<List<BigInteger>> seen = new HashSet<>();
      for (List<Candidate> tuple : tuples(quantifier.formula(), reads)) {
        model.budget.tick(20);
        List<Term> values = tuple.stream().map(Candidate::value).toList();
        List<BigInteger> numbers = values.stream().map(model::of).toList();
        int depth =
            Math.max(quantifier.depth(), tuple.stream().mapToInt(Candidate::depth).max().orElse(0));
        Boolean holds = flat ? model.known().holds(quantifier.formula(), numbers) : null;
        boolean broken = Boolean.TRUE.equals(holds) && depth <= deepest + 1 && seen.add(numbers);
        boolean doubtful = (holds == null || !exact) && depth <= deepest;
        // Each new xor or product slows every later query, so those wait until nothing else helps.
        if (broken
            || (doubtful
                && (deepest > 0
                    || present.containsAll(
                        inexact(named.prop(Grounding.instance(quantifier.formula(), values))))))) {
          added |= grounding.instantiate(quantifier, values, depth + 1);
        }
      }
    }
    return added;
  }

  /** The operations to which the solver's model may not give their true meaning. */
  private static Set<Term> inexact(Prop formula) {
    return Contents.of(formula).terms().stream()
        .filter(
            term ->
                term instanceof Term.Op op
                    && (Logic.constant(op.right()) == null
                        || (op.operation() != Operation.DIV && op.operation() != Operation.MOD)))
        .collect(Collectors.toSet());
  }

  /**
   * The lists that the body reads at an index which is linear in this variable alone, each with
   * that index.
   */
  static List<Map.Entry<String, Bound>> reads(Prop.Exists formula, Term.Var variable) {
    List<Map.Entry<String, Bound>> reads = new ArrayList<>();
    Contents contents = Contents.of(formula);
    for (Term term : contents.terms()) {
      Bound index =
          term instanceof Term.Entry entry ? Bound.of(Logic.zero(entry.index()), variable) : null;
      if (index != null && Collections.disjoint(Contents.free(index.rest()), contents.bound())) {
        reads.add(Map.entry(((Term.Entry) term).list(), index));
      }
    }
    return reads;
  }

  private static List<List<Candidate>> tuples(Prop.Exists formula, List<Read> reads) {
    List<List<Candidate>> tuples = List.of(List.of());
    for (Term.Var variable : formula.variables()) {
      List<Candidate> candidates = candidates(formula, variable, reads);
      tuples =
          tuples.stream()
              .flatMap(
                  tuple ->
                      candidates.stream()
                          .map(next -> Stream.concat(tuple.stream(), Stream.of(next)).toList()))
              .limit(MOST_TUPLES)
              .toList();
    }
    return tuples;
  }

  /**
   * The values at which the body reads an entry that is read already, and then the ends of the
   * loop.
   */
  private static List<Candidate> candidates(
      Prop.Exists formula, Term.Var variable, List<Read> reads) {
    Map<Term, Candidate> found = new LinkedHashMap<>();
    for (Map.Entry<String, Bound> pattern : reads(formula, variable)) {
      for (Read read : reads) {
        if (read.entry().list().equals(pattern.getKey())) {
          Term value =
              new Bound(
                      true,
                      pattern.getValue().factor(),
                      Logic.minus(pattern.getValue().rest(), read.entry().index()))
                  .point();
          found.putIfAbsent(value, new Candidate(value, read.depth()));
        }
      }
    }
    Contents contents = Contents.of(formula);
    for (Prop atom : contents.atoms()) {
      Bound bound = Bound.of(atom, variable);
      if (bound != null && Collections.disjoint(Contents.free(bound.rest()), contents.bound())) {
        found.putIfAbsent(bound.point(), new Candidate(bound.point(), 1));
      }
    }
    return List.copyOf(found.values());
  }
}
