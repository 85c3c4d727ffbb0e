package dev.banshan.internal.proof.automata;

import static dev.banshan.internal.automata.Conditions.accepts;
import static dev.banshan.internal.automata.Conditions.all;
import static dev.banshan.internal.automata.Conditions.any;
import static dev.banshan.internal.automata.Conditions.equal;
import static dev.banshan.internal.automata.Conditions.exists;
import static dev.banshan.internal.automata.Conditions.less;
import static dev.banshan.internal.automata.Conditions.multiple;
import static dev.banshan.internal.automata.Conditions.natural;
import static dev.banshan.internal.automata.Conditions.not;

import dev.banshan.internal.automata.ArithmeticAutomata;
import dev.banshan.internal.automata.Automaton;
import dev.banshan.internal.automata.Condition;
import dev.banshan.internal.automata.Linear;
import dev.banshan.internal.automata.Numeration;
import dev.banshan.internal.automata.Undecidable;
import dev.banshan.internal.automata.Unknown;
import dev.banshan.internal.claim.digits.AutomatonPattern;
import dev.banshan.internal.logic.Contents;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.NumberSet;
import dev.banshan.internal.logic.Operation;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Square;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Translates a formula into a {@link Condition}. That is exact, except for divisors, primes and the
 * like, which are replaced by {@link NumberFacts bounds} on the side that the caller asks for.
 * Anything else throws {@link Undecidable}.
 */
final class AutomataLogic {
  /** How a condition may differ from the formula that it stands for. */
  private enum Side {
    /** It holds wherever the formula does, and perhaps elsewhere. */
    ABOVE,
    /** It holds only where the formula does. */
    BELOW,
    EXACT;

    Side negated() {
      return this == EXACT ? EXACT : this == ABOVE ? BELOW : ABOVE;
    }
  }

  private static final String PRODUCT = "a product or quotient of two variables";

  private final Numeration numeration;
  private final List<Term.Var> point;
  private final Budget budget;
  private final NumberFacts facts;
  private final Map<Term.Var, Unknown> free = new LinkedHashMap<>();
  private final Map<Term, Unknown> oddParts = new LinkedHashMap<>();
  private Map<Term.Var, Unknown> bound = Map.of();
  private boolean exact = true;

  /** Chooses the numeration that the formula calls for. */
  AutomataLogic(Prop prop, List<Term.Var> point, Budget budget) {
    this.point = point;
    this.numeration = numeration(Contents.of(prop));
    this.budget = budget;
    this.facts = new NumberFacts(numeration, budget);
  }

  private static Numeration numeration(Contents contents) {
    for (Term term : contents.terms()) {
      if (term instanceof Term.Claimed claimed
          && claimed.pattern() instanceof AutomatonPattern it) {
        return it.automaton().numeration();
      } else if (term instanceof Term.Op op && op.operation() == Operation.XOR) {
        return Numeration.BINARY;
      } else if (term instanceof Term.Op op && timesRootFive(op).isPresent()) {
        return Numeration.FIBONACCI;
      }
    }
    return contents.atoms().stream()
            .anyMatch(
                atom ->
                    atom instanceof Prop.Member in && in.family() instanceof NumberSet.Fibonacci)
        ? Numeration.FIBONACCI
        : Numeration.BINARY;
  }

  /** The x of isqrt(5x²), by which people write multiples of the golden ratio. */
  private static Optional<Term> timesRootFive(Term.Op op) {
    return Square.of(op.left())
        .filter(
            square ->
                op.operation() == Operation.ROOT && square.factor().equals(BigInteger.valueOf(5)))
        .map(Square::base);
  }

  Numeration numeration() {
    return numeration;
  }

  /** Whether nothing so far has been replaced by a bound. */
  boolean isExact() {
    return exact;
  }

  Unknown unknown(Term.Var variable) {
    return free.computeIfAbsent(variable, key -> new Unknown());
  }

