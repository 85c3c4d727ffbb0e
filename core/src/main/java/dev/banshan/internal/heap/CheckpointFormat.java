package dev.banshan.internal.heap;

import dev.banshan.internal.heap.kernel.HeapGame;
import dev.banshan.internal.heap.kernel.Values;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;

/** The bytes of a checkpoint, as docs/tables.md sets them out. Equal tables give equal files. */
final class CheckpointFormat {
  private static final byte[] MAGIC = "BANSHAN TABLE\n".getBytes(StandardCharsets.US_ASCII);
  private static final int VERSION = 1;
  private static final int LONGEST_NAME = 1 << 24;

  /** Takes the values of a file, a page at a time. The arrays are used again for the next. */
  interface Pages {
    void accept(long firstHeap, int count, byte[] low, byte[] high);
  }

  private record Header(String name, long heaps) {}

  static final Pages IGNORED = (firstHeap, count, low, high) -> {};

  private CheckpointFormat() {}

  static void write(GrundyTable table, OutputStream stream) throws IOException {
    CheckedOutputStream checked = new CheckedOutputStream(stream, new CRC32C());
    DataOutputStream out = new DataOutputStream(checked);
    byte[] name = table.game().name().getBytes(StandardCharsets.US_ASCII);
    out.write(MAGIC);
    out.writeInt(VERSION);
    out.writeInt(name.length);
    out.write(name);
    out.writeLong(table.size());
    Values values = table.values();
    byte[] zeros = new byte[Values.PAGE];
    for (long heap = 0; heap < table.size(); heap += Values.PAGE) {
      int count = Values.run(heap, table.size());
      boolean wide = !Arrays.equals(values.high(heap), 0, count, zeros, 0, count);
      out.writeByte(wide ? 2 : 1);
      out.write(values.low(heap), 0, count);
      out.write(values.high(heap), 0, wide ? count : 0);
    }
    out.writeInt((int) checked.getChecksum().getValue());
  }

  /**
   * Reads a file to its end, and returns how many heaps it has. Only then are its pages known to be
   * sound.
   *
   * @throws BadInput if it is no checkpoint, is damaged, or is another game's
   */
  static long read(Path file, HeapGame game, Pages pages, Budget budget) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw refusal(Text.of("heap.checkpointFormat.notOrdinaryFile", file));
    }
    try (InputStream stream = new BufferedInputStream(Files.newInputStream(file), 1 << 18)) {
      CheckedInputStream checked = new CheckedInputStream(stream, new CRC32C());
      DataInputStream in = new DataInputStream(checked);
      Header header = readHeader(in, file);
      boolean wanted = header.name().equals(game.name());
      readPages(in, header.heaps(), wanted ? pages : IGNORED, file, budget);
      int sum = (int) checked.getChecksum().getValue();
      require(in.readInt() == sum && in.read() < 0, file);
      return heaps(header, game, file);
    } catch (EOFException e) {
      throw endsTooSoon(file);
    }
  }

  /**
   * How many heaps a file says it has. Only its start is read.
   *
   * @throws BadInput if it is no checkpoint, or is another game's
   */
  static long heaps(Path file, HeapGame game) throws IOException {
    try (DataInputStream in =
        new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
      return heaps(readHeader(in, file), game, file);
    } catch (EOFException e) {
      throw endsTooSoon(file);
    }
  }

  private static long heaps(Header header, HeapGame game, Path file) {
    if (!header.name().equals(game.name())) {
      throw refusal(
          Text.of(
              "heap.checkpointFormat.checkpointNot",
              file,
              BadInput.excerpt(header.name()),
              BadInput.excerpt(game.name())));
    }
    return header.heaps();
  }

  private static Header readHeader(DataInputStream in, Path file) throws IOException {
    if (!Arrays.equals(in.readNBytes(MAGIC.length), MAGIC)) {
      throw refusal(Text.of("heap.checkpointFormat.notCheckpointDamaged", file));
    }
    int version = in.readInt();
    if (version != VERSION) {
      throw refusal(Text.of("heap.checkpointFormat.damagedNeedsLater", file, version));
    }
    int length = in.readInt();
    require(length >= 0 && length <= LONGEST_NAME, file);
    String name = new String(in.readNBytes(length), StandardCharsets.US_ASCII);
    long heaps = in.readLong();
    require(heaps >= 0 && heaps <= Files.size(file), file);
    return new Header(name, heaps);
  }

  private static void readPages(
      DataInputStream in, long heaps, Pages pages, Path file, Budget budget) throws IOException {
    byte[] low = new byte[Values.PAGE];
    byte[] high = new byte[Values.PAGE];
    for (long heap = 0; heap < heaps; heap += Values.PAGE) {
      budget.check();
      int count = Values.run(heap, heaps);
      int width = in.readByte();
      require(width == 1 || width == 2, file);
      in.readFully(low, 0, count);
      if (width == 2) {
        in.readFully(high, 0, count);
      } else {
        Arrays.fill(high, 0, count, (byte) 0);
      }
      pages.accept(heap, count, low, high);
    }
  }

  private static void require(boolean holds, Path file) {
    if (!holds) {
      throw refusal(Text.of("heap.checkpointFormat.damagedContentsFail", file));
    }
  }

  private static BadInput endsTooSoon(Path file) {
    return refusal(Text.of("heap.checkpointFormat.damagedEndsToo", file));
  }

  private static BadInput refusal(Text why) {
    return new BadInput(Text.of("heap.checkpointFormat.left", why));
  }
}
