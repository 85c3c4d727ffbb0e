package dev.banshan.internal.judge;

import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One field of an {@link InputFormat}.
 *
 * @param sizes the length of the list, then that of each of its rows; none for a number
 */
public record InputField(String name, Form form, List<Length> sizes) {
  /** How a field is written. */
  public enum Form {
    /** A number that is not the game's, and gives lengths. */
    LENGTH,
    /** A number, or the entries of a list. */
    NUMBERS,
    /** A word whose characters are the entries, or a word for each row. */
    TEXT,
    /** The edges of a tree on 1..n, which is read as a parent list in preorder from vertex 1. */
    EDGES,
    /** A vertex of that tree, which is read as its place in the preorder. */
    VERTEX
  }

  /** {@code factor * name + offset}, where the name is of an earlier number. */
  public record Length(int factor, @Nullable String name, int offset) {
    /** The list gives its own length: a number before its entries, or the end of its word. */
    public static final Length OWN = new Length(0, null, -1);

    public boolean isOwn() {
      return equals(OWN);
    }

    @Override
    public String toString() {
      if (name == null) {
        return isOwn() ? "" : Integer.toString(offset);
      }
      return (factor == 1 ? "" : factor + "*")
          + name
          + (offset > 0 ? "+" : "")
          + (offset == 0 ? "" : offset);
    }
  }

  /** A variable as programs read it by default: each list is its length and then its entries. */
  public static InputField plain(String name, int depth) {
    return new InputField(name, Form.NUMBERS, Collections.nCopies(depth, Length.OWN));
  }

  public int depth() {
    return sizes.size();
  }

  /** As a format has it. */
  @Override
  public String toString() {
    String brackets =
        sizes.stream()
            .limit(form == Form.TEXT ? depth() - 1 : depth())
            .map(size -> "[" + size + "]")
            .collect(Collectors.joining());
    return name
        + switch (form) {
          case LENGTH, NUMBERS -> brackets;
          case TEXT -> brackets + ":text";
          case EDGES -> ":edges(" + sizes.get(0) + ")";
          case VERTEX -> ":vertex";
        };
  }
}
