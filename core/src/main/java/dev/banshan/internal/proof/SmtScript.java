package dev.banshan.internal.proof;

import dev.banshan.internal.proof.logic.Logic;
import dev.banshan.internal.proof.logic.Operation;
import dev.banshan.internal.proof.logic.Prop;
import dev.banshan.internal.proof.logic.Term;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * A formula without quantifiers, as SMT-LIB. Whatever satisfies the formula satisfies the script,
 * so "unsat" can be believed. The converse can fail, since products, xor and membership stand as
 * unknowns that {@link SmtLemmas} describes in part; so a model must be checked.
 */
final class SmtScript {
  private static final int MOST_COMPARED = 4;

  private record Division(Term.Sum dividend, String quotient, String remainder) {}

  private final Map<BigInteger, List<Division>> divisions = new HashMap<>();
  private final StringBuilder text = new StringBuilder();
  private final Map<Term, String> names = new HashMap<>();
  private final IdentityHashMap<Term, String> written = new IdentityHashMap<>();
  private final SmtLemmas lemmas;
  private final List<String> constants = new ArrayList<>();
  private int count;

  SmtScript(Prop formula, List<Term.Var> variables) {
    lemmas = new SmtLemmas(this, formula);
    variables.forEach(variable -> constants.add(term(variable)));
    for (Prop part : Logic.conjuncts(formula)) {
      require(prop(part));
    }
    lemmas.finish();
  }

  /** The script in linear arithmetic. */
  String linear() {
    return SmtSolver.LINEAR + text;
  }

  boolean hasProducts() {
    return !lemmas.definitions().isEmpty();
  }

  /** The script, saying also what each product is. */
  String nonlinear() {
    return "(set-logic QF_NIA)\n" + text + lemmas.definitions();
  }

  /** The names of the variables that it was made with. */
  List<String> constants() {
    return constants;
  }

  static String numeral(BigInteger number) {
    return number.signum() < 0 ? "(- " + number.negate() + ")" : number.toString();
  }

  static String call(String function, String... arguments) {
    return "(" + function + " " + String.join(" ", arguments) + ")";
  }

  /** A call of an associative function on any number of arguments. */
  static String fold(String function, String unit, List<String> arguments) {
    return arguments.size() > 1
        ? call(function, arguments.toArray(new String[0]))
        : arguments.isEmpty() ? unit : arguments.get(0);
  }

  String declare(String stem, String sort) {
    String name = stem + "_" + count++;
    text.append("(declare-const ").append(name).append(' ').append(sort).append(")\n");
    return name;
  }

  void require(String assertion) {
    text.append("(assert ").append(assertion).append(")\n");
  }

  private String define(String value) {
    String name = "t_" + count++;
    text.append("(define-fun ").append(name).append(" () Int ").append(value).append(")\n");
    return name;
  }

  String prop(Prop prop) {
    if (prop instanceof Prop.Zero zero) {
      return call("=", term(zero.term()), "0");
    } else if (prop instanceof Prop.NotNegative sign) {
      return call(">=", term(sign.term()), "0");
    } else if (prop instanceof Prop.Member member) {
      return lemmas.member(member);
    } else if (prop instanceof Prop.Not not) {
      return call("not", prop(not.operand()));
    } else if (prop instanceof Prop.All all) {
      return fold("and", "true", all.parts().stream().map(this::prop).toList());
    } else if (prop instanceof Prop.Any any) {
      return fold("or", "false", any.parts().stream().map(this::prop).toList());
    }
    throw new Untranslatable("a quantifier");
  }

  String term(Term term) {
    if (term instanceof Term.Sum sum) {
      List<String> parts = new ArrayList<>();
      sum.parts()
          .forEach(
              (part, by) ->
                  parts.add(
                      by.equals(BigInteger.ONE) ? term(part) : call("*", numeral(by), term(part))));
      if (sum.constant().signum() != 0) {
        parts.add(numeral(sum.constant()));
      }
      return fold("+", "0", parts);
    }
    String name = written.containsKey(term) ? written.get(term) : names.get(term);
    if (name == null) {
      name = introduce(term);
      names.put(term, name);
    }
    written.put(term, name);
    return name;
  }

