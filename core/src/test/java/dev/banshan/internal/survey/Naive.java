package dev.banshan.internal.survey;

import java.util.BitSet;

/** The plain twin of a survey: Grundy values straight from an octal code. */
final class Naive {
  private Naive() {}

  static int[] values(String code, int heaps) {
    String digits = code.replace(".", "");
    int[] values = new int[heaps];
    for (int heap = 0; heap < heaps; heap++) {
      BitSet options = new BitSet();
      for (int k = 0; k < digits.length() && k <= heap; k++) {
        int digit = digits.charAt(k) - '0';
        int rest = heap - k;
        if ((digit & 1) != 0 && rest == 0) {
          options.set(0);
        }
        if ((digit & 2) != 0 && rest > 0) {
          options.set(values[rest]);
        }
        for (int part = 1; (digit & 4) != 0 && part <= rest / 2; part++) {
          options.set(values[part] ^ values[rest - part]);
        }
      }
      values[heap] = options.nextClearBit(0);
    }
    return values;
  }
}
