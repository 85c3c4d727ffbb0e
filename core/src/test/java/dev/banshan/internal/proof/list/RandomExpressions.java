package dev.banshan.internal.proof.list;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;

/** Writes expressions over the lists a and b and the number n. */
final class RandomExpressions {
  /**
   * In a form, N is a number, S a small one, L a list, C a condition and F the clauses of a loop.
   */
  private static final Map<Character, List<String>> FORMS =
      Map.of(
          'N',
              List.of(
                  "S",
                  "(N + N)",
                  "(N - N)",
                  "(N xor N)",
                  "(S * N)",
                  "(N / S)",
                  "(N % 3)",
                  "(N & 1)",
                  "(N if C else N)",
                  "((C) * N)",
                  "L[S]",
                  "L[S]",
                  "len(L)",
                  "sum(L)",
                  "sum(L)",
                  "xor(L)",
                  "xor(L)",
                  "min(L)",
                  "max(L)",
                  "max(N, N)",
                  "count(L, S)",
                  "count(C F)",
                  "sum(N F)",
                  "xor(N F)",
                  "max(N F)"),
          'L',
              List.of(
                  "a",
                  "b",
                  "[]",
                  "[N, S]",
                  "(S..S)",
                  "L[S:]",
                  "L[:S]",
                  "L[S:S]",
                  "L[::-1]",
                  "L[S:S:-1]",
                  "L[S::2]",
                  "L[S:S:-2]",
                  "L[:S:3]",
                  "put(L, S, N)",
                  "remove(L, S)",
                  "insert(L, S, N)",
                  "(L + L)",
                  "(L if C else L)",
                  "sorted(L)",
                  "([S] * S)",
                  "[N F]",
                  "[N F]"),
          'C',
              List.of(
                  "N < N",
                  "N == N",
                  "S <= S",
                  "S == S",
                  "2 * S == S",
                  "2 * S < 3 * S",
                  "(C and C)",
                  "(C or C)",
                  "(not C)",
                  "N in L",
                  "L == L",
                  "L != L",
                  "any(C F)",
                  "all(C F)",
                  "len(L) > 0",
                  "count(C F) == 0"),
          'F',
              List.of(
                  "for X in L",
                  "for X in L if C",
                  "for X in 0..len(a)-1",
                  "for X in S..S if C",
                  "for X in L for X in L",
                  "for X in S..S if C for X in S..S"));

  private static final Map<Character, List<String>> LEAVES =
      Map.of(
          'N', List.of("S", "S", "a[S]"),
          'L', List.of("a", "a", "b"),
          'C', List.of("S < S", "S == S"),
          'F', List.of("for X in a", "for X in 0..len(a)-1"));

  private final Random random;
  private int loops;

  RandomExpressions(Random random) {
    this.random = random;
  }

  String number(int depth) {
    return write('N', depth, List.of());
  }

  /** A number that is read from a list or a condition. */
  String summary(int depth) {
    return fill(
        pick(List.of("sum(L)", "xor(L)", "len(L)", "max(L)", "L[n]", "(1 if C else 0)")),
        depth,
        new ArrayList<>());
  }

  private String write(char kind, int depth, List<String> names) {
    if (kind == 'S') {
      String base =
          !names.isEmpty() && random.nextInt(3) > 0
              ? pick(names)
              : pick(List.of("n", "n", "0", "0", "1", "len(a)"));
      return "(" + base + pick(List.of("", "", "", " - 1", " + 1", " - 2")) + ")";
    }
    return fill(form(kind, depth), depth - 1, new ArrayList<>(names));
  }

  private String form(char kind, int depth) {
    return pick(Objects.requireNonNull((depth > 0 ? FORMS : LEAVES).get(kind)));
  }

  private String fill(String form, int depth, List<String> names) {
    // The clauses come first, since the item sees their variables.
    String clauses = form.contains("F") ? fill(form('F', depth + 1), depth, names) : "";
    StringBuilder text = new StringBuilder();
    String pending = null;
    for (int i = 0; i < form.length(); i++) {
      char letter = form.charAt(i);
      if (pending != null && (form.startsWith(" if", i) || form.startsWith(" for", i))) {
        names.add(pending);
        pending = null;
      }
      if (letter == 'X') {
        pending = "x" + ++loops;
        text.append(pending);
      } else if (letter == 'F') {
        text.append(clauses);
      } else {
        text.append(
            Character.isUpperCase(letter) ? write(letter, depth, names) : String.valueOf(letter));
      }
    }
    if (pending != null) {
      names.add(pending);
    }
    return text.toString();
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
