package dev.banshan.internal.web;

import dev.banshan.internal.report.Json;
import dev.banshan.internal.work.Budget;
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
final class GameCaches {
  private static final int MOST_IDLE = 32;

  private record Idle(GameCache.Key key, SoftReference<GameCache> desk) {}

  private final Deque<Idle> idle = new ArrayDeque<>();

  /** A desk whose work threw or ran out of time is not kept: its tables are large and of no use. */
  Json.Fields lend(GameCache.Key key, Budget budget, Function<GameCache, Json.Fields> work) {
    GameCache kept = take(key);
    GameCache desk = kept == null ? new GameCache(key) : kept;
    Json.Fields answer = work.apply(desk);
    if (!budget.spent()) {
      keep(key, desk);
    }
    return answer;
  }

  private synchronized @Nullable GameCache take(GameCache.Key key) {
    for (Iterator<Idle> all = idle.iterator(); all.hasNext(); ) {
      Idle next = all.next();
      if (next.key().equals(key)) {
        all.remove();
        return next.desk().get();
      }
    }
    return null;
  }

  private synchronized void keep(GameCache.Key key, GameCache desk) {
    idle.addFirst(new Idle(key, new SoftReference<>(desk)));
    if (idle.size() > MOST_IDLE) {
      idle.removeLast();
    }
  }
}
