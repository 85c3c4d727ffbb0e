package dev.banshan.internal.proof;

import static dev.banshan.internal.proof.logic.Logic.all;
import static dev.banshan.internal.proof.logic.Logic.any;
import static dev.banshan.internal.proof.logic.Logic.apply;
import static dev.banshan.internal.proof.logic.Logic.atMost;
import static dev.banshan.internal.proof.logic.Logic.choice;
import static dev.banshan.internal.proof.logic.Logic.constant;
import static dev.banshan.internal.proof.logic.Logic.equal;
import static dev.banshan.internal.proof.logic.Logic.less;
import static dev.banshan.internal.proof.logic.Logic.not;
import static dev.banshan.internal.proof.logic.Logic.notNegative;
import static dev.banshan.internal.proof.logic.Logic.number;

import dev.banshan.internal.game.Budget;
import dev.banshan.internal.lang.Builtin;
import dev.banshan.internal.lang.Clause;
import dev.banshan.internal.lang.Expr;
import dev.banshan.internal.lang.Operator;
import dev.banshan.internal.proof.logic.Contents;
import dev.banshan.internal.proof.logic.Family;
import dev.banshan.internal.proof.logic.Logic;
import dev.banshan.internal.proof.logic.Operation;
import dev.banshan.internal.proof.logic.Prop;
import dev.banshan.internal.proof.logic.Term;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The one translation from expressions of the rule language to the logic. It is exact, or it throws
 * {@link Untranslatable}. Where evaluation would stop with an error, it records the condition as a
 * fault, which a proof must then rule out.
 *
 * @param names what each name stands for
 * @param path what is known to hold when evaluation gets here
 * @param faults receives the conditions under which evaluation fails
 */
record Translator(Map<String, Symbol> names, Prop path, List<Prop> faults, Budget budget) {
  private static final int LONGEST_LIST = 4096;
  private static final int LARGEST_TERM = 50_000;
  private static final int MOST_SORTED = 4;
  private static final int HIGHEST_DEGREE = 4;
  private static final int MOST_POWER_BITS = 1 << 16;

  /** A number, or a list whose length is known. */
  sealed interface Symbol {}

  record Scalar(Term term) implements Symbol {}

  record Items(List<Symbol> items) implements Symbol {}

  Translator with(String name, Symbol symbol) {
    Map<String, Symbol> more = new HashMap<>(names);
    more.put(name, symbol);
    return new Translator(more, path, faults, budget);
  }

  Translator given(Prop condition) {
    return new Translator(names, all(path, condition), faults, budget);
  }

  private void failsIf(Prop condition) {
    faults.add(all(path, condition));
  }

  Prop prop(Expr expr) {
    budget.tick();
    if (expr instanceof Expr.Bool e) {
      return Logic.truth(e.value());
    } else if (expr instanceof Expr.Not e) {
      return not(prop(e.operand()));
    } else if (expr instanceof Expr.And e) {
      Prop left = prop(e.left());
      return left.equals(Logic.FALSE) ? left : all(left, given(left).prop(e.right()));
    } else if (expr instanceof Expr.Or e) {
      Prop left = prop(e.left());
      return left.equals(Logic.TRUE) ? left : any(left, given(not(left)).prop(e.right()));
    } else if (expr instanceof Expr.Conditional e) {
      Prop test = prop(e.condition());
      return any(
          all(test, given(test).prop(e.then())),
          all(not(test), given(not(test)).prop(e.otherwise())));
    } else if (expr instanceof Expr.Compare e) {
      return comparison(e);
    } else if (expr instanceof Expr.In e) {
      return membership(term(e.item()), e.list());
    } else if (expr instanceof Expr.Call e && e.function() == Builtin.IS_PRIME) {
      return Logic.member(term(e.arguments().get(0)), new Family.Primes());
    }
    throw new Untranslatable("a condition of this form");
  }

  private Prop comparison(Expr.Compare e) {
    Term left = term(e.left());
    Term right = term(e.right());
    return switch (e.relation()) {
      case EQ -> equal(left, right);
      case NE -> not(equal(left, right));
      case LT -> less(left, right);
      case LE -> atMost(left, right);
      case GT -> less(right, left);
      case GE -> atMost(right, left);
    };
  }

  /** Whether {@link #membership} describes this list without writing it out. */
  static boolean isDescribed(Expr list) {
    return list instanceof Expr.Range
        || (list instanceof Expr.Call call
            && List.of(Builtin.DIVISORS, Builtin.FIBS, Builtin.PRIMES, Builtin.POWERS)
                .contains(call.function()));
  }

  Prop membership(Term item, Expr list) {
    if (!isDescribed(list)) {
      return any(numbers(list).stream().map(entry -> equal(item, entry)).toList());
    } else if (list instanceof Expr.Range range) {
      return all(atMost(term(range.first()), item), atMost(item, term(range.last())));
    }
    Expr.Call call = (Expr.Call) list;
    Term last = term(call.arguments().get(call.arguments().size() - 1));
    Prop inRange = all(atMost(number(1), item), atMost(item, last));
    if (call.function() == Builtin.DIVISORS) {
      failsIf(less(last, number(0)));
      return all(inRange, Logic.zero(apply(Operation.MOD, last, item)));
    }
    return all(inRange, Logic.member(item, family(call)));
  }

