package dev.banshan.internal.cli.console;

import dev.banshan.internal.io.AtomicFile;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A folder of tests. A hidden file lists those written, with their digests, so that a later run
 * replaces only files that it wrote and that nobody has changed.
 */
public record TestFolder(Path folder) {
  private static final String LIST = ".banshan-tests";
  private static final String DRAFT = ".banshan-draft-";

  /** The earlier tests. Throws {@link BadInput} if the folder holds anything else. */
  public List<Path> requireOurs() throws IOException {
    if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS) && !Files.isDirectory(folder)) {
      throw new BadInput(Text.of("cli.testFolder.outNeedsFolder", folder));
    }
    List<String> listed = listed();
    List<Path> contents = contents();
    for (Path file : contents) {
      if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
          || listed.stream().noneMatch(line -> line.endsWith("  " + file.getFileName()))
          || !listed.contains(line(file))) {
        throw new BadInput(Text.of("cli.testFolder.leftAloneSince", folder, file.getFileName()));
      }
    }
    return contents;
  }

  /**
   * Puts these files, by name, in place of the earlier ones, which stay until all the new ones are
   * written.
   */
  public void replace(Map<String, String> texts) throws IOException {
    // The work may have been long, and a file may have come since.
    List<Path> earlier = requireOurs();
    Path draft = Files.createTempDirectory(Files.createDirectories(folder), DRAFT);
    try {
      List<String> lines = new ArrayList<>();
      for (Map.Entry<String, String> text : texts.entrySet()) {
        Path file = draft.resolve(text.getKey());
        AtomicFile.write(file, out -> out.write(text.getValue().getBytes(StandardCharsets.UTF_8)));
        lines.add(line(file));
      }
      // A run that is killed among the renames leaves a folder that the next one may take.
      list(Stream.concat(listed().stream(), lines.stream()).toList());
      for (Path old : earlier) {
        Files.delete(old);
      }
      for (String name : texts.keySet()) {
        Files.move(draft.resolve(name), folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
      }
      list(lines);
    } finally {
      for (String name : texts.keySet()) {
        Files.deleteIfExists(draft.resolve(name));
      }
      Files.delete(draft);
    }
  }

  private List<Path> contents() throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(
              file ->
                  Stream.of(LIST, DRAFT).noneMatch(String.valueOf(file.getFileName())::startsWith))
          .sorted()
          .toList();
    }
  }

  private List<String> listed() throws IOException {
    return Files.exists(folder.resolve(LIST))
        ? Files.readAllLines(folder.resolve(LIST))
        : List.of();
  }

  private void list(List<String> lines) throws IOException {
    AtomicFile.write(
        folder.resolve(LIST),
        out -> out.write((String.join("\n", lines) + "\n").getBytes(StandardCharsets.UTF_8)));
  }

  /** As {@code sha256sum} prints it. */
  private static String line(Path file) throws IOException {
    try {
      return HexFormat.of()
              .formatHex(MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(file)))
          + "  "
          + file.getFileName();
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every Java has SHA-256", e);
    }
  }
}
