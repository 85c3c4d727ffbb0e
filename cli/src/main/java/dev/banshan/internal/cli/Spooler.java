package dev.banshan.internal.cli;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/**
 * Prints a batch's answers in order on a second thread, since putting a small answer into words
 * costs as much as finding it. One thread calls it.
 */
final class Spooler implements Closeable {
  /** Something to print, which must not change once it is handed over. */
  interface Item {
    void print(Writer out) throws IOException;
  }

  /** Items wait by time, not by count, which bounds their memory however large each one is. */
  private static final long GATHER_NANOS = 2_000_000;

  private final Writer out;
  private final ExecutorService thread = Executors.newSingleThreadExecutor();
  private List<Item> waiting = new ArrayList<>();
  private @Nullable Future<?> printing;
  private long gatheringSince = System.nanoTime();

  Spooler(Writer out) {
    this.out = out;
  }

  /** A failure to print an earlier item is thrown from here, or from {@link #flush}. */
  void add(Item item) throws IOException {
    waiting.add(item);
    if (System.nanoTime() - gatheringSince > GATHER_NANOS) {
      List<Item> items = next();
      printing = thread.submit(() -> print(items));
      gatheringSince = System.nanoTime();
    }
  }

  /** Returns when everything added so far has reached the reader. */
  void flush() throws IOException {
    print(next()).flush();
  }

  @Override
  public void close() throws IOException {
    thread.shutdown();
    flush();
  }

  /** Takes the waiting items, once those before them are printed. */
  private List<Item> next() throws IOException {
    List<Item> items = waiting;
    waiting = new ArrayList<>();
    Future<?> earlier = printing;
    printing = null;
    try {
      if (earlier != null) {
        earlier.get();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted while printing");
    } catch (ExecutionException e) {
      if (e.getCause() instanceof IOException cause) {
        throw cause;
      }
      if (e.getCause() instanceof Error cause) {
        throw cause;
      }
      throw new IllegalStateException(e.getCause());
    }
    return items;
  }

  private Writer print(List<Item> items) throws IOException {
    for (Item item : items) {
      item.print(out);
    }
    return out;
  }
}