  private String introduce(Term term) {
    if (term instanceof Term.Var variable) {
      return declare(variable.name().matches("[a-zA-Z]\\w*") ? variable.name() : "x", "Int");
    } else if (term instanceof Term.Choice choice) {
      return define(
          call("ite", prop(choice.test()), term(choice.then()), term(choice.otherwise())));
    } else if (term instanceof Term.Op op) {
      return switch (op.operation()) {
        case TIMES -> lemmas.product(term(op.left()), term(op.right()));
        case XOR -> lemmas.xor(op);
        case DIV, MOD -> division(op);
      };
    }
    throw new Untranslatable("a pattern with no formula");
  }

  private String division(Term.Op op) {
    String dividend = term(op.left());
    String divisor = term(op.right());
    BigInteger known = Logic.constant(op.right());
    if (known != null && known.signum() > 0) {
      return division(op, known);
    }
    String q = declare("q", "Int");
    String r = declare("r", "Int");
    names.put(new Term.Op(Operation.DIV, op.left(), op.right()), q);
    names.put(new Term.Op(Operation.MOD, op.left(), op.right()), r);
    String whole = known == null ? lemmas.product(q, divisor) : call("*", divisor, q);
    require(call("=", dividend, call("+", whole, r)));
    require(call("=>", call(">", divisor, "0"), call("<", "(- 1)", r, divisor)));
    require(call("=>", call("<", divisor, "0"), call("<", divisor, r, "1")));
    require(call("=>", call("=", divisor, "0"), call("=", q, "0")));
    return op.operation() == Operation.DIV ? q : r;
  }

  /**
   * Solvers are slow to see that nearby numbers have nearby quotients. So a number at a fixed
   * distance from one already divided is worked out from that one, and others get lemmas.
   */
  private String division(Term.Op op, BigInteger divisor) {
    Term.Sum dividend = Logic.linear(op.left());
    String m = numeral(divisor);
    List<Division> earlier = divisions.computeIfAbsent(divisor, key -> new ArrayList<>());
    Division base =
        earlier.stream()
            .filter(old -> old.dividend().parts().equals(dividend.parts()))
            .findFirst()
            .orElse(null);
    String q;
    String r;
    if (base != null) {
      BigInteger distance = dividend.constant().subtract(base.dividend().constant());
      String moved = call("+", base.remainder(), numeral(distance.mod(divisor)));
      String wraps = call(">=", moved, m);
      String turns = numeral(Operation.DIV.apply(distance, divisor));
      q = define(call("+", base.quotient(), turns, call("ite", wraps, "1", "0")));
      r = define(call("ite", wraps, call("-", moved, m), moved));
    } else {
      String whole = term(dividend);
      q = declare("q", "Int");
      r = declare("r", "Int");
      require(call("=", whole, call("+", call("*", m, q), r)));
      require(call("<", "(- 1)", r, m));
      for (Division old : earlier.subList(0, Math.min(earlier.size(), MOST_COMPARED))) {
        if (!Collections.disjoint(old.dividend().parts().keySet(), dividend.parts().keySet())) {
          String steps = call("-", q, old.quotient());
          require(
              call(
                  "or",
                  call("<=", steps, "(- 2)"),
                  call("=", steps, "(- 1)"),
                  call("=", steps, "0"),
                  call("=", steps, "1"),
                  call(">=", steps, "2")));
        }
      }
      earlier.add(new Division(dividend, q, r));
    }
    names.put(new Term.Op(Operation.DIV, op.left(), op.right()), q);
    names.put(new Term.Op(Operation.MOD, op.left(), op.right()), r);
    return op.operation() == Operation.DIV ? q : r;
  }

  void comment(String words) {
    text.append("; ").append(words).append('\n');
  }
}
