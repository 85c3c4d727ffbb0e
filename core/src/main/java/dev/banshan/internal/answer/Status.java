package dev.banshan.internal.answer;

import java.util.Locale;

/** How far an answer can be trusted, best first. */
public enum Status {
  /** By complete search, a theorem or a verified certificate. */
  PROVED,
  /** By a pattern that fits a table, with no proof. */
  CHECKED,
  /** There is no answer. */
  NONE;

  private final String word = name().toLowerCase(Locale.ROOT);

  /** The status of an answer that rests on both. */
  public Status and(Status other) {
    return compareTo(other) >= 0 ? this : other;
  }

  @Override
  public String toString() {
    return word;
  }
}
