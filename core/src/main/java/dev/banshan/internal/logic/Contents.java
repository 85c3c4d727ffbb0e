package dev.banshan.internal.logic;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Everything that occurs in a term or a formula, inner things first. */
public final class Contents {
  private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Set<Term> terms = new LinkedHashSet<>();
  private final Set<Prop> atoms = new LinkedHashSet<>();

  private final Set<Term.Var> bound = new LinkedHashSet<>();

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

  /** The comparisons and memberships. */
  public Set<Prop> atoms() {
    return atoms;
  }

  /** The variables that quantifiers, folds and maxima bind. */
  public Set<Term.Var> bound() {
    return bound;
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

  public static boolean mentions(Prop prop, Term.Var variable) {
    return occurs(prop, variable);
  }

  /** Whether the variable occurs within a quantifier, a fold or a maximum. */
  public static boolean nests(Term term, Term.Var variable) {
    return Contents.of(term).seen.stream()
        .anyMatch(node -> !binds(node).isEmpty() && occurs(node, variable));
  }

  private static List<Term.Var> binds(Object node) {
    if (node instanceof Term.Fold fold) {
      return List.of(fold.index());
    } else if (node instanceof Term.Greatest greatest) {
      return List.of(greatest.level());
    }
    return node instanceof Prop.Exists exists ? exists.variables() : List.of();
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
    bound.addAll(binds(node));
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
    } else if (node instanceof Term.Entry entry) {
      return List.of(entry.index());
    } else if (node instanceof Term.Fold fold) {
      return List.of(fold.body(), fold.end());
    } else if (node instanceof Term.Greatest greatest) {
      return List.of(greatest.reached(), greatest.some());
    } else if (node instanceof Prop.Zero zero) {
      return List.of(zero.term());
    } else if (node instanceof Prop.NotNegative sign) {
      return List.of(sign.term());
    } else if (node instanceof Prop.Member member) {
      return List.of(member.term());
    } else if (node instanceof Prop.Has has) {
      return has.arguments();
    }
    return node instanceof Prop prop ? parts(prop) : List.of();
  }

  /** The formulas directly inside one; none for an atom. */
  public static List<Prop> parts(Prop prop) {
    if (prop instanceof Prop.Not not) {
      return List.of(not.operand());
    } else if (prop instanceof Prop.All all) {
      return all.parts();
    } else if (prop instanceof Prop.Any any) {
      return any.parts();
    }
    return prop instanceof Prop.Exists exists ? List.of(exists.body()) : List.of();
  }

  /** The free variables, in their own order. */
  public static Set<Term.Var> free(Prop prop) {
    Set<Term.Var> free = new TreeSet<>();
    addFree(prop, free);
    return free;
  }

  public static Set<Term.Var> free(Term term) {
    return free(new Prop.Zero(term));
  }

  private static void addFree(Object node, Set<Term.Var> free) {
    if (node instanceof Term.Var variable) {
      free.add(variable);
    } else if (!binds(node).isEmpty()) {
      Set<Term.Var> inner = new TreeSet<>();
      children(node).forEach(child -> addFree(child, inner));
      binds(node).forEach(inner::remove);
      free.addAll(inner);
    } else {
      children(node).forEach(child -> addFree(child, free));
    }
  }
}
