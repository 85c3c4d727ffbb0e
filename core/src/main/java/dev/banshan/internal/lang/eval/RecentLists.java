package dev.banshan.internal.lang.eval;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** What was worked out from the few lists that were used last, found by their identity. */
public final class RecentLists<L, T> {
  private static final int MOST = 4;

  private record Entry<L, T>(L list, T result) {}

  private final List<Entry<L, T>> entries = new ArrayList<>(0);

  public T get(L list, Function<L, T> work) {
    int at = entries.size() - 1;
    while (at >= 0 && entries.get(at).list() != list) {
      at--;
    }
    Entry<L, T> entry = at < 0 ? new Entry<>(list, work.apply(list)) : entries.remove(at);
    if (entries.size() == MOST) {
      entries.remove(0);
    }
    entries.add(entry);
    return entry.result();
  }
}
