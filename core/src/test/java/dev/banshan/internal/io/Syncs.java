package dev.banshan.internal.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;

/** Finds what some work forces to the disk, with the JDK's flight recorder. */
public final class Syncs {
  /** The work to watch. */
  public interface Work {
    void run() throws IOException;
  }

  private Syncs() {}

  /** The files and folders in {@code root} that were synced, in order. */
  public static List<Path> under(Path root, Work work) throws IOException {
    Path log = Files.createTempFile("syncs", ".jfr");
    try (Recording recording = new Recording()) {
      recording.enable("jdk.FileForce").withoutThreshold();
      recording.start();
      work.run();
      recording.stop();
      recording.dump(log);
      return RecordingFile.readAllEvents(log).stream()
          .sorted(Comparator.comparing(RecordedEvent::getStartTime))
          .map(event -> Path.of(event.getString("path")))
          .filter(path -> path.startsWith(root))
          .toList();
    } finally {
      Files.delete(log);
    }
  }
}
