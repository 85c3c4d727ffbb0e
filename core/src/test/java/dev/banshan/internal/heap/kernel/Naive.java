package dev.banshan.internal.heap.kernel;

import dev.banshan.internal.game.HeapRules;
import dev.banshan.internal.heap.GrundyTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Heap games straight from their definitions: the twin of every kernel. */
public final class Naive {
  private Naive() {}

  /** Reads {@code 0.77}, {@code 1,3,4} or {@code grundy}. */
  public static HeapRules rules(String code) {
    if (code.equals("grundy")) {
      return new HeapRules.UnequalSplit();
    }
    return code.contains(".")
        ? new HeapRules.Octal(code.replace(".", "").chars().mapToObj(c -> c - '0').toList())
        : new HeapRules.Subtraction(Arrays.stream(code.split(",")).map(Long::valueOf).toList());
  }

  /** An octal code of up to five digits, in which some move splits. */
  public static String splittingCode(Random random) {
    StringBuilder code = new StringBuilder(random.nextInt(5) == 0 ? "4." : "0.");
    random.ints(1 + random.nextInt(5), 0, 8).forEach(code::append);
    return code.chars().anyMatch(c -> c >= '4') ? code.toString() : splittingCode(random);
  }

  public static int[] values(HeapRules rules, int size) {
    int[] g = new int[size];
    List<int[]> digits = digits(rules);
    int gap = rules instanceof HeapRules.UnequalSplit ? 1 : 0;
    for (int n = 1; n < size; n++) {
      boolean[] seen = new boolean[4096];
      for (int[] digit : digits) {
        int rest = n - digit[0];
        if (rest >= 0 && (digit[1] & (rest == 0 ? 1 : 2)) != 0) {
          seen[g[rest]] = true;
        }
        for (int a = 1; (digit[1] & 4) != 0 && 2 * a + gap <= rest; a++) {
          seen[g[a] ^ g[rest - a]] = true;
        }
      }
      while (seen[g[n]]) {
        g[n]++;
      }
    }
    return g;
  }

  /** Pairs of an amount and its digit. */
  private static List<int[]> digits(HeapRules rules) {
    List<int[]> digits = new ArrayList<>();
    if (rules instanceof HeapRules.Octal octal) {
      for (int digit : octal.digits()) {
        digits.add(new int[] {digits.size(), digit});
      }
    } else if (rules instanceof HeapRules.Subtraction set) {
      set.amounts().forEach(amount -> digits.add(new int[] {amount.intValue(), 3}));
    } else {
      digits.add(new int[] {0, 4});
    }
    return digits;
  }

  public static int[] values(GrundyTable table, int size) {
    int[] values = new int[size];
    Arrays.setAll(values, table::value);
    return values;
  }
}
