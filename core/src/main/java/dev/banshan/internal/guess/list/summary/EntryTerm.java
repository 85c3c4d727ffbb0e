package dev.banshan.internal.guess.list.summary;

import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A number that each entry of a list gives, as text and as its value at each entry of each sample.
 * A condition on entries is a term that is 1 or 0.
 */
@SuppressWarnings("ArrayRecordComponent")
record EntryTerm(Form form, int cost, int[] values) {
  /**
   * How a term is written.
   *
   * @param byEntry its text in a loop over the entries of the list, or null if it needs the index
   * @param slice the slice that has the entries at which a condition holds, if one has
   * @param first how many entries at the front have no such term
   * @param last the same at the back
   */
  record Form(
      String list,
      @Nullable String byEntry,
      String byIndex,
      @Nullable String slice,
      int first,
      int last) {}

  /** In a template, {@code $} stands for this and {@code @} for the other. */
  EntryTerm with(String template, int total, EntryTerm other, IntBinaryOperator operator) {
    int[] results = new int[values.length];
    for (int i = 0; i < results.length; i++) {
      results[i] = operator.applyAsInt(values[i], other.values[i]);
    }
    Form theirs = other.form;
    boolean sameList = form.list.equals(theirs.list) || theirs.list.isEmpty();
    return new EntryTerm(
        new Form(
            form.list,
            sameList && form.byEntry != null && theirs.byEntry != null
                ? Quantity.fill(template, form.byEntry, theirs.byEntry)
                : null,
            Quantity.fill(template, form.byIndex, theirs.byIndex),
            null,
            Math.max(form.first, theirs.first),
            Math.max(form.last, theirs.last)),
        total,
        results);
  }

  EntryTerm map(String template, int total, IntUnaryOperator operator) {
    int[] results = new int[values.length];
    for (int i = 0; i < results.length; i++) {
      results[i] = operator.applyAsInt(values[i]);
    }
    String byEntry = form.byEntry == null ? null : Quantity.fill(template, form.byEntry, "");
    return new EntryTerm(
        new Form(
            form.list,
            byEntry,
            Quantity.fill(template, form.byIndex, ""),
            null,
            form.first,
            form.last),
        total,
        results);
  }

  EntryTerm sliced(String slice) {
    return new EntryTerm(
        new Form(form.list, form.byEntry, form.byIndex, slice, form.first, form.last),
        cost,
        values);
  }

  long fingerprint() {
    return Shortlist.hash(1 + form.first + 2L * form.last, values);
  }
}
