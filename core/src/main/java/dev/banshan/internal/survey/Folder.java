package dev.banshan.internal.survey;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.banshan.internal.heap.Checkpoint;
import dev.banshan.internal.io.AtomicFile;
import dev.banshan.internal.io.Encoding;
import dev.banshan.internal.io.FileFailure;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Language;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A survey's folder, held by one run at a time. Its state is a checkpoint and a result for each
 * game, each replaced whole or not at all; the results and the summary only follow from those.
 */
final class Folder implements Closeable {
  private static final String FORMAT = "banshan-survey";
  private static final String VERSION = "1";
  private static final int MOST_BYTES_READ = 1 << 12;

  private final FolderLayout layout;
  // The lock ends with any channel to this file, so nothing else in the process may open it.
  private final FileChannel marker;
  private final SortedMap<OctalCode, GameResult> gameResults = new TreeMap<>();
  private final String owner = UUID.randomUUID().toString();

  private Folder(FolderLayout layout, FileChannel marker) {
    this.layout = layout;
    this.marker = marker;
  }

  /**
   * Takes a survey's folder, or starts one where there is nothing. Reads every checkpoint once.
   *
   * @throws BadInput before it writes, if the folder is foreign, damaged, newer or in use
   */
  static Folder open(Path root, Budget budget) throws IOException {
    FolderLayout layout = new FolderLayout(root);
    if (Files.exists(root) && !Files.isDirectory(root)) {
      throw new BadInput(Text.of("survey.folder.fileOutTakes", root));
    }
    Files.createDirectories(root);
    // In this order, since another run may be starting the folder just now.
    if (holdsOthers(layout) && !Files.isRegularFile(layout.marker())) {
      throw foreign(layout);
    }
    FileChannel marker =
        FileChannel.open(
            layout.marker(),
            StandardOpenOption.CREATE,
            StandardOpenOption.READ,
            StandardOpenOption.WRITE);
    try {
      Folder folder = new Folder(layout, marker);
      folder.lock();
      folder.identify();
      checkLink(layout.results(), Results.CSV_START);
      checkLink(layout.summary(), Results.SUMMARY_START);
      folder.read(budget);
      folder.claim();
      return folder;
    } catch (IOException | RuntimeException e) {
      marker.close();
      throw e;
    }
  }

  /** What is known of each game. The survey adds what its tasks have saved. */
  SortedMap<OctalCode, GameResult> gameResults() {
    return gameResults;
  }

  /** The work of taking a game on to this many heaps, with what a twin's checkpoint has of them. */
  SurveyTask task(OctalCode code, long heaps, @Nullable OctalCode twin) {
    GameResult known = gameResults.get(code);
    String root = layout.root().toAbsolutePath().toString();
    return new SurveyTask(root, owner, code, known == null ? 0 : known.heaps(), heaps, twin);
  }

  /**
   * Writes the results and the summary from the games' results. It first syncs the games' folder,
   * which would double a survey's syncs if each task did it.
   */
  Results publish() throws IOException {
    AtomicFile.syncFolder(layout.games());
    Results results = new Results(gameResults);
    FolderLayout.replace(layout.results(), results.csv());
    FolderLayout.replace(layout.summary(), results.summary(Integer.MAX_VALUE, Language.ENGLISH));
    return results;
  }

  @Override
  public void close() throws IOException {
    try (marker) {
      AtomicFile.syncFolder(layout.games());
      Files.deleteIfExists(layout.owner());
    }
  }

  private void lock() throws IOException {
    boolean held;
    try {
      held = marker.tryLock() != null;
    } catch (OverlappingFileLockException e) {
      held = false;
    }
    if (!held) {
      throw new BadInput(Text.of("survey.folder.useAnotherSurvey", layout.root()));
    }
  }

