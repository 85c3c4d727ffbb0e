package dev.banshan.internal.text;

import java.math.BigInteger;
import java.util.function.Function;

/** Something whose numbers are written in the reader's way, such as a position. */
public interface Shown {
  String show(Function<BigInteger, String> numerals);
}
