package dev.banshan.internal.cli.console;

import dev.banshan.internal.text.Columns;
import dev.banshan.internal.text.Language;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.function.LongSupplier;

/**
 * One line of progress on a terminal, with the rate and the time left. It appears only after a
 * second, and wipes itself before anything else is written to that terminal.
 */
public final class ProgressBar {
  private static final long FIRST_NANOS = 1_000_000_000L;
  private static final long GAP_NANOS = 200_000_000L;
  private static final int BAR = 16;
  private static final int LONGEST_LABEL = 16;

  private final OutputStream terminal;
  private final LongSupplier clock;
  private volatile long due;
  private String label = "";
  private long lastTime;
  private long lastDone;
  private double rate;
  private int shown;
  private boolean midLine;

  ProgressBar(OutputStream terminal, LongSupplier clock) {
    this.terminal = terminal;
    this.clock = clock;
    due = clock.getAsLong() + FIRST_NANOS - GAP_NANOS;
  }

  public Budget.Listener listener(Language language) {
    return (what, done, total) -> {
      long now = clock.getAsLong();
      if (now - due >= 0) {
        update(what.show(language), done, total, now, language);
      }
    };
  }

  private synchronized void update(
      String what, long done, long total, long now, Language language) {
    due = now + GAP_NANOS;
    boolean sameWork = what.equals(label) && done >= lastDone && now != lastTime;
    double latest = sameWork ? 1e9 * (double) (done - lastDone) / (double) (now - lastTime) : 0;
    rate = sameWork && rate > 0 ? 0.8 * rate + 0.2 * latest : latest;
    boolean first = label.isEmpty();
    label = what;
    lastDone = done;
    lastTime = now;
    if (!first && !midLine) {
      show(line(done, total, language));
    }
  }

  private String line(long done, long total, Language language) {
    StringBuilder line =
        new StringBuilder(label.substring(0, Math.min(label.length(), LONGEST_LABEL)));
    if (total > 0) {
      double share = Math.min(1, (double) done / (double) total);
      int filled = (int) (BAR * share);
      line.append(" [").append("#".repeat(filled)).append(".".repeat(BAR - filled));
      line.append("] ").append((int) (100 * share)).append('%');
    }
    line.append("  ").append(rounded((double) done));
    if (rate > 0) {
      line.append("  ").append(Text.of("cli.progressBar.rate", rounded(rate)).show(language));
      if (total > done) {
        line.append("  ")
            .append(timeLeft((long) ((double) (total - done) / rate) + 1).show(language));
      }
    }
    return line.toString();
  }

  private static String rounded(double number) {
    int thousands = number < 1000 ? 0 : Math.min(4, (int) Math.log10(number) / 3);
    return thousands == 0
        ? Long.toString(Math.round(number))
        : String.format(
            Locale.ROOT,
            "%.1f%c",
            number / Math.pow(1000, thousands),
            "kMGT".charAt(thousands - 1));
  }

  private static Text timeLeft(long seconds) {
    if (seconds < 0 || seconds >= 1000 * 86_400L) {
      return Text.of("cli.progressBar.yearsLeft");
    }
    return seconds < 100
        ? Text.of("cli.progressBar.secondsLeft", seconds)
        : seconds < 6000
            ? Text.of("cli.progressBar.minLeft", seconds / 60)
            : seconds < 2 * 86_400
                ? Text.of("cli.progressBar.hLeft", seconds / 3600)
                : Text.of("cli.progressBar.daysLeft", seconds / 86_400);
  }

  private void show(String line) {
    String text = "\r" + Columns.pad(line, shown) + (line.isEmpty() ? "\r" : "");
    shown = Columns.width(line);
    try {
      terminal.write(text.getBytes(StandardCharsets.UTF_8));
      terminal.flush();
    } catch (IOException e) {
      // A terminal that has gone is no reason to stop the work.
      midLine = true;
    }
  }

  synchronized void wipe() {
    if (shown > 0) {
      show("");
    }
  }

  /** The stream, made to take turns with the bar on their terminal. */
  OutputStream sharing(OutputStream stream) {
    return new FilterOutputStream(stream) {
      @Override
      public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
      }

      @Override
      public void write(byte[] bytes, int from, int length) throws IOException {
        synchronized (ProgressBar.this) {
          wipe();
          out.write(bytes, from, length);
          midLine = length > 0 ? bytes[from + length - 1] != '\n' : midLine;
        }
      }
    };
  }
}
