package dev.banshan.internal.table;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Replaces a file whole or not at all, whatever happens to the process or the disk. */
public final class AtomicFile {
  /** Writes a file's bytes, and leaves the stream open. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private AtomicFile() {}

  /**
   * Writes a draft named {@code FILE.PID-RANDOM.tmp}, forces it to the disk and renames it. On a
   * failure the draft is removed, and the exception names the file. A symbolic link is followed.
   */
  public static void write(Path file, Content content) throws IOException {
    Path target = real(file);
    if (Files.exists(target) && !Files.isRegularFile(target)) {
      throw new IOException("cannot write " + file + ": it is not an ordinary file");
    }
    String mark =
        ProcessHandle.current().pid() + "-" + (ThreadLocalRandom.current().nextInt() >>> 1);
    Path draft = target.resolveSibling(target.getFileName() + "." + mark + ".tmp");
    try {
      try (FileChannel channel =
          FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
        OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 18);
        content.writeTo(out);
        out.flush();
        channel.force(true);
      }
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      String why =
          e instanceof NoSuchFileException
              ? "no such folder"
              : e instanceof AccessDeniedException ? "permission denied" : e.getMessage();
      throw new IOException("cannot write " + file + ": " + why, e);
    } finally {
      if (Files.exists(draft)) {
        Files.delete(draft);
      }
    }
  }

  /** Removes the file's drafts whose process, taken to be on this machine, has ended. */
  public static void sweep(Path file) throws IOException {
    Path target = real(file);
    Path folder = target.getParent();
    if (folder == null || !Files.isDirectory(folder)) {
      return;
    }
    Pattern drafts =
        Pattern.compile(Pattern.quote(target.getFileName() + ".") + "(\\d{1,10})-\\d+\\.tmp");
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
      for (Path entry : entries) {
        Matcher name = drafts.matcher(String.valueOf(entry.getFileName()));
        if (name.matches() && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()) {
          Files.deleteIfExists(entry);
        }
      }
    }
  }

  private static Path real(Path file) throws IOException {
    return Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
  }
}
