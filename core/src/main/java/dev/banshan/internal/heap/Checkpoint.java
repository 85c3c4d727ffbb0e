package dev.banshan.internal.heap;

import dev.banshan.internal.game.HeapRules;
import dev.banshan.internal.heap.kernel.HeapGame;
import dev.banshan.internal.heap.kernel.Values;
import dev.banshan.internal.io.AtomicFile;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.work.Budget;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A table that keeps itself in a file: every so often as it grows, and on closing. A save that
 * fails while the table grows throws {@link UncheckedIOException}, and leaves the last one in
 * place. Runs may share a file: it only ever grows, and stays with the game that saved first.
 */
public final class Checkpoint implements AutoCloseable {
  private static final long SHORTEST_GAP_NANOS = 250_000_000L;
  private static final long LONGEST_GAP_NANOS = 60_000_000_000L;
  private static final int WORK_PER_SAVE = 20;

  private final Path file;
  private final GrundyTable table;
  private final long opened = System.nanoTime();
  private long due = opened + SHORTEST_GAP_NANOS;
  private long saved;

  private Checkpoint(Path file, GrundyTable table) {
    this.file = file;
    this.table = table;
    this.saved = table.size();
  }

  /**
   * Resumes the table in the file, or starts one if there is no such file.
   *
   * @throws BadInput if the file is damaged or another game's; it is left untouched
   */
  public static Checkpoint open(Path file, HeapRules rules, Budget budget) throws IOException {
    GrundyTable table = new GrundyTable(rules);
    if (Files.exists(file)) {
      load(table, file, rules, 0, HeapGame.FAR, budget);
    }
    Checkpoint checkpoint = new Checkpoint(file, table);
    table.watch(checkpoint::saveIfDue);
    return checkpoint;
  }

  /** Refuses a file just as {@link #open} would, without holding its values. */
  public static void check(Path file, HeapRules rules, Budget budget) throws IOException {
    CheckpointFormat.read(file, HeapGame.of(rules), CheckpointFormat.IGNORED, budget);
  }

  /**
   * Extends the table, to this many heaps at most, from the checkpoint of a twin. The caller has
   * proved that G(n) is the twin's G(n + shift), or 0 where that is no heap.
   */
  public void copyFrom(Path twinFile, HeapRules twin, int shift, long heaps, Budget budget)
      throws IOException {
    load(table, twinFile, twin, shift, heaps, budget);
  }

  private static void load(
      GrundyTable table, Path file, HeapRules rules, int shift, long heaps, Budget budget)
      throws IOException {
    Values values = table.values();
    CheckpointFormat.Pages pages =
        (firstHeap, count, low, high) -> {
          long start = firstHeap - shift;
          long from = Math.max(start, table.size());
          long to = Math.min(start + count, heaps);
          values.reserve(to, budget);
          values.put(from, to, low, high, (int) (from - start));
        };
    long stored = CheckpointFormat.read(file, HeapGame.of(rules), pages, budget);
    if (stored > 0) {
      table.restore(Math.max(table.size(), Math.min(stored - shift, heaps)));
    }
  }

  public GrundyTable table() {
    return table;
  }

  private void saveIfDue() {
    long began = System.nanoTime();
    if (began - due < 0) {
      return;
    }
    try {
      close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    // A kill loses a tenth of the run or a minute, unless saving that often would slow the run.
    long now = System.nanoTime();
    long gap = Math.max(SHORTEST_GAP_NANOS, Math.min((now - opened) / 10, LONGEST_GAP_NANOS));
    due = now + Math.max(gap, WORK_PER_SAVE * (now - began));
  }

  /**
   * Saves whatever is new, unless another run has saved as much. The caller syncs the folder.
   *
   * @throws BadInput if the file is now anything but this game's checkpoint; it is left untouched
   */
  public void save() throws IOException {
    if (table.size() <= saved) {
      return;
    }
    boolean written =
        AtomicFile.update(
            file,
            () -> CheckpointFormat.heaps(file, table.game()) < table.size(),
            out -> CheckpointFormat.write(table, out));
    // A longer file stands in for this save only if it is sound.
    saved =
        written
            ? table.size()
            : CheckpointFormat.read(
                file, table.game(), CheckpointFormat.IGNORED, Budget.unlimited());
  }

  /** Saves as {@link #save} does, and syncs the folder. The table stays usable. */
  @Override
  public void close() throws IOException {
    if (table.size() > saved) {
      save();
      AtomicFile.syncFolderOf(file);
    }
  }
}
