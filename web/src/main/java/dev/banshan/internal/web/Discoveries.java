package dev.banshan.internal.web;

import dev.banshan.internal.answer.Status;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.discovery.Discoverer;
import dev.banshan.internal.discovery.Discovery;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.lang.ref.SoftReference;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * Keeps what the page last discovered, since it asks again for each position, language and program.
 * The collector may take one when memory is short.
 */
final class Discoveries {
  /**
   * The fields that say what is sought: the parameters that are {@code fixed}, and whether it is
   * for the {@code openings} alone, or for misère {@code sums}.
   */
  static final List<String> FIELDS = List.of("fixed", "openings", "sums");

  private static final int MOST_KEPT = 32;

  private record Key(
      GameCache.Key game, boolean misere, String fixed, boolean openings, boolean sums) {}

  /** {@code time} is what it was allowed. */
  private record Kept(Key key, Duration time, SoftReference<Discovery> discovery) {}

  private final Deque<Kept> kept = new ArrayDeque<>();

  /** A result with no proof is sought afresh if the request allows more time than it had. */
  Discovery of(GameCache cache, Request request, Budget budget) {
    Key key =
        new Key(
            GameCache.Key.of(request),
            request.flag("misere"),
            request.text("fixed"),
            request.flag("openings"),
            request.flag("sums"));
    Optional<Discovery> known = find(key, request.time());
    if (known.isPresent()) {
      return known.get();
    }
    Subject subject = cache.subject(key.fixed(), key.misere(), budget);
    if (key.openings()) {
      if (subject.tree().start() == null || !subject.rules().impartial()) {
        throw new BadInput(Text.of("web.discoveries.thisGameHas"));
      }
      subject = subject.openings();
    }
    Discovery found =
        key.sums()
            ? new Discoverer().discoverSums(subject, budget)
            : new Discoverer().discover(subject, budget);
    // Only cancelling outlasts the grace, and what it cut short must not be kept.
    budget.withGrace().check();
    keep(new Kept(key, request.time(), new SoftReference<>(found)));
    return found;
  }

  private synchronized Optional<Discovery> find(Key key, Duration time) {
    for (Kept each : kept) {
      Discovery found = each.key().equals(key) ? each.discovery().get() : null;
      if (found != null && (found.status() == Status.PROVED || each.time().compareTo(time) >= 0)) {
        return Optional.of(found);
      }
    }
    return Optional.empty();
  }

  private synchronized void keep(Kept latest) {
    kept.addFirst(latest);
    if (kept.size() > MOST_KEPT) {
      kept.removeLast();
    }
  }
}
