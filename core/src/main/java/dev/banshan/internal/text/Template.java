package dev.banshan.internal.text;

import java.util.ArrayList;
import java.util.List;

/**
 * A message cut at its gaps. {@code {}} stands for the next argument, and {@code {0}} for the
 * first.
 *
 * @param pieces the words around the gaps, of which there is one more than there are gaps
 * @param gaps the argument that fills each gap
 */
record Template(List<String> pieces, List<Integer> gaps) {
  static Template of(String words) {
    List<String> pieces = new ArrayList<>();
    List<Integer> gaps = new ArrayList<>();
    int done = 0;
    for (int open = words.indexOf('{'); open >= 0; open = words.indexOf('{', open + 1)) {
      int close = words.indexOf('}', open);
      boolean numbered = close == open + 2 && Character.isDigit(words.charAt(open + 1));
      if (numbered || close == open + 1) {
        pieces.add(words.substring(done, open));
        gaps.add(numbered ? words.charAt(open + 1) - '0' : gaps.size());
        done = close + 1;
      }
    }
    pieces.add(words.substring(done));
    return new Template(pieces, gaps);
  }
}
