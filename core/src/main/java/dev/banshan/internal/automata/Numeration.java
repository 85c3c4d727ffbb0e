package dev.banshan.internal.automata;

import dev.banshan.internal.math.Radix;
import dev.banshan.internal.math.Zeckendorf;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A way to write natural numbers in which an automaton can add. It is the recurrence of its places:
 * each is worth {@code last} times the one below it plus {@code beforeLast} times the one below
 * that, starting from 1 and the {@link #radix}. Numbers are written greedily.
 *
 * <p>An automaton reads several numbers side by side. A column of their digits is a
 * <em>letter</em>: the number whose digit i, in the radix, is the digit of track i.
 */
public record Numeration(int last, int beforeLast) {
  /** The table of a state has an entry for each letter. */
  public static final int MOST_LETTERS = 1 << 14;

  public static final Numeration BINARY = base(2);
  public static final Numeration DECIMAL = base(10);

  /** Ostrowski's system for the golden ratio: 1, 2, 3, 5, 8, ..., with no two neighbours both 1. */
  public static final Numeration FIBONACCI = new Numeration(1, 1);

  public Numeration {
    if (beforeLast == 0 ? last < 2 || last > MOST_LETTERS : last != 1 || beforeLast != 1) {
      throw new IllegalArgumentException(
          "no numeration has the recurrence " + last + ", " + beforeLast);
    }
  }

  public static Numeration base(int base) {
    return new Numeration(base, 0);
  }

  /**
   * The least base that has the number among its powers, if the number is a possible base. The two
   * have the same automatic sets, and the smaller has fewer letters.
   */
  public static Optional<Numeration> rootOf(BigInteger number) {
    if (number.compareTo(BigInteger.TWO) < 0 || number.bitLength() >= Long.SIZE) {
      return Optional.empty();
    }
    for (int base = 2; base <= MOST_LETTERS; base++) {
      long rest = number.longValue();
      while (rest % base == 0) {
        rest /= base;
      }
      if (rest == 1) {
        return Optional.of(base(base));
      }
    }
    return Optional.empty();
  }

  /** Reads what {@link #toString} wrote. */
  public static Optional<Numeration> named(String name) {
    if (name.matches("(?i)base[0-9]{1,5}")) {
      int base = Integer.parseInt(name.substring("base".length()));
      return base >= 2 && base <= MOST_LETTERS ? Optional.of(base(base)) : Optional.empty();
    }
    return Stream.of(BINARY, FIBONACCI)
        .filter(it -> it.toString().equalsIgnoreCase(name))
        .findAny();
  }

  /** How many digits there are. */
  public int radix() {
    return last + beforeLast;
  }

  /** Whether the places are the powers of the radix, so that any digit may follow any other. */
  public boolean isBase() {
    return beforeLast == 0;
  }

  /** What a place is worth, which is also how many numbers have at most that many digits. */
  public BigInteger weight(int place) {
    return isBase() ? BigInteger.valueOf(last).pow(place) : Zeckendorf.term(place);
  }

  /** The place of the highest digit of n > 0. */
  public int place(BigInteger n, Budget budget) {
    return digits(n, budget).length - 1;
  }

  /** The digits of n ≥ 0, the lowest first. */
  int[] digits(BigInteger n, Budget budget) {
    if (isBase()) {
      return Radix.digits(n, last, budget::check);
    }
    BitSet ones = Zeckendorf.digits(n, budget::check);
    int[] digits = new int[ones.length()];
    Arrays.setAll(digits, place -> ones.get(place) ? 1 : 0);
    return digits;
  }

  BigInteger value(int[] digits) {
    if (isBase()) {
      return Radix.value(digits, last);
    }
    BitSet ones = new BitSet();
    for (int place = 0; place < digits.length; place++) {
      ones.set(place, digits[place] != 0);
    }
    return Zeckendorf.value(ones);
  }

  /**
   * What digits worth {@code value} are worth once a 0 is put after them.
   *
   * @param lower their {@link #lowered} worth
   */
  long raised(long value, long lower) {
    return last * value + lower;
  }

  /**
   * What the recurrence needs besides the worth of some digits, given their worth when each is one
   * place further down. In a base that is nothing, so states that differ only in it are one.
   */
  long lowered(long worth) {
    return beforeLast * worth;
  }

  /** Whether one letter may follow another. Where it matters, the digits are the letter's bits. */
  boolean allows(int letter, int next) {
    return isBase() || (letter & next) == 0;
  }

  /** Whether an automaton may have so many tracks. */
  public boolean hasRoomFor(int tracks) {
    return Math.pow(radix(), tracks) <= MOST_LETTERS;
  }

  /** How many letters so many tracks have, which is also the letter of a lone 1 on the next. */
  public int letters(int tracks) {
    int letters = 1;
    for (int track = 0; track < tracks; track++) {
      letters *= radix();
      if (letters > MOST_LETTERS) {
        throw tooManyTracks();
      }
    }
    return letters;
  }

  static Undecidable tooManyTracks() {
    return new Undecidable(Text.of("automata.numeration.soManyVariables"));
  }

  public int digit(int letter, int track) {
    return letter / letters(track) % radix();
  }

  /** For each letter, the sum of its digits times the factors of their tracks. */
  long[] sums(long[] factors) {
    long[] sums = new long[letters(factors.length)];
    for (int track = 0, unit = 1; track < factors.length; track++, unit *= radix()) {
      for (int letter = unit; letter < unit * radix(); letter++) {
        sums[letter] = sums[letter - unit] + factors[track];
      }
    }
    return sums;
  }

  /** What its digits are called, as in "the binary digits". */
  public Text words() {
    if (equals(BINARY)) {
      return Text.of("automata.numeration.binary");
    }
    return isBase()
        ? Text.of("automata.numeration.base", last)
        : Text.of("automata.numeration.fibonacci");
  }

  /** Its name in a certificate. */
  @Override
  public String toString() {
    return equals(BINARY) ? "binary" : isBase() ? "base" + last : "fibonacci";
  }
}
