package dev.banshan.internal.logic;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Rebuilds terms and formulas from the leaves up, simplifying on the way. */
public final class Rewriter {
  private final UnaryOperator<Term> rule;
  private final UnaryOperator<Prop> propRule;
  private final IdentityHashMap<Term, Term> done = new IdentityHashMap<>();

  /** The rule sees each term other than a sum, after its parts have been rewritten. */
  public Rewriter(UnaryOperator<Term> rule) {
    this(rule, prop -> prop);
  }

  /** The second rule likewise sees each formula. */
  public Rewriter(UnaryOperator<Term> rule, UnaryOperator<Prop> propRule) {
    this.rule = rule;
    this.propRule = propRule;
  }

  /**
   * Replaces variables, all at once. A bound one may only be renamed, to a name used nowhere else.
   */
  public static Rewriter replacing(Map<Term.Var, ? extends Term> replacements) {
    return new Rewriter(
        term -> {
          Term replacement = term instanceof Term.Var ? replacements.get(term) : null;
          return replacement == null ? term : replacement;
        });
  }

  public Term term(Term term) {
    Term result = done.get(term);
    if (result == null) {
      result = rebuild(term);
      done.put(term, result);
    }
    return result;
  }

  public List<Term> terms(List<? extends Term> terms) {
    return terms.stream().map(this::term).toList();
  }

  private Term rebuild(Term term) {
    if (term instanceof Term.Sum sum) {
      return Logic.sum(sum.form().substitute(part -> Logic.linear(term(part))));
    } else if (term instanceof Term.Op op) {
      return finish(Logic.apply(op.operation(), term(op.left()), term(op.right())), Term.Op.class);
    } else if (term instanceof Term.Choice choice) {
      Term rebuilt =
          Logic.choice(prop(choice.test()), term(choice.then()), term(choice.otherwise()));
      return finish(rebuilt, Term.Choice.class);
    } else if (term instanceof Term.Claimed claimed) {
      return rule.apply(new Term.Claimed(claimed.pattern(), terms(claimed.arguments())));
    } else if (term instanceof Term.Entry entry) {
      return rule.apply(new Term.Entry(entry.list(), term(entry.index())));
    } else if (term instanceof Term.Fold fold) {
      return rule.apply(
          new Term.Fold(fold.total(), bound(fold.index()), term(fold.body()), term(fold.end())));
    } else if (term instanceof Term.Greatest greatest) {
      return rule.apply(
          new Term.Greatest(
              bound(greatest.level()), prop(greatest.reached()), prop(greatest.some())));
    }
    return rule.apply(term);
  }

  // A node that simplified away is one of its parts, which the rule has already seen.
  private Term finish(Term rebuilt, Class<? extends Term> type) {
    return type.isInstance(rebuilt) ? rule.apply(rebuilt) : rebuilt;
  }

  private Term.Var bound(Term.Var variable) {
    return (Term.Var) rule.apply(variable);
  }

  public Prop prop(Prop prop) {
    return propRule.apply(rebuild(prop));
  }

  private Prop rebuild(Prop prop) {
    if (prop instanceof Prop.Zero zero) {
      return Logic.zero(term(zero.term()));
    } else if (prop instanceof Prop.NotNegative sign) {
      return Logic.notNegative(term(sign.term()));
    } else if (prop instanceof Prop.Member member) {
      return Logic.member(term(member.term()), member.family());
    } else if (prop instanceof Prop.Has has) {
      return has.property().of(terms(has.arguments()));
    } else if (prop instanceof Prop.Not not) {
      return Logic.not(prop(not.operand()));
    } else if (prop instanceof Prop.All all) {
      return Logic.all(all.parts().stream().map(this::prop).toList());
    } else if (prop instanceof Prop.Any any) {
      return Logic.any(any.parts().stream().map(this::prop).toList());
    }
    Prop.Exists exists = (Prop.Exists) prop;
    return Logic.exists(exists.variables().stream().map(this::bound).toList(), prop(exists.body()));
  }
}
