package dev.banshan.internal.automata;

import dev.banshan.internal.automata.Condition.Accepts;
import dev.banshan.internal.automata.Condition.All;
import dev.banshan.internal.automata.Condition.Any;
import dev.banshan.internal.automata.Condition.Compare;
import dev.banshan.internal.automata.Condition.Exists;
import dev.banshan.internal.automata.Condition.Exponent;
import dev.banshan.internal.automata.Condition.Multiple;
import dev.banshan.internal.automata.Condition.Not;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;

/** Builds conditions, settling what is plain at sight and pushing negations inwards. */
public final class Conditions {
  public static final Condition TRUE = new All(List.of());
  public static final Condition FALSE = new Any(List.of());

  private Conditions() {}

  public static Condition equal(Linear left, Linear right) {
    return compare(left.minus(right), true);
  }

  public static Condition atMost(Linear left, Linear right) {
    return compare(left.minus(right), false);
  }

  public static Condition less(Linear left, Linear right) {
    return atMost(left.plus(1), right);
  }

  public static Condition natural(Linear number) {
    return atMost(Linear.of(0), number);
  }

  /** Divides out the common factor of the coefficients, since automata grow with them. */
  private static Condition compare(Linear sum, boolean exact) {
    BigInteger constant = sum.constant();
    if (sum.isConstant()) {
      return (exact ? constant.signum() == 0 : constant.signum() <= 0) ? TRUE : FALSE;
    }
    BigInteger factor =
        sum.coefficients().values().stream().reduce(BigInteger.ZERO, BigInteger::gcd);
    BigInteger shortfall = constant.negate().mod(factor);
    if (exact && shortfall.signum() != 0) {
      return FALSE;
    }
    SortedMap<Unknown, BigInteger> reduced = new TreeMap<>(sum.coefficients());
    reduced.replaceAll((unknown, coefficient) -> coefficient.divide(factor));
    return new Compare(new Linear(reduced, constant.add(shortfall).divide(factor)), exact);
  }

  /** The sum is a multiple of a positive modulus. */
  public static Condition multiple(Linear sum, BigInteger modulus) {
    SortedMap<Unknown, BigInteger> reduced = new TreeMap<>(sum.coefficients());
    reduced.replaceAll((unknown, coefficient) -> coefficient.mod(modulus));
    Linear rest = new Linear(reduced, sum.constant().mod(modulus));
    return rest.isConstant() ? compare(rest, true) : new Multiple(rest, modulus);
  }

  public static Condition accepts(Automaton automaton, List<Linear> arguments) {
    if (arguments.size() != automaton.tracks()) {
      throw new IllegalArgumentException(arguments.size() + " numbers for " + automaton);
    }
    return new Accepts(automaton, List.copyOf(arguments));
  }

  public static Condition all(Condition... parts) {
    return all(List.of(parts));
  }

  public static Condition all(List<Condition> parts) {
    Set<Condition> flat = new LinkedHashSet<>();
    parts.forEach(part -> flat.addAll(conjuncts(part)));
    if (flat.contains(FALSE)) {
      return FALSE;
    }
    return flat.size() == 1 ? flat.iterator().next() : new All(List.copyOf(flat));
  }

  public static Condition any(Condition... parts) {
    return any(List.of(parts));
  }

  public static Condition any(List<Condition> parts) {
    Set<Condition> flat = new LinkedHashSet<>();
    parts.forEach(part -> flat.addAll(part instanceof Any any ? any.parts() : List.of(part)));
    if (flat.contains(TRUE)) {
      return TRUE;
    }
    return flat.size() == 1 ? flat.iterator().next() : new Any(List.copyOf(flat));
  }

  public static Condition not(Condition condition) {
    if (condition instanceof Not not) {
      return not.part();
    } else if (condition instanceof All all) {
      return any(all.parts().stream().map(Conditions::not).toList());
    } else if (condition instanceof Any any) {
      return all(any.parts().stream().map(Conditions::not).toList());
    } else if (condition instanceof Compare compare && !compare.exact()) {
      return less(Linear.of(0), compare.sum());
    }
    return new Not(condition);
  }

  public static Condition choose(Condition test, Condition then, Condition otherwise) {
    return any(all(test, then), all(not(test), otherwise));
  }

  public static Condition exists(List<Unknown> unknowns, Condition body) {
    if (body instanceof Any any) {
      return any(any.parts().stream().map(part -> exists(unknowns, part)).toList());
    }
    Set<Unknown> free = free(body);
    List<Unknown> used = unknowns.stream().filter(free::contains).toList();
    return used.isEmpty() ? body : new Exists(used, body);
  }

  static List<Condition> conjuncts(Condition condition) {
    return condition instanceof All all ? all.parts() : List.of(condition);
  }

  /** The conditions directly inside one. */
  static List<Condition> parts(Condition condition) {
    if (condition instanceof All all) {
      return all.parts();
    } else if (condition instanceof Any any) {
      return any.parts();
    } else if (condition instanceof Not not) {
      return List.of(not.part());
    }
    return condition instanceof Exists exists ? List.of(exists.body()) : List.of();
  }

  /** Rebuilds a condition with each of its {@link #parts} changed. */
  static Condition mapParts(Condition condition, UnaryOperator<Condition> change) {
    List<Condition> parts = new ArrayList<>(parts(condition));
    parts.replaceAll(change);
    if (condition instanceof All) {
      return all(parts);
    } else if (condition instanceof Any) {
      return any(parts);
    } else if (condition instanceof Not) {
      return not(parts.get(0));
    }
    return condition instanceof Exists exists ? exists(exists.unknowns(), parts.get(0)) : condition;
  }

  static Set<Unknown> free(Condition condition) {
    Set<Unknown> free = new TreeSet<>();
    if (condition instanceof Compare compare) {
      free.addAll(compare.sum().unknowns());
    } else if (condition instanceof Multiple multiple) {
      free.addAll(multiple.sum().unknowns());
    } else if (condition instanceof Accepts accepts) {
      accepts.arguments().forEach(argument -> free.addAll(argument.unknowns()));
    } else if (condition instanceof Exponent exponent) {
      free.addAll(List.of(exponent.exponent(), exponent.power()));
    }
    parts(condition).forEach(part -> free.addAll(free(part)));
    if (condition instanceof Exists exists) {
      exists.unknowns().forEach(free::remove);
    }
    return free;
  }

  /** Replaces free unknowns, all at once. Those of an {@link Exponent} must not be among them. */
  static Condition substitute(Condition condition, Map<Unknown, Linear> values) {
    if (condition instanceof Compare compare) {
      return compare(compare.sum().substitute(values), compare.exact());
    } else if (condition instanceof Multiple multiple) {
      return multiple(multiple.sum().substitute(values), multiple.modulus());
    } else if (condition instanceof Accepts accepts) {
      return accepts(
          accepts.automaton(),
          accepts.arguments().stream().map(a -> a.substitute(values)).toList());
    } else if (condition instanceof Exponent e
        && (values.containsKey(e.exponent()) || values.containsKey(e.power()))) {
      throw new IllegalArgumentException("an exponent relates two unknowns, not two sums");
    }
    return mapParts(condition, part -> substitute(part, values));
  }
}
