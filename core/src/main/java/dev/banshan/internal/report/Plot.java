package dev.banshan.internal.report;

import dev.banshan.internal.engine.Cell;
import dev.banshan.internal.engine.Tabulation;
import dev.banshan.internal.math.BadInput;
import dev.banshan.internal.math.Numerals;
import dev.banshan.internal.table.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/**
 * A picture of a table, in a fixed amount of memory however many cells come: a scatter of values
 * for one range, and a map of losses for two.
 */
public abstract sealed class Plot implements Cell.Sink permits ScatterPlot, LossMap {
  static final int MARK = 0x14408c;

  private final Path file;
  final String title;
  final Cursor cursor;
  final PlotFrame frame;

  Plot(Tabulation table, Path file, int width, int height) {
    this.file = file;
    title = table.sheet().title(Numerals::brief);
    cursor = new Cursor(table.sheet().axes(), 10);
    frame =
        new PlotFrame(
            canvas(file, width + PlotFrame.MARGINS_ACROSS, height + PlotFrame.MARGINS_DOWN),
            width,
            height);
  }

  /**
   * A plot to be saved in this file.
   *
   * @throws BadInput now, before the long work, if it could not be
   */
  public static Plot of(Tabulation table, Path file) {
    Path folder = file.toAbsolutePath().getParent();
    if (folder == null
        || !Files.isDirectory(folder)
        || !Files.isWritable(folder)
        || Files.isDirectory(file)) {
      throw new BadInput(
          "cannot write " + file + ": it needs a folder that exists and can be written to");
    }
    return table.sheet().axes().size() == 1
        ? new ScatterPlot(table, file)
        : new LossMap(table, file);
  }

  private static Canvas canvas(Path file, int width, int height) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    if (!name.endsWith(".png") && !name.endsWith(".svg")) {
      throw new BadInput("--plot takes a file that ends in .png or .svg, not " + file);
    }
    return name.endsWith(".png") ? new PngCanvas(width, height) : new SvgCanvas(width, height);
  }

  abstract void draw();

  /** Draws the cells so far, and replaces the file. */
  public void save() throws IOException {
    draw();
    AtomicFile.write(file, frame.canvas()::writeTo);
  }
}
