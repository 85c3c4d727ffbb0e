package dev.banshan.internal.web;

import dev.banshan.internal.game.Budget;
import dev.banshan.internal.report.Json;
import java.lang.ref.SoftReference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Lends out desks, and keeps the latest for the next request about the same game, so that a second
 * click pays for no second table or proof. The collector may take an idle one when memory is short.
 */
final class Desks {
  private static final int MOST_IDLE = 32;

  private record Idle(Desk.Key key, SoftReference<Desk> desk) {}

  private final Deque<Idle> idle = new ArrayDeque<>();

  /** A desk whose work threw or ran out of time is not kept: its tables are large and of no use. */
  Json.Fields lend(Desk.Key key, Budget budget, Function<Desk, Json.Fields> work) {
    Desk kept = take(key);
    Desk desk = kept == null ? new Desk(key) : kept;
    Json.Fields answer = work.apply(desk);
    if (!budget.spent()) {
      keep(key, desk);
    }
    return answer;
  }

  private synchronized @Nullable Desk take(Desk.Key key) {
    for (Iterator<Idle> all = idle.iterator(); all.hasNext(); ) {
      Idle next = all.next();
      if (next.key().equals(key)) {
        all.remove();
        return next.desk().get();
      }
    }
    return null;
  }

  private synchronized void keep(Desk.Key key, Desk desk) {
    idle.addFirst(new Idle(key, new SoftReference<>(desk)));
    if (idle.size() > MOST_IDLE) {
      idle.removeLast();
    }
  }
}
