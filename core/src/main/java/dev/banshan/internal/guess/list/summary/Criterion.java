package dev.banshan.internal.guess.list.summary;

import dev.banshan.internal.guess.formula.Bits;
import dev.banshan.internal.lang.syntax.Printer;
import dev.banshan.internal.work.Budget;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * A test of one quantity, with the samples that pass it.
 *
 * @param otherwise what it says where the quantity has no value
 * @param isCase whether it tells apart cases of the rules, such as whose turn it is
 */
@SuppressWarnings("ArrayRecordComponent")
record Criterion(
    Quantity quantity, String template, boolean otherwise, int cost, long[] rows, boolean isCase) {
  private static final int MOST_CASES = 4;
  private static final int MOST_RESIDUES = 8;
  private static final int LARGEST_CONSTANT = 1 << 20;

  /** The tests of some quantities, the cheapest first. The simpler half get the more tests. */
  static List<Criterion> of(SampleTable table, List<Quantity> quantities, Budget budget) {
    long[] all = Bits.where(table.rows, row -> true);
    Shortlist<Criterion> tests =
        new Shortlist<>(test -> test.fingerprint(all), 3 + table.rows / 60);
    SortedMap<Integer, Integer> constants =
        new TreeMap<>(Map.of(0, 0, 1, 1, -1, 1, 2, 2, -2, 2, 3, 2, -3, 2));
    table.clues.constants(2, LARGEST_CONSTANT).forEach(c -> constants.put(c, c == 2 ? 2 : 1));
    List<Quantity> moduli = table.moduli.stream().filter(m -> m.least() == m.most()).toList();
    List<String> named = table.clues.moduli().stream().map(Printer::print).toList();
    int limit = quantities.isEmpty() ? 0 : quantities.get(quantities.size() / 2).cost() + 1;
    for (Quantity quantity : quantities) {
      budget.tick(10 + table.rows / 100);
      int least = quantity.least();
      int most = quantity.most();
      int spare = Math.max(0, limit - quantity.cost());
      boolean number = table.numbers.contains(quantity);
      Offers offers = new Offers(quantity, tests);
      constants.forEach(
          (c, extra) -> {
            if (least <= c && c <= most && extra <= spare) {
              offers.between("$ == " + c, extra, 0, c, c, number && most - least < MOST_CASES);
              if (least < c && c < most && quantity.use() != Quantity.Use.BITS) {
                offers.between("$ <= " + c, extra, 0, least, c, false);
                offers.between("$ >= " + c, extra, 0, c, most, false);
              }
            }
          });
      for (Quantity modulus : quantity.use() == Quantity.Use.ANY ? moduli : List.<Quantity>of()) {
        int m = modulus.values()[0];
        int extra = m == 2 ? 0 : 2 * modulus.cost() - 1;
        boolean isCase = number && named.contains(modulus.text());
        for (int r = 0;
            r < (m == 2 ? 1 : Math.min(m, MOST_RESIDUES)) && most - least >= m && extra <= spare;
            r++) {
          offers.between("$ % " + m + " == " + r, extra, m, r, r, isCase);
          if (r > 0 && r < m - 2 && extra < spare) {
            offers.between("$ % " + m + " <= " + r, extra + 1, m, 0, r, false);
          }
        }
      }
    }
    return tests.take(Integer.MAX_VALUE, budget);
  }

  private record Offers(Quantity quantity, Shortlist<Criterion> tests) {
    /** The test that the quantity, or its remainder by a modulus other than 0, is in a range. */
    void between(String template, int extra, int modulus, int low, int high, boolean isCase) {
      Quantity.Guard guard = quantity.guard();
      for (boolean otherwise : guard == null ? List.of(false) : List.of(false, true)) {
        tests.offer(
            quantity.cost() + (isCase ? 1 : extra + (guard == null ? 2 : 3)),
            cost -> {
              long[] rows = rows(modulus, low, high);
              if (guard != null) {
                rows =
                    otherwise
                        ? Bits.or(rows, Bits.not(guard.rows()))
                        : Bits.and(rows, guard.rows());
              }
              return new Criterion(quantity, template, otherwise, cost, rows, isCase);
            });
      }
    }

    private long[] rows(int modulus, int low, int high) {
      int[] values = quantity.values();
      long[] rows = new long[(values.length + 63) / 64];
      int mask = Integer.bitCount(modulus) <= 1 ? modulus - 1 : 0;
      for (int row = 0; row < values.length; row++) {
        long value = mask != 0 ? values[row] & mask : Math.floorMod(values[row], modulus);
        rows[row >> 6] |= (~((value - low) | (high - value)) >>> 63) << row;
      }
      return rows;
    }
  }

  /** The same for a test and for its opposite. */
  private long fingerprint(long[] all) {
    long flip = -(rows[0] & 1);
    long hash = 1;
    for (int word = 0; word < rows.length; word++) {
      hash = Shortlist.mix(hash, (rows[word] ^ flip) & all[word]);
    }
    return hash;
  }

  /** Its text, with no guard if it is asked only of samples that need none. */
  String text(long[] asked) {
    String test = Quantity.fill(template, quantity.text(), "");
    Quantity.Guard guard = quantity.guard();
    if (guard == null || Bits.isEmpty(Bits.and(asked, Bits.not(guard.rows())))) {
      return "(" + test + ")";
    }
    return otherwise
        ? "(not (" + guard.text() + ") or " + test + ")"
        : "(" + guard.text() + " and " + test + ")";
  }
}
