package dev.banshan.internal.table;

import dev.banshan.internal.game.Budget;
import dev.banshan.internal.game.HeapRules;
import dev.banshan.internal.math.BadInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A table that keeps itself in a file: every so often as it grows, and on closing. A save that
 * fails while the table grows throws {@link UncheckedIOException}, and leaves the last one in
 * place.
 *
 * <pre>{@code
 * try (Checkpoint saved = Checkpoint.open(file, rules, budget)) {
 *   Optional<Period> period = saved.table().threads(1).seekPeriod(last + 1, budget);
 * }
 * }</pre>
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
      table.restore(CheckpointFormat.read(file, table.game(), table.values(), budget));
    }
    Checkpoint checkpoint = new Checkpoint(file, table);
    table.watch(checkpoint::saveIfDue);
    return checkpoint;
  }

  /** Refuses a file just as {@link #open} would, without holding its values. Returns its heaps. */
  public static long check(Path file, HeapRules rules, Budget budget) throws IOException {
    return CheckpointFormat.read(file, HeapGame.of(rules), null, budget);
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

  /** Saves whatever is new. The table stays usable. */
  @Override
  public void close() throws IOException {
    if (table.size() > saved) {
      AtomicFile.write(file, out -> CheckpointFormat.write(table, out));
      saved = table.size();
    }
  }
}
