package dev.banshan.internal.proof.list;

import static dev.banshan.internal.logic.Logic.all;
import static dev.banshan.internal.logic.Logic.equal;
import static dev.banshan.internal.logic.Logic.implies;
import static dev.banshan.internal.logic.Logic.not;
import static dev.banshan.internal.logic.Logic.number;

import dev.banshan.internal.logic.Contents;
import dev.banshan.internal.logic.Linear;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Operation;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Rewriter;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.logic.Total;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A formula about lists, weakened to facts about a few integers. Each entry, fold, maximum and
 * quantifier becomes a variable. Every fact added later is true of what those variables stand for,
 * so if the facts contradict one another, the formula has no model.
 */
final class Grounding {
  /** The index in a {@link Summand}. */
  static final Term.Var INDEX = new Term.Var("#");

  /** An entry at an index, and how many instances deep it was first read. */
  record Read(Term.Entry entry, Term.Var value, int depth) {}

  /**
   * A formula that begins with "there is", and a number that is not negative exactly when it holds.
   */
  record Quantifier(Prop.Exists formula, Term.Var flag, int depth) {}

  record Summand(Total total, Term body) {}

  /** A fold from 0. */
  record Prefix(Summand summand, Term end) {}

  final Map<Term.Entry, Read> reads = new LinkedHashMap<>();
  final Map<Prop, Quantifier> quantifiers = new LinkedHashMap<>();
  final Map<Prefix, Term.Var> prefixes = new LinkedHashMap<>();

  /** The formula itself and the lemmas. */
  final List<Prop> roots = new ArrayList<>();

  /** The facts that matter only where a variable does. */
  final Map<Term.Var, List<Prop>> about = new LinkedHashMap<>();

  private final List<Prop> congruences = new ArrayList<>();
  private final Map<Prop, Term.Var> maxima = new HashMap<>();
  private final Set<List<Term>> instances = new HashSet<>();
  private final Budget budget;

  Grounding(Budget budget) {
    this.budget = budget;
  }

  List<Prop> facts() {
    List<Prop> facts = new ArrayList<>(roots);
    about.values().forEach(facts::addAll);
    facts.addAll(congruences);
    return facts;
  }

  void require(Prop fact) {
    roots.add(ground(fact, 0));
  }

  /** Names values that make the quantifier's body true if any do. Says whether that is new. */
  boolean witness(Quantifier quantifier) {
    boolean first = instances.add(List.of(quantifier.flag));
    if (first) {
      Prop body =
          instance(quantifier.formula, Term.Var.fresh(quantifier.formula.variables().size()));
      note(
          quantifier.flag,
          implies(Logic.notNegative(quantifier.flag), ground(body, quantifier.depth)));
    }
    return first;
  }

  /** Adds that the quantifier holds if its body does for these values. Says whether that is new. */
  boolean instantiate(Quantifier quantifier, List<Term> values, int depth) {
    boolean first =
        instances.add(Stream.concat(Stream.of(quantifier.flag), values.stream()).toList());
    if (first) {
      note(
          quantifier.flag,
          implies(
              ground(instance(quantifier.formula, values), depth),
              Logic.notNegative(quantifier.flag)));
    }
    return first;
  }

  /** Adds that two entries of one list are equal if their indices are. */
  void identify(Read a, Read b) {
    if (a.entry.list().equals(b.entry.list())) {
      congruences.add(implies(equal(a.entry.index(), b.entry.index()), equal(a.value, b.value)));
    }
  }

  static Prop instance(Prop.Exists formula, List<? extends Term> values) {
    Map<Term.Var, Term> chosen = new HashMap<>();
    for (int i = 0; i < values.size(); i++) {
      chosen.put(formula.variables().get(i), values.get(i));
    }
    return Rewriter.replacing(chosen).prop(formula.body());
  }

  private void note(Term.Var variable, Prop fact) {
    about.computeIfAbsent(variable, key -> new ArrayList<>()).add(fact);
  }

  /** Replaces each part that uses no variable bound outside it. */
  private Prop ground(Prop formula, int depth) {
    Set<Term.Var> bound = Contents.of(formula).bound();
    return new Rewriter(
            term -> {
              budget.tick(10);
              if (term instanceof Term.Op op && op.operation() == Operation.TIMES) {
                return expanded(op);
              }
              boolean named =
                  term instanceof Term.Entry
                      || term instanceof Term.Fold
                      || term instanceof Term.Greatest;
              return named && Collections.disjoint(Contents.free(term), bound)
                  ? name(term, depth)
                  : term;
            },
            prop ->
                prop instanceof Prop.Exists exists
                        && Collections.disjoint(Contents.free(prop), bound)
                    ? Logic.notNegative(
                        quantifiers.computeIfAbsent(
                                canonical(prop),
                                key -> new Quantifier(exists, Term.Var.fresh(), depth))
                            .flag)
                    : prop)
        .prop(formula);
  }

  private Term name(Term term, int depth) {
    if (term instanceof Term.Entry entry) {
      return read(entry, depth);
    } else if (term instanceof Term.Fold fold) {
      Term body = Rewriter.replacing(Map.of(fold.index(), INDEX)).term(fold.body());
      return fold.end().equals(number(0))
          ? fold.end()
          : prefixes.computeIfAbsent(
              new Prefix(new Summand(fold.total(), body), fold.end()), key -> Term.Var.fresh());
    }
    Term.Greatest greatest = (Term.Greatest) term;
    Prop key = canonical(new Prop.Zero(greatest));
    Term.Var value = maxima.get(key);
    if (value == null) {
      value = Term.Var.fresh();
      maxima.put(key, value);
      Prop reached = Rewriter.replacing(Map.of(greatest.level(), value)).prop(greatest.reached());
      Prop passed =
          Rewriter.replacing(Map.of(greatest.level(), Logic.plus(value, 1)))
              .prop(greatest.reached());
      note(value, ground(all(implies(greatest.some(), reached), not(passed)), depth));
    }
    return value;
  }

  private Term read(Term.Entry entry, int depth) {
    Read read = reads.get(entry);
    read =
        read == null
            ? new Read(entry, Term.Var.fresh(), depth)
            : new Read(entry, read.value, Math.min(depth, read.depth));
    reads.put(entry, read);
    return read.value;
  }

  /**
   * Multiplies out, so that the products of an index and an entry before and after a move cancel.
   */
  private static Term expanded(Term.Op product) {
    Linear<Term> right = Logic.linear(product.right());
    Linear<Term> left = Logic.linear(product.left());
    Term result = Logic.times(left.constant(), product.right());
    for (Map.Entry<Term, BigInteger> factor : left.terms().entrySet()) {
      Linear<Term> row =
          right
              .withConstant(BigInteger.ZERO)
              .substitute(
                  other -> Logic.linear(Logic.apply(Operation.TIMES, factor.getKey(), other)));
      result =
          Logic.plus(
              result,
              factor.getValue(),
              Logic.plus(Logic.sum(row), right.constant(), factor.getKey()));
    }
    return result;
  }

  /** The same for any names of the bound variables. */
  private static Prop canonical(Prop formula) {
    Map<Term.Var, Term> names = new HashMap<>();
    Contents.of(formula)
        .bound()
        .forEach(variable -> names.put(variable, new Term.Var("#" + names.size())));
    return Rewriter.replacing(names).prop(formula);
  }
}
