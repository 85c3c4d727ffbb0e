package dev.banshan.internal.check;

import dev.banshan.internal.text.Text;
import java.util.List;

/**
 * A setter's tests.
 *
 * @param pairs none if no position was found
 * @param summary what they cover and what they lack, in whole sentences
 */
public record TestSet(List<FilePair> pairs, int wins, int losses, int draws, Text summary) {
  /** The text of an input and of its answers. */
  public record FilePair(String input, String output) {}
}
