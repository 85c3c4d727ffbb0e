package dev.banshan.internal.game;

import dev.banshan.internal.text.Shown;
import java.math.BigInteger;
import java.util.Set;
import java.util.function.Function;

/**
 * How a list is typed and shown as a word: the entry i is letter i, and {@code |} parts the rows of
 * a list of lists.
 */
public record Letters(String alphabet) {
  /** These part or enclose typed values. */
  public static final String RESERVED = "|,;\"=[]{}";

  private record Word(Letters letters, Value list) implements Shown {
    @Override
    public String show(Function<BigInteger, String> numerals) {
      StringBuilder word = new StringBuilder();
      // Alone, these two are the sign of a sum and the start of a comment.
      return letters.write(list, word) && !Set.of("+", "#").contains(word.toString())
          ? word.toString()
          : list.show(numerals);
    }
  }

  /** The list as a word; or in brackets, if it is empty or has an entry with no letter. */
  Shown shown(Value list) {
    return new Word(this, list);
  }

  private boolean write(Value value, StringBuilder word) {
    if (value instanceof Value.Int) {
      int entry = value.number().bitLength() < Integer.SIZE ? value.number().intValue() : -1;
      boolean lettered = entry >= 0 && entry < alphabet.length();
      if (lettered) {
        word.append(alphabet.charAt(entry));
      }
      return lettered;
    }
    for (Value item : value.items()) {
      word.append(item instanceof Value.Seq && !word.isEmpty() ? "|" : "");
      if (!write(item, word)) {
        return false;
      }
    }
    return !value.items().isEmpty();
  }

  /**
   * The entry that a letter stands for, or failing that the same letter in the other case;
   * otherwise -1.
   */
  public int entry(char letter) {
    int entry = alphabet.indexOf(letter);
    return entry >= 0
        ? entry
        : Math.max(
            alphabet.indexOf(Character.toLowerCase(letter)),
            alphabet.indexOf(Character.toUpperCase(letter)));
  }
}
