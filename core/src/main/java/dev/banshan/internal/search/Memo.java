package dev.banshan.internal.search;

import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** A memoised recursion that keeps its own stack, so that depth is limited by memory alone. */
final class Memo<N, V> {
  /** The work on one node, which can be put down and taken up again. */
  interface Frame<N, V> {
    /** Goes on until it needs a node that is not known, and returns that; null when finished. */
    @Nullable N resume();

    V value();
  }

  /** The recursion came back to a node that it was still working on. */
  static final class Cycle extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Cycle() {
      super(null, null, false, false);
    }
  }

  private record Open<N, V>(N node, Frame<N, V> frame) {}

  private static final int FRAME_BYTES = 1024;
  private static final int REPORT_EVERY = 1 << 12;

  private final Map<N, V> values = new HashMap<>();
  private final Footprint footprint;
  private final ToLongFunction<N> size;
  private final BiFunction<N, Budget, Frame<N, V>> opener;

  Memo(Footprint footprint, ToLongFunction<N> size, BiFunction<N, Budget, Frame<N, V>> opener) {
    this.footprint = footprint;
    this.size = size;
    this.opener = opener;
  }

  @Nullable V known(N node) {
    return values.get(node);
  }

  int size() {
    return values.size();
  }

  V value(N root, Budget budget) {
    if (!values.containsKey(root)) {
      search(root, budget);
    }
    return Objects.requireNonNull(values.get(root));
  }

  private void search(N root, Budget budget) {
    Deque<Open<N, V>> stack = new ArrayDeque<>();
    Set<N> open = new HashSet<>();
    long stackBytes = 0;
    try {
      for (N wanted = root; wanted != null || !stack.isEmpty(); ) {
        if (wanted != null) {
          if (!open.add(wanted)) {
            throw new Cycle();
          }
          long bytes = frameBytes(wanted);
          stackBytes += bytes;
          footprint.add(bytes, budget);
          stack.push(new Open<>(wanted, opener.apply(wanted, budget)));
        }
        budget.tick();
        Open<N, V> top = stack.element();
        wanted = top.frame().resume();
        if (wanted == null) {
          stack.pop();
          open.remove(top.node());
          long bytes = frameBytes(top.node());
          stackBytes -= bytes;
          footprint.remove(bytes);
          finish(top, budget);
        }
      }
    } finally {
      footprint.remove(stackBytes);
    }
  }

  /** A frame holds its node, an iterator over its moves, and the move in hand. */
  private long frameBytes(N node) {
    return FRAME_BYTES + 3 * size.applyAsLong(node);
  }

  private void finish(Open<N, V> done, Budget budget) {
    values.put(done.node(), done.frame().value());
    footprint.add(size.applyAsLong(done.node()), budget);
    if (values.size() % REPORT_EVERY == 0) {
      budget.report(Text.of("search.memo.searchingPositions"), values.size(), 0);
    }
  }
}
