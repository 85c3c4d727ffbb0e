package dev.banshan.internal.report;

import dev.banshan.internal.engine.Axis;
import dev.banshan.internal.engine.Cell;
import dev.banshan.internal.engine.Tabulation;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes a table as it comes, one line a position: CSV, an OEIS b-file, or JSON. Nothing needs
 * quoting, since the only words are numerals and the names of variables.
 */
public final class TableLines implements Cell.Sink {
  /** The layouts. */
  public enum Format {
    CSV,
    BFILE,
    JSON
  }

  private static final int CHUNK = 1 << 13;

  private final Writer out;
  private final Format format;
  private final String quantity;
  private final int axes;
  private final Cursor cursor;
  private final StringBuilder lines = new StringBuilder();
  private final Pacer flushes = new Pacer();

  public TableLines(Tabulation table, Format format, int radix, Writer out) {
    List<Axis> ranges = table.sheet().axes();
    this.out = out;
    this.format = format;
    quantity = table.quantity();
    axes = ranges.size();
    cursor = new Cursor(ranges, radix);
    if (format == Format.CSV) {
      ranges.forEach(axis -> lines.append(axis.name()).append(','));
      lines.append(quantity).append('\n');
    }
  }

  @Override
  public void accept(@Nullable Cell cell) throws IOException {
    cursor.advance();
    if (cell == null) {
      return;
    }
    if (format == Format.JSON) {
      json(cell);
    } else {
      for (int axis = 0; axis < axes; axis++) {
        cursor.appendPlace(lines, axis);
        lines.append(format == Format.CSV ? ',' : ' ');
      }
      cursor.append(lines, cell);
    }
    if (lines.append('\n').length() >= CHUNK) {
      end();
    }
  }

  private void json(Cell cell) {
    for (int axis = 0; axis < axes; axis++) {
      cursor.appendPlace(lines.append(axis == 0 ? "{\"at\":[\"" : "\",\""), axis);
    }
    lines.append("\"],\"outcome\":\"").append(cell.outcome());
    lines.append("\",\"status\":\"").append(cell.status());
    if (cell.value() != null) {
      cursor.append(lines.append("\",\"").append(quantity).append("\":\""), cell);
    }
    lines.append("\"}");
  }

  @Override
  public void pause() throws IOException {
    if (flushes.due()) {
      end();
      out.flush();
    }
  }

  @Override
  public void end() throws IOException {
    String text = lines.toString();
    lines.setLength(0);
    out.write(text);
  }
}
