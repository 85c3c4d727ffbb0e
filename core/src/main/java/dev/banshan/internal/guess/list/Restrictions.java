package dev.banshan.internal.guess.list;

import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.game.Variable;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The conditions that problems put on their input, written over a subject's names. */
final class Restrictions {
  private final Subject subject;
  private final String entry;
  private final String index;
  private final String row;
  private final String counted;

  Restrictions(Subject subject, Clues clues) {
    this.subject = subject;
    entry = clues.entryName();
    index = clues.indexName();
    counted = clues.unused(List.of("v"));
    row = clues.unused(List.of("row"));
  }

  /** In the text, {@code $} is the variable, {@code @} an entry of it and {@code #} an index. */
  private Restriction of(Variable variable, String text, @Nullable Restriction weaker) {
    return Restriction.of(
        subject,
        text.replace("@", entry).replace("#", index).replace("$", variable.name()),
        weaker);
  }

  /** A condition on a number, or on every entry of a list. */
  private Restriction each(Variable variable, String condition, @Nullable Restriction weaker) {
    return switch (variable.depth()) {
      case 0 -> of(variable, condition.replace("@", "$"), weaker);
      case 1 -> of(variable, "all(" + condition + " for @ in $)", weaker);
      default ->
          of(variable, "all(%s for %s in $ for @ in %2$s)".formatted(condition, row), weaker);
    };
  }

  Restriction natural(Variable variable) {
    return each(variable, "@ >= 0", null);
  }

  Restriction positive(Variable variable) {
    return each(variable, "@ >= 1", natural(variable));
  }

  /** The entries stand for so many letters. */
  Restriction letters(Variable list, int count) {
    return each(list, "0 <= @ <= " + (count - 1), natural(list));
  }

  Restriction atMost(Variable number, int most) {
    return each(number, "@ <= " + most, null);
  }

  /** One of some numbers has its first value only while they all have theirs. */
  Restriction onlyAtFirst(Variable number, Map<Variable, BigInteger> first) {
    String others =
        first.entrySet().stream()
            .filter(other -> !other.getKey().equals(number))
            .map(other -> other.getKey().name() + " == " + other.getValue())
            .collect(Collectors.joining(" and "));
    return of(number, "$ != " + first.get(number) + " or " + others, null);
  }

  Restriction word(Variable list, int bits) {
    return each(list, "@ < 2**" + bits, null);
  }

  Restriction atLeastLong(Variable list, int length) {
    return of(list, "len($) >= " + length, length > 1 ? atLeastLong(list, length - 1) : null);
  }

  Restriction evenLength(Variable list) {
    return of(list, "len($) % 2 == 0", null);
  }

  /** A list as long as another list, or as a number says. */
  Restriction asLong(Variable list, Variable other) {
    return of(
        list,
        "len($) == " + (other.depth() == 0 ? other.name() : "len(" + other.name() + ")"),
        null);
  }

  /** A number, or every entry of a list, is an index of a list. */
  Restriction indexes(Variable variable, Variable list) {
    return each(variable, "@ < len(" + list.name() + ")", null);
  }

  /** The same, counted from 1. */
  Restriction places(Variable variable, Variable list) {
    return each(variable, "@ <= len(" + list.name() + ")", null);
  }

  Restriction distinct(Variable list) {
    return of(list, "all(count($, %s) == 1 for %s in $)".formatted(counted, counted), null);
  }

  /** Each entry stands in a relation, such as {@code <=}, to the next. */
  Restriction ordered(Variable list, String relation) {
    return of(
        list,
        "all($[# - 1] " + relation + " $[#] for # in 1..len($) - 1)",
        relation.length() == 1 ? ordered(list, relation + "=") : null);
  }

  /**
   * A parent list in which the root, with this entry, comes first and each vertex after its parent.
   */
  Restriction tree(Variable list, int root) {
    return of(
        list,
        "len($) >= 1 and $[0] == " + root + " and all(0 <= $[#] < # for # in 1..len($) - 1)",
        of(list, "is_tree($)", null));
  }

  Restriction pointers(Variable list) {
    return of(list, "all(@ < len($) for @ in $[1:])", null);
  }

  Restriction width(Variable rows, int width) {
    return of(rows, "all(len(%s) == %d for %1$s in $)".formatted(row, width), null);
  }

  Restriction rectangle(Variable rows) {
    return of(rows, "all(len(%s) == len($[0]) for %1$s in $)".formatted(row), null);
  }
}
