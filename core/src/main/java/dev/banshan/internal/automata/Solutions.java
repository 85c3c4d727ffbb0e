package dev.banshan.internal.automata;

import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.logic.Contents;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Solves a formula over the integers for some variables, given others. The automata are built once,
 * and then each question costs time linear in its digits. Used by one thread at a time.
 */
public final class Solutions {
  private static final int MOST_EXPONENT_BITS = 24;

  private final Numeration numeration;
  private final List<Term.Var> tracks = new ArrayList<>();
  private final Exponents exponents;
  private final Prop formula;
  private final Set<Term> naturals;

  /** For each set of tracks that hold −1 − x in place of a negative x. */
  private final Map<BitSet, Automaton> bySigns = new HashMap<>();

  /**
   * Prepares to solve for the last of the variables, given the first. Other free variables of the
   * formula may take any values.
   *
   * @throws Undecidable now or at a question, if automata cannot express the formula
   */
  public Solutions(Numeration numeration, Prop formula, List<Term.Var> variables, Budget budget) {
    this.numeration = numeration;
    tracks.addAll(variables);
    Set<Term.Var> hidden = Contents.free(formula);
    tracks.forEach(hidden::remove);
    Prop closed = NormalForm.of(Logic.exists(List.copyOf(hidden), formula));
    exponents = new Exponents(closed, numeration, budget);
    this.formula = exponents.remove(closed);
    naturals = Signs.naturals(closed, Set.of());
  }

  /**
   * Lists values of the remaining variables lazily: at least one if any exist, natural ones first.
   */
  public Iterator<List<BigInteger>> given(List<BigInteger> values, Budget budget) {
    return Lazy.flatMap(signs(values).iterator(), signs -> withSigns(values, signs, budget));
  }

  /** The values of the remaining variables with the least largest size, or nearly, if any exist. */
  public Optional<List<BigInteger>> least(List<BigInteger> values, Budget budget) {
    return signs(values).stream()
        .flatMap(signs -> Lazy.take(withSigns(values, signs, budget), 1).stream())
        .min(Comparator.comparing(Solutions::size));
  }

  /** The automaton of the solutions in which no variable is negative. None may be an exponent. */
  public Automaton natural(Budget budget) {
    if (tracks.stream().anyMatch(exponents::contains)) {
      throw new Undecidable(Text.of("automata.solutions.valueCountsDigits"));
    }
    return build(new BitSet(), budget);
  }

  private static BigInteger size(List<BigInteger> values) {
    return values.stream().map(BigInteger::abs).reduce(BigInteger.ZERO, BigInteger::max);
  }

  /** Each set of the tracks that may be negative beside the given values. */
  private List<BitSet> signs(List<BigInteger> values) {
    if (!numeration.hasRoomFor(tracks.size())) {
      throw Numeration.tooManyTracks();
    }
    List<BitSet> sets = new ArrayList<>(List.of(new BitSet()));
    for (int i = 0; i < tracks.size(); i++) {
      boolean natural = naturals.contains(tracks.get(i));
      if (i < values.size() ? values.get(i).signum() >= 0 : natural) {
        continue;
      } else if (natural) {
        return List.of();
      }
      List<BitSet> negative = new ArrayList<>();
      for (BitSet set : sets) {
        negative.add((BitSet) set.clone());
        negative.get(negative.size() - 1).set(i);
      }
      if (i < values.size()) {
        sets.clear();
      }
      sets.addAll(negative);
    }
    return sets;
  }

  private Iterator<List<BigInteger>> withSigns(
      List<BigInteger> values, BitSet signs, Budget budget) {
    Automaton automaton = bySigns.computeIfAbsent(signs, key -> build(signs, budget));
    int given = values.size();
    List<BigInteger> written =
        IntStream.range(0, given).mapToObj(i -> written(i, values.get(i), signs)).toList();
    return Lazy.map(
        Completions.of(automaton, written, budget),
        found ->
            IntStream.range(given, tracks.size())
                .mapToObj(i -> meant(i, found.get(i - given), signs, budget))
                .toList());
  }

  private Automaton build(BitSet signs, Budget budget) {
    Map<Term.Var, Term> mirrors = new HashMap<>();
    signs.stream().mapToObj(tracks::get).forEach(x -> mirrors.put(x, Logic.complement(x)));
    return new AutomatonBuilder(numeration, budget)
        .automaton(NormalForm.of(formula, mirrors), tracks);
  }

  private BigInteger written(int track, BigInteger value, BitSet signs) {
    if (!exponents.contains(tracks.get(track))) {
      return signs.get(track) ? value.not() : value;
    } else if (value.bitLength() > MOST_EXPONENT_BITS) {
      throw new Undecidable(Text.of("automata.solutions.soLargeExponent"));
    }
    return numeration.weight(value.intValue());
  }

  private BigInteger meant(int track, BigInteger written, BitSet signs, Budget budget) {
    if (exponents.contains(tracks.get(track))) {
      return BigInteger.valueOf(numeration.place(written, budget));
    }
    return signs.get(track) ? written.not() : written;
  }
}
