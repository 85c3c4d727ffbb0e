package dev.banshan.internal.io;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * Lets threads and processes replace a file in turn. The lock is the system's, so it ends with its
 * process. It is taken on an empty file beside the target, since a rename would leave a lock on the
 * target behind, and the holder removes that file.
 */
final class SaveLock {
  /** Short work that must not overlap with another's. */
  interface Step {
    boolean run() throws IOException;
  }

  private SaveLock() {}

  /** Synchronized, since the system's locks belong to a process and not to a thread. */
  static synchronized boolean holding(Path target, Step step) throws IOException {
    Path file = target.resolveSibling(target.getFileName() + ".banshan.lock");
    while (true) {
      try (FileChannel first = open(file)) {
        boolean locked = lock(first);
        // An earlier holder may have removed the file since it was opened. The second channel
        // stays open, because closing it would end the lock.
        try (FileChannel second = open(file)) {
          if (!locked || isLockedHere(second)) {
            try {
              return step.run();
            } finally {
              Files.deleteIfExists(file);
            }
          }
        }
      }
    }
  }

  private static FileChannel open(Path file) throws IOException {
    return FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
  }

  /** Waits for the lock. False on a file system that has none, where work must still be saved. */
  private static boolean lock(FileChannel channel) throws IOException {
    try {
      channel.lock();
      return true;
    } catch (IOException e) {
      if (!channel.isOpen()) {
        throw e;
      }
      return false;
    }
  }

  private static boolean isLockedHere(FileChannel channel) throws IOException {
    try {
      channel.tryLock();
      return false;
    } catch (OverlappingFileLockException e) {
      return true;
    }
  }
}
