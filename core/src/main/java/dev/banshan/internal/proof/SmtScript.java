package dev.banshan.internal.proof;

import dev.banshan.internal.proof.logic.Logic;
import dev.banshan.internal.proof.logic.Operation;
import dev.banshan.internal.proof.logic.Prop;
import dev.banshan.internal.proof.logic.Term;
import java.math.BigInteger;
import java.util.ArrayList;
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
    return text.toString();
  }

  boolean hasProducts() {
    return !lemmas.definitions().isEmpty();
  }

  /** The script, saying also what each product is. */
  String nonlinear() {
    return text + lemmas.definitions();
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
    // SMT-LIB's remainder is never negative, so it agrees with ours for a positive divisor only.
    if (known != null && known.signum() > 0) {
      return define(call(op.operation() == Operation.DIV ? "div" : "mod", dividend, divisor));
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

  void comment(String words) {
    text.append("; ").append(words).append('\n');
  }
}