  private Family family(Expr.Call call) {
    if (call.function() != Builtin.POWERS) {
      return call.function() == Builtin.FIBS ? new Family.Fibonacci() : new Family.Primes();
    }
    BigInteger base = constant(term(call.arguments().get(0)));
    if (base == null || base.compareTo(BigInteger.TWO) < 0) {
      throw new Untranslatable("powers of a base that varies");
    }
    return new Family.Powers(base);
  }

  Term term(Expr expr) {
    Term term = scalar(symbol(expr));
    // A choice repeats its operands, so nested ones grow exponentially when written out.
    if (Contents.size(term) > LARGEST_TERM) {
      throw new Untranslatable("so large an expression");
    }
    return term;
  }

  List<Symbol> items(Expr expr) {
    if (symbol(expr) instanceof Items list) {
      return list.items();
    }
    throw new Untranslatable("a number where a list belongs");
  }

  private List<Term> numbers(Expr list) {
    return items(list).stream().map(Translator::scalar).toList();
  }

  private static Term scalar(Symbol symbol) {
    if (symbol instanceof Scalar scalar) {
      return scalar.term();
    }
    throw new Untranslatable("a list that varies");
  }

  private Symbol symbol(Expr expr) {
    budget.tick();
    if (expr instanceof Expr.Num e) {
      return new Scalar(number(e.value()));
    } else if (expr instanceof Expr.Var e) {
      Symbol symbol = names.get(e.name());
      if (symbol != null) {
        return symbol;
      }
    } else if (expr instanceof Expr.Negate e) {
      return new Scalar(Logic.negate(term(e.operand())));
    } else if (expr instanceof Expr.Binary e) {
      return new Scalar(arithmetic(e));
    } else if (expr instanceof Expr.Conditional e) {
      Prop test = prop(e.condition());
      if (test.equals(Logic.TRUE) || test.equals(Logic.FALSE)) {
        return symbol(test.equals(Logic.TRUE) ? e.then() : e.otherwise());
      }
      return new Scalar(
          choice(test, given(test).term(e.then()), given(not(test)).term(e.otherwise())));
    } else if (expr instanceof Expr.Call e) {
      return e.function() == Builtin.SORTED ? sorted(e.arguments().get(0)) : new Scalar(call(e));
    } else if (expr instanceof Expr.ListOf e) {
      return new Items(e.items().stream().map(this::symbol).toList());
    } else if (expr instanceof Expr.Range e) {
      return new Items(range(e));
    } else if (expr instanceof Expr.Comprehension e) {
      return new Items(passes(e.clauses()).stream().map(pass -> pass.symbol(e.item())).toList());
    } else if (expr instanceof Expr.Index e) {
      return entry(items(e.list()), term(e.index()));
    }
    throw new Untranslatable("a list expression of this form");
  }

  /** The scopes of a loop nest whose passes do not depend on the position. */
  List<Translator> passes(List<Clause> clauses) {
    List<Translator> scopes = List.of(this);
    for (Clause clause : clauses) {
      List<Translator> next = new ArrayList<>();
      for (Translator scope : scopes) {
        if (clause instanceof Clause.For loop) {
          scope.items(loop.source()).forEach(item -> next.add(scope.with(loop.name(), item)));
        } else {
          Prop test = scope.prop(((Clause.If) clause).condition());
          if (test.equals(Logic.TRUE)) {
            next.add(scope);
          } else if (!test.equals(Logic.FALSE)) {
            throw new Untranslatable("a list whose length varies");
          }
        }
        if (next.size() > LONGEST_LIST) {
          throw new Untranslatable("so long a list");
        }
      }
      scopes = next;
    }
    return scopes;
  }

  /** Whether the range has a fixed length of at most so many. */
  boolean isShort(Expr.Range range, int most) {
    BigInteger span = constant(Logic.minus(term(range.last()), term(range.first())));
    return span != null && span.compareTo(BigInteger.valueOf(most)) < 0;
  }

  private List<Symbol> range(Expr.Range range) {
    if (!isShort(range, LONGEST_LIST)) {
      throw new Untranslatable("a list whose length varies");
    }
    Term last = term(range.last());
    List<Symbol> items = new ArrayList<>();
    for (Term at = term(range.first());
        atMost(at, last).equals(Logic.TRUE);
        at = Logic.plus(at, 1)) {
      items.add(new Scalar(at));
    }
    return items;
  }

  private Symbol entry(List<Symbol> list, Term index) {
    int size = list.size();
    Prop inside = all(atMost(number(-size), index), less(index, number(size)));
    failsIf(not(inside));
    if (size == 0 || inside.equals(Logic.FALSE)) {
      return new Scalar(number(0));
    }
    boolean residue =
        index instanceof Term.Op op
            && op.operation() == Operation.MOD
            && less(number(0), op.right()).equals(Logic.TRUE);
    Term place = residue ? index : choice(notNegative(index), index, Logic.plus(index, size));
    BigInteger known = constant(place);
    return known != null ? list.get(known.intValue()) : new Scalar(lookup(list, place, 0, size));
  }

