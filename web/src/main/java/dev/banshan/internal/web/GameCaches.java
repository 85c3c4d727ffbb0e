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
 * Lends out caches, and keeps the latest for the next request about the same game, so that a second
 * request reuses its tables and proofs. The collector may take an idle one when memory is short.
 */
final class GameCaches {
  private static final int MOST_IDLE = 32;

  private record Idle(GameCache.Key key, SoftReference<GameCache> cache) {}

  private final Deque<Idle> idle = new ArrayDeque<>();

  /**
   * A cache whose work threw or ran out of time is not kept: its tables are large and of no use.
   */
  Json.Fields lend(GameCache.Key key, Budget budget, Function<GameCache, Json.Fields> work) {
    GameCache kept = take(key);
    GameCache cache = kept == null ? new GameCache(key) : kept;
    Json.Fields answer = work.apply(cache);
    if (!budget.spent()) {
      keep(key, cache);
    }
    return answer;
  }

  private synchronized @Nullable GameCache take(GameCache.Key key) {
    for (Iterator<Idle> all = idle.iterator(); all.hasNext(); ) {
      Idle next = all.next();
      if (next.key().equals(key)) {
        all.remove();
        return next.cache().get();
      }
    }
    return null;
  }

  private synchronized void keep(GameCache.Key key, GameCache cache) {
    idle.addFirst(new Idle(key, new SoftReference<>(cache)));
    if (idle.size() > MOST_IDLE) {
      idle.removeLast();
    }
  }
}
