package dev.banshan.internal.pattern;

import dev.banshan.internal.lang.Expr;
import dev.banshan.internal.lang.Exprs;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The rows where all of some atoms hold. */
record Region(List<Atom> atoms) {
  Region and(Atom atom) {
    List<Atom> more = new ArrayList<>(atoms);
    more.add(atom);
    return new Region(more);
  }

  Region without(Atom atom) {
    List<Atom> fewer = new ArrayList<>(atoms);
    fewer.remove(atom);
    return new Region(fewer);
  }

  /** Those of the given rows that lie in it. */
  long[] meet(long[] rows) {
    long[] inside = rows;
    for (Atom atom : atoms) {
      inside = Bits.and(inside, atom.rows);
    }
    return inside;
  }

  int cost() {
    return atoms.stream().mapToInt(atom -> atom.cost).sum();
  }

  Expr expr() {
    return Exprs.and(
        atoms.stream()
            .sorted(Comparator.comparingInt(atom -> atom.feature.cost))
            .map(Atom::expr)
            .toList());
  }
}