  /**
   * Free unknowns that the conditions so far take to be the odd part of a term, or 0 where that is
   * not positive. No automaton computes it.
   */
  Map<Term, Unknown> oddParts() {
    return oddParts;
  }

  /** A condition that some values of its other unknowns satisfy wherever the formula holds. */
  Condition above(Prop prop) {
    List<Condition> known = new ArrayList<>(List.of(condition(prop, Side.ABOVE, null)));
    oddParts.forEach((n, odd) -> known.add(facts.ofOddPart(new Atom().linear(n), Linear.of(odd))));
    return all(known);
  }

  /** A condition that holds only where the formula does, if the {@link #oddParts} are right. */
  Condition below(Prop prop) {
    return condition(prop, Side.BELOW, null);
  }

  /** Inside a term, where {@code outer} is given, the atoms share its definitions. */
  private Condition condition(Prop prop, Side side, @Nullable Atom outer) {
    budget.tick();
    if (prop instanceof Prop.Not negation) {
      return not(condition(negation.operand(), side.negated(), outer));
    } else if (prop instanceof Prop.All every) {
      return all(every.parts().stream().map(part -> condition(part, side, outer)).toList());
    } else if (prop instanceof Prop.Any some) {
      return any(some.parts().stream().map(part -> condition(part, side, outer)).toList());
    } else if (prop instanceof Prop.Exists quantified) {
      return quantify(quantified, side);
    } else if (outer != null) {
      return outer.holds(prop, side);
    }
    Atom atom = new Atom();
    return atom.close(atom.holds(prop, side));
  }

  private Condition quantify(Prop.Exists prop, Side side) {
    Map<Term.Var, Unknown> outside = bound;
    bound = new HashMap<>(outside);
    List<Unknown> unknowns = new ArrayList<>();
    for (Term.Var variable : prop.variables()) {
      unknowns.add(new Unknown());
      bound.put(variable, unknowns.get(unknowns.size() - 1));
    }
    Condition body = condition(prop.body(), side, null);
    bound = outside;
    return exists(unknowns, body);
  }

  /**
   * One atom, with an unknown for each of its terms that is not linear. Every term has exactly one
   * value, so quantifying those unknowns is right under a negation too.
   */
  private final class Atom {
    private final Map<Term, Unknown> named = new LinkedHashMap<>();
    private final List<Condition> definitions = new ArrayList<>();

    Condition close(Condition body) {
      return exists(List.copyOf(named.values()), all(all(definitions), body));
    }

    Condition holds(Prop atom, Side side) {
      if (atom instanceof Prop.NotNegative sign) {
        return natural(linear(sign.term()));
      } else if (atom instanceof Prop.Member member) {
        Linear item = linear(member.term());
        return facts
            .exactly(item, member.family())
            .orElseGet(() -> facts.member(item, member.family(), isAbove(side)));
      }
      Term term = ((Prop.Zero) atom).term();
      if (term instanceof Term.Op op
          && op.operation() == Operation.MOD
          && Logic.constant(op.right()) == null) {
        Linear n = linear(op.left());
        Linear d = linear(op.right());
        return isAbove(side)
            ? facts.mayDivide(d, n)
            : facts.surelyDivides(d, n, oddPart(op.left()));
      }
      // One term can be equated with the rest, and then needs no unknown.
      for (Map.Entry<Term, BigInteger> part : Logic.linear(term).terms().entrySet()) {
        if (!(part.getKey() instanceof Term.Var)
            && !named.containsKey(part.getKey())
            && part.getValue().abs().equals(BigInteger.ONE)) {
          Term rest = Logic.plus(part.getKey(), part.getValue().negate(), term);
          return hasValue(part.getKey(), linear(rest));
        }
      }
      return equal(linear(term), Linear.of(0));
    }

    private boolean isAbove(Side side) {
      if (side == Side.EXACT) {
        throw new Undecidable("divisors, primes or powers inside a conditional value");
      }
      exact = false;
      return side == Side.ABOVE;
    }