  private static Term lookup(List<Symbol> list, Term place, int from, int to) {
    int middle = (from + to) / 2;
    return middle == from
        ? scalar(list.get(from))
        : choice(
            less(place, number(middle)),
            lookup(list, place, from, middle),
            lookup(list, place, middle, to));
  }

  private Term arithmetic(Expr.Binary e) {
    if (e.operator() == Operator.MOD
        && e.left() instanceof Expr.Binary power
        && power.operator() == Operator.POW
        && power.right() instanceof Expr.Num exponent
        && exponent.value().signum() >= 0
        && e.right() instanceof Expr.Num modulus
        && modulus.value().signum() > 0
        && modulus.value().bitLength() <= 6) {
      return residueOfPower(term(power.left()), exponent.value(), modulus.value());
    }
    Term left = term(e.left());
    Term right = term(e.right());
    return switch (e.operator()) {
      case ADD -> Logic.plus(left, right);
      case SUB -> Logic.minus(left, right);
      case MUL -> apply(Operation.TIMES, left, right);
      case DIV -> divide(Operation.DIV, left, right);
      case MOD -> divide(Operation.MOD, left, right);
      case XOR -> apply(Operation.XOR, left, right);
      case POW -> power(left, constant(right));
      case BIT_AND -> common(left, right);
      case BIT_OR -> Logic.minus(Logic.plus(left, right), common(left, right));
    };
  }

  private static Term residueOfPower(Term base, BigInteger exponent, BigInteger modulus) {
    List<Symbol> residues = new ArrayList<>();
    for (int r = 0; r < modulus.intValue(); r++) {
      residues.add(new Scalar(number(BigInteger.valueOf(r).modPow(exponent, modulus))));
    }
    return lookup(residues, apply(Operation.MOD, base, number(modulus)), 0, residues.size());
  }

  private Term divide(Operation operation, Term dividend, Term divisor) {
    failsIf(Logic.zero(divisor));
    return apply(operation, dividend, divisor);
  }

  // x + y = (x xor y) + 2 (x & y), in two's complement too.
  private static Term common(Term left, Term right) {
    Term twice = Logic.minus(Logic.plus(left, right), apply(Operation.XOR, left, right));
    return apply(Operation.DIV, twice, number(2));
  }

  private static Term power(Term base, @Nullable BigInteger exponent) {
    if (exponent == null || exponent.signum() < 0 || exponent.bitLength() > 16) {
      throw new Untranslatable("a power whose exponent varies");
    }
    int times = exponent.intValue();
    BigInteger known = constant(base);
    if (known != null && (long) known.bitLength() * times <= MOST_POWER_BITS) {
      return number(known.pow(times));
    } else if (known != null || times > HIGHEST_DEGREE) {
      throw new Untranslatable("so high a power");
    }
    Term product = number(1);
    for (int i = 0; i < times; i++) {
      product = apply(Operation.TIMES, product, base);
    }
    return product;
  }

  private Term call(Expr.Call call) {
    Expr first = call.arguments().get(0);
    return switch (call.function()) {
      case MIN, MAX -> extreme(call);
      case ABS -> {
        Term value = term(first);
        yield choice(notNegative(value), value, Logic.negate(value));
      }
      case ISQRT -> {
        Term value = term(first);
        failsIf(less(value, number(0)));
        yield apply(Operation.ROOT, value, number(0));
      }
      case LEN -> number(items(first).size());
      case SUM -> numbers(first).stream().reduce(number(0), Logic::plus);
      default -> throw new Untranslatable("the function " + call.function() + " used in this way");
    };
  }

  private Symbol sorted(Expr list) {
    List<Term> values = new ArrayList<>(numbers(list));
    if (values.size() > MOST_SORTED) {
      throw new Untranslatable("the sorting of so long a list");
    }
    for (int i = 1; i < values.size(); i++) {
      for (int j = i; j > 0; j--) {
        Term left = values.get(j - 1);
        Term right = values.get(j);
        values.set(j - 1, choice(atMost(left, right), left, right));
        values.set(j, choice(atMost(right, left), left, right));
      }
    }
    return new Items(values.stream().<Symbol>map(Scalar::new).toList());
  }

  private Term extreme(Expr.Call call) {
    List<Expr> given = call.arguments();
    List<Term> values =
        given.size() == 1 ? numbers(given.get(0)) : given.stream().map(this::term).toList();
    if (values.isEmpty()) {
      failsIf(Logic.TRUE);
      return number(0);
    }
    // Each value doubles the size of the formula.
    if (values.stream().filter(value -> constant(value) == null).count() > 8) {
      throw new Untranslatable(call.function() + " of so many values");
    }
    boolean least = call.function() == Builtin.MIN;
    Term best = values.get(0);
    for (Term value : values.subList(1, values.size())) {
      budget.check();
      best = choice(least ? atMost(best, value) : atMost(value, best), best, value);
    }
    return best;
  }
}
