package dev.banshan.internal.logic;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Everything that occurs in a term or a formula, inner things first. */
public final class Contents {
  private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Set<Term> terms = new LinkedHashSet<>();
  private final Set<Prop> atoms = new LinkedHashSet<>();

  private Contents(Object root) {
    visit(root);
  }

  public static Contents of(Term term) {
    return new Contents(term);
  }

  public static Contents of(Prop prop) {
    return new Contents(prop);
  }

  /** The terms other than sums. */
  public Set<Term> terms() {
    return terms;
  }

  /** The formulas that are not made of other formulas. */
  public Set<Prop> atoms() {
    return atoms;
  }

  /** The term that an atom speaks of. */
  public static Term subject(Prop atom) {
    return (Term) children(atom).iterator().next();
  }

  /** The number of nodes when it is written out. */
  public static long size(Term term) {
    return count(term);
  }

  public static boolean mentions(Term term, Term.Var variable) {
    return occurs(term, variable);
  }

  private static boolean occurs(Object node, Term.Var variable) {
    for (Object child : children(node)) {
      if (occurs(child, variable)) {
        return true;
      }
    }
    return variable.equals(node);
  }

  private static long count(Object node) {
    long size = 1;
    for (Object child : children(node)) {
      size += count(child);
    }
    return size;
  }

  private void visit(Object node) {
    if (!seen.add(node)) {
      return;
    }
    for (Object child : children(node)) {
      visit(child);
    }
    if (node instanceof Term term && !(node instanceof Term.Sum)) {
      terms.add(term);
    } else if (node instanceof Prop.Zero
        || node instanceof Prop.NotNegative
        || node instanceof Prop.Member) {
      atoms.add((Prop) node);
    }
  }

  private static Iterable<?> children(Object node) {
    if (node instanceof Term.Sum sum) {
      return sum.form().terms().keySet();
    } else if (node instanceof Term.Op op) {
      return List.of(op.left(), op.right());
    } else if (node instanceof Term.Choice choice) {
      return List.of(choice.test(), choice.then(), choice.otherwise());
    } else if (node instanceof Term.Claimed claimed) {
      return claimed.arguments();
    } else if (node instanceof Prop.Zero zero) {
      return List.of(zero.term());
    } else if (node instanceof Prop.NotNegative sign) {
      return List.of(sign.term());
    } else if (node instanceof Prop.Member member) {
      return List.of(member.term());
    } else if (node instanceof Prop.Not not) {
      return List.of(not.operand());
    } else if (node instanceof Prop.All all) {
      return all.parts();
    } else if (node instanceof Prop.Any any) {
      return any.parts();
    }
    return node instanceof Prop.Exists exists ? List.of(exists.body()) : List.of();
  }
}