    private Optional<Linear> oddPart(Term term) {
      return Contents.of(term).terms().stream()
              .allMatch(
                  part -> part instanceof Term.Var x && point.contains(x) && !bound.containsKey(x))
          ? Optional.of(Linear.of(oddParts.computeIfAbsent(term, key -> new Unknown())))
          : Optional.empty();
    }

    Linear linear(Term term) {
      budget.tick();
      if (term instanceof Term.Var variable) {
        Unknown inner = bound.get(variable);
        return Linear.of(inner != null ? inner : unknown(variable));
      } else if (term instanceof Term.Sum sum) {
        Linear total = Linear.of(sum.form().constant());
        for (Map.Entry<Term, BigInteger> part : sum.form().terms().entrySet()) {
          total = total.plus(linear(part.getKey()).times(part.getValue()));
        }
        return total;
      }
      Unknown name = named.get(term);
      if (name == null) {
        name = new Unknown();
        definitions.add(hasValue(term, Linear.of(name)));
        named.put(term, name);
      }
      return Linear.of(name);
    }

    private Condition hasValue(Term term, Linear value) {
      if (term instanceof Term.Choice choice) {
        Condition test = condition(choice.test(), Side.EXACT, this);
        return any(
            all(test, hasValue(choice.then(), value)),
            all(not(test), hasValue(choice.otherwise(), value)));
      } else if (term instanceof Term.Claimed claimed) {
        if (claimed.pattern() instanceof AutomatonPattern pattern) {
          return pattern.hasValue(
              claimed.arguments().stream().map(this::linear).toList(), value, budget);
        }
        throw new Undecidable("a pattern of this type");
      } else if (term instanceof Term.Op op) {
        return operation(op, value);
      }
      return equal(linear(term), value);
    }

    private Condition operation(Term.Op op, Linear value) {
      return switch (op.operation()) {
        case XOR -> xor(linear(op.left()), linear(op.right()), value);
        case ROOT ->
            facts.isRootFiveTimes(
                linear(
                    Logic.abs(
                        timesRootFive(op).orElseThrow(() -> new Undecidable("a square root")))),
                value);
        case DIV, MOD -> division(op, value);
        case TIMES -> throw new Undecidable(PRODUCT);
        case GCD -> throw new Undecidable("the function gcd");
        case IS_POWER -> throw new Undecidable("powers of a base that varies");
        case IS_DIGIT -> throw new Undecidable("decimal digits");
      };
    }

    private Condition division(Term.Op op, Linear value) {
      BigInteger divisor = Logic.constant(op.right());
      if (divisor == null) {
        throw new Undecidable(PRODUCT);
      }
      Linear dividend = linear(op.left());
      boolean quotient = op.operation() == Operation.DIV;
      if (divisor.signum() == 0) {
        return equal(value, quotient ? Linear.of(0) : dividend);
      }
      Linear remainder = quotient ? dividend.minus(value.times(divisor)) : value;
      Linear size = remainder.times(divisor.signum());
      Condition small = all(natural(size), less(size, Linear.of(divisor.abs())));
      return quotient ? small : all(small, multiple(dividend.minus(value), divisor.abs()));
    }
  }

  /** A negative number has the opposite bits of its mirror image, and so has its xor. */
  private Condition xor(Linear left, Linear right, Linear result) {
    Automaton even =
        ArithmeticAutomata.columns(
            Numeration.BINARY, 3, letter -> Integer.bitCount(letter) % 2 == 0, budget);
    List<Condition> cases = new ArrayList<>();
    for (int signs : List.of(0b000, 0b011, 0b101, 0b110)) {
      List<Linear> numbers = new ArrayList<>(List.of(left, right, result));
      for (int i = 0; i < numbers.size(); i++) {
        numbers.set(i, (signs >> i & 1) == 1 ? numbers.get(i).mirrored() : numbers.get(i));
      }
      cases.add(all(natural(numbers.get(0)), natural(numbers.get(1)), accepts(even, numbers)));
    }
    return any(cases);
  }
}
