package dev.banshan.internal.family.scan;

import static dev.banshan.internal.lang.syntax.Exprs.and;
import static dev.banshan.internal.lang.syntax.Exprs.eq;
import static dev.banshan.internal.lang.syntax.Exprs.ge;
import static dev.banshan.internal.lang.syntax.Exprs.le;
import static dev.banshan.internal.lang.syntax.Exprs.mod;
import static dev.banshan.internal.lang.syntax.Exprs.num;

import dev.banshan.internal.claim.Expression;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * The letters that a scan reads for numbers. Each number from {@code low} to {@code high - 1} has
 * its own, and smaller ones count as {@code low}. The rest go by their residue. If the two bounds
 * are equal, all numbers do.
 */
record EntryClasses(int low, int high, int modulus) {
  int letters() {
    return high - low + modulus;
  }

  int letter(BigInteger number) {
    if (low < high && number.compareTo(BigInteger.valueOf(high)) < 0) {
      return number.max(BigInteger.valueOf(low)).intValue() - low;
    }
    return high - low + number.mod(BigInteger.valueOf(modulus)).intValue();
  }

  /** The same in the rule language. */
  Expr letter(Expr number) {
    Expr residue = mod(number, num(modulus));
    if (low == high) {
      return residue;
    }
    Expr own = Exprs.call(Builtin.MAX, Expression.shifted(number, -low), num(0));
    return modulus == 1
        ? Exprs.call(Builtin.MIN, own, num(high - low))
        : Exprs.conditional(
            ge(number, num(high)),
            Exprs.add(num(high - low), residue),
            Exprs.call(Builtin.MIN, own, num(high - low - 1)));
  }

  /** The condition that a number has one of these letters, which are in rising order. */
  Expr condition(List<Integer> letters, Expr number) {
    int own = high - low;
    boolean allLarge = letters.stream().filter(letter -> letter >= own).count() == modulus;
    List<Expr> cases = new ArrayList<>();
    for (int first : letters) {
      if (!letters.contains(first - 1) && (first < own || allLarge)) {
        int last = first;
        while (letters.contains(last + 1) && (last + 1 < own || allLarge)) {
          last++;
        }
        boolean alone = first > 0 && first == last && last < own;
        List<Expr> parts = new ArrayList<>();
        parts.addAll(
            first > 0
                ? List.of(alone ? eq(number, num(low + first)) : ge(number, num(low + first)))
                : List.of());
        parts.addAll(last < own && !alone ? List.of(le(number, num(low + last))) : List.of());
        cases.add(and(parts));
      }
    }
    List<Expr> residues =
        letters.stream().filter(letter -> letter >= own).map(letter -> num(letter - own)).toList();
    if (!allLarge && !residues.isEmpty()) {
      Expr residue = mod(number, num(modulus));
      Expr test =
          residues.size() == 1
              ? eq(residue, residues.get(0))
              : Exprs.in(residue, Exprs.list(residues));
      cases.add(letters.size() - residues.size() == own ? test : and(ge(number, num(high)), test));
    }
    return Exprs.or(cases);
  }
}