  private void identify() throws IOException {
    if (marker.size() == 0 && !holdsOthers(layout)) {
      String text = "{\"format\":\"" + FORMAT + "\",\"version\":\"" + VERSION + "\"}\n";
      try {
        Channels.newOutputStream(marker).write(text.getBytes(StandardCharsets.UTF_8));
        marker.force(true);
      } catch (IOException e) {
        marker.truncate(0);
        throw FileFailure.writing(layout.marker(), FileFailure.text(e), e);
      }
      return;
    }
    Map<String, String> fields;
    try {
      byte[] bytes = Channels.newInputStream(marker).readNBytes(MOST_BYTES_READ);
      fields = GameResultFile.strings(Encoding.DEFAULT.decode(bytes));
    } catch (JsonProcessingException e) {
      fields = Map.of();
    }
    if (!FORMAT.equals(fields.get("format"))) {
      throw new BadInput(Text.of("survey.folder.damagedNotBanshan", layout.marker()));
    }
    String version = fields.getOrDefault("version", "none");
    if (!version.equals(VERSION)) {
      throw new BadInput(
          Text.of(
              "survey.folder.surveyVersionBanshan",
              layout.root(),
              BadInput.excerpt(version),
              VERSION));
    }
  }

  private void read(Budget budget) throws IOException {
    List<Path> files = list(layout.games());
    int done = 0;
    for (Path file : files) {
      budget.check();
      budget.report(Text.of("survey.folder.checkingFiles"), done++, files.size());
      Optional<OctalCode> found = game(file, FolderLayout.RESULT);
      Optional<OctalCode> saved = game(file, FolderLayout.CHECKPOINT);
      try {
        if (found.isPresent()) {
          gameResults.put(found.get(), GameResultFile.read(file, found.get()));
        }
        if (saved.isPresent()) {
          Checkpoint.check(file, saved.get().rules(), budget);
        }
      } catch (BadInput e) {
        throw new BadInput(Text.of("survey.folder.deleteMadeAgain", e.text()));
      }
    }
  }

  /** A link may lead out of the folder, so what it leads to must be of the kind to be written. */
  private static void checkLink(Path file, Pattern start) throws IOException {
    if (!Files.isSymbolicLink(file) || !Files.isRegularFile(file)) {
      return;
    }
    try (InputStream in = Files.newInputStream(file)) {
      String text = Encoding.DEFAULT.decode(in.readNBytes(MOST_BYTES_READ));
      if (!text.isEmpty() && !start.matcher(text).lookingAt()) {
        throw new BadInput(Text.of("survey.folder.linkWhichNo", file, file.toRealPath()));
      }
    }
  }

  /** Stops the executors of any earlier run, and clears the files that it left half written. */
  private void claim() throws IOException {
    Files.createDirectories(layout.games());
    for (Path folder : List.of(layout.root(), layout.games())) {
      for (Path file : list(folder)) {
        if (AtomicFile.isDraft(file)) {
          Files.deleteIfExists(file);
        }
      }
    }
    // Removed first, so that a link of this name is not followed.
    Files.deleteIfExists(layout.owner());
    FolderLayout.replace(layout.owner(), owner);
    AtomicFile.syncFolderOf(layout.root());
  }

  private static Optional<OctalCode> game(Path file, String suffix) {
    String name = file.getFileName().toString();
    return name.endsWith(suffix)
        ? OctalCode.spelled(name.substring(0, name.length() - suffix.length()))
        : Optional.empty();
  }

  /** Hidden files and lost+found come with an empty folder on some systems. */
  private static boolean holdsOthers(FolderLayout layout) throws IOException {
    return list(layout.root()).stream()
        .map(file -> file.getFileName().toString())
        .filter(name -> !name.startsWith(".") || name.equals(FolderLayout.OWNER))
        .anyMatch(name -> !List.of(FolderLayout.MARKER, "lost+found").contains(name));
  }

  private static List<Path> list(Path folder) throws IOException {
    if (!Files.exists(folder)) {
      return List.of();
    }
    if (!Files.isDirectory(folder)) {
      throw new BadInput(Text.of("survey.folder.shouldFolderNothing", folder));
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    }
  }

  private static BadInput foreign(FolderLayout layout) {
    return new BadInput(Text.of("survey.folder.holdsOtherFiles", layout.root()));
  }
}
