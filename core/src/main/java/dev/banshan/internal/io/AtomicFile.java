package dev.banshan.internal.io;

import dev.banshan.internal.text.Text;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Replaces a file whole or not at all, whatever happens to the process or the disk. It writes a
 * draft named {@code FILE.banshan-PID-RANDOM.tmp}, forces it to the disk and renames it.
 *
 * <p>A symbolic link is followed, the file keeps its permissions, and a read-only file is refused.
 * On a failure the draft is removed, and the exception names the file.
 */
public final class AtomicFile {
  /** Writes a file's bytes, and leaves the stream open. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  /** Says quickly whether the file that is there now should be replaced. */
  public interface Outdated {
    boolean test() throws IOException;
  }

  private interface Commit {
    boolean rename(Path draft, Path target) throws IOException;
  }

  private static final Pattern DRAFT = Pattern.compile("(?s)(.+)\\.banshan-(\\d{1,10})-\\d+\\.tmp");
  private static final int MOST_LINKS = 40;

  private AtomicFile() {}

  /** Writes the file, and syncs its folder. */
  public static void write(Path file, Content content) throws IOException {
    replace(file, content, AtomicFile::rename);
    syncFolderOf(file);
  }

  /**
   * Writes the file if there is none or it is outdated, and says whether it did. No other update of
   * the file, in any process, comes between the test and the rename. The caller syncs the folder,
   * which it may do once for many files.
   */
  public static boolean update(Path file, Outdated outdated, Content content) throws IOException {
    return replace(
        file,
        content,
        (draft, target) ->
            create(draft, target)
                || SaveLock.holding(
                    target,
                    () -> (!Files.exists(target) || outdated.test()) && rename(draft, target)));
  }

  /** A hard link never replaces a file, so a first save needs no lock, which costs far more. */
  private static boolean create(Path draft, Path target) throws IOException {
    try {
      Files.createLink(target, draft);
      return true;
    } catch (FileSystemException | UnsupportedOperationException e) {
      // The file is there, or the file system has no hard links.
      return false;
    }
  }

  private static boolean rename(Path draft, Path target) throws IOException {
    Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    return true;
  }

  private static boolean replace(Path file, Content content, Commit commit) throws IOException {
    Path target = real(file);
    if (Files.exists(target) && !Files.isRegularFile(target)) {
      throw FileFailure.writing(file, Text.of("io.atomicFile.notOrdinaryFile"), null);
    }
    String mark =
        ProcessHandle.current().pid() + "-" + (ThreadLocalRandom.current().nextInt() >>> 1);
    Path draft = target.resolveSibling(target.getFileName() + ".banshan-" + mark + ".tmp");
    try {
      try (FileChannel channel =
          FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
        copyAccess(target, draft);
        OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 18);
        content.writeTo(out);
        out.flush();
        channel.force(true);
      }
      return commit.rename(draft, target);
    } catch (IOException e) {
      Text why =
          e instanceof NoSuchFileException
              ? Text.of("io.atomicFile.noSuchFolder")
              : e instanceof AccessDeniedException
                  ? Text.of("io.atomicFile.permissionDenied")
                  : FileFailure.text(e);
      throw FileFailure.writing(file, why, e);
    } finally {
      if (Files.exists(draft)) {
        Files.deleteIfExists(draft);
      }
    }
  }

  private static void copyAccess(Path target, Path draft) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
    if (view == null || !Files.exists(target)) {
      return;
    }
    PosixFileAttributes old = Files.readAttributes(target, PosixFileAttributes.class);
    if (!old.permissions().contains(PosixFilePermission.OWNER_WRITE)) {
      throw new FileFailure(Text.of("io.atomicFile.readOnly"), null);
    }
    try {
      view.setPermissions(old.permissions());
      view.setGroup(old.group());
      view.setOwner(old.owner());
    } catch (FileSystemException e) {
      // Only root may give a file away, and some file systems have one mode for all their files.
    }
  }

  /** Forces the renames in a folder to the disk, so that they outlast a power cut. */
  public static void syncFolder(Path folder) {
    try (FileChannel channel = FileChannel.open(folder, StandardOpenOption.READ)) {
      channel.force(true);
    } catch (IOException e) {
      // Windows cannot open a folder, and some file systems cannot sync one. Each file is whole.
    }
  }

  /** Syncs the folder that holds the file, or what the file links to. */
  public static void syncFolderOf(Path file) throws IOException {
    Path folder = real(file).getParent();
    if (folder != null) {
      syncFolder(folder);
    }
  }

  /** Whether this has the name of a draft, of any file and from any machine. */
  public static boolean isDraft(Path file) {
    return DRAFT.matcher(String.valueOf(file.getFileName())).matches();
  }

  /** Removes the file's drafts whose process, taken to be on this machine, has ended. */
  public static void sweep(Path file) throws IOException {
    Path target = real(file);
    Path folder = target.getParent();
    if (folder == null || !Files.isDirectory(folder)) {
      return;
    }
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
      for (Path entry : entries) {
        Matcher name = DRAFT.matcher(String.valueOf(entry.getFileName()));
        if (name.matches()
            && name.group(1).equals(String.valueOf(target.getFileName()))
            && ProcessHandle.of(Long.parseLong(name.group(2))).isEmpty()) {
          Files.deleteIfExists(entry);
        }
      }
    }
  }

  /** Follows links, also to a file that is not there yet. */
  private static Path real(Path file) throws IOException {
    Path path = file.toAbsolutePath();
    for (int links = 0; Files.isSymbolicLink(path); links++) {
      if (links == MOST_LINKS) {
        throw FileFailure.writing(file, Text.of("io.atomicFile.symbolicLinksForm"), null);
      }
      path = path.resolveSibling(Files.readSymbolicLink(path));
    }
    return path;
  }
}
