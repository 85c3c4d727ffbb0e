package dev.banshan.internal.io;

import dev.banshan.internal.text.Text;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A failure to read or write, in words that name the file and the cause. */
public final class FileFailure extends IOException {
  private static final long serialVersionUID = 1L;

  private final transient Text text;

  public FileFailure(Text text, @Nullable Throwable cause) {
    super(text.toString(), cause);
    this.text = text;
  }

  /** The file could not be written, for this reason. */
  public static FileFailure writing(Path file, Text why, @Nullable IOException cause) {
    return new FileFailure(Text.of("io.fileFailure.cannotWrite", file, why), cause);
  }

  /** What to tell a user of any failure. Where the system gave the reason, its words are kept. */
  public static Text text(IOException e) {
    String message = String.valueOf(e.getMessage());
    if (e instanceof NoSuchFileException) {
      return Text.of("io.fileFailure.noSuchFile", message);
    }
    if (e instanceof AccessDeniedException) {
      return Text.of("io.fileFailure.permissionDenied", message);
    }
    return e instanceof FileFailure failure ? failure.text : Text.plain(message);
  }
}
