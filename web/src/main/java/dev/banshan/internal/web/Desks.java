package dev.banshan.internal.web;

import dev.banshan.internal.game.Budget;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * Lends out desks, and keeps the latest for the next request about the same game, so that a second
 * click pays for no second table or proof. The collector may take an idle one when memory is short.
 */
final class Desks {
  private static final int MOST_IDLE = 32;

  /** Work at a desk. */
  interface Use {
    Reply at(Desk desk) throws IOException;
  }

  private record Idle(Desk.Key key, SoftReference<Desk> desk) {}

  private final Deque<Idle> idle = new ArrayDeque<>();

  /** A desk whose work threw or ran out of time is not kept: its tables are large and of no use. */
  Reply lend(Desk.Key key, Budget budget, Use use) throws IOException {
    Desk kept = take(key);
    Desk desk = kept == null ? new Desk(key) : kept;
    Reply reply = use.at(desk);
    if (!budget.spent()) {
      keep(key, desk);
    }
    return reply;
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
