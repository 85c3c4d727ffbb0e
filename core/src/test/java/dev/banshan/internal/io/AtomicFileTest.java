package dev.banshan.internal.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.banshan.internal.heap.Checkpoint;
import dev.banshan.internal.heap.kernel.Naive;
import dev.banshan.internal.work.Budget;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
  private static final AtomicFile.Content NEW =
      out -> out.write("new".getBytes(StandardCharsets.UTF_8));

  @TempDir Path folder;

  @Test
  void aWriteThatFailsLeavesTheOldFileAndNoDraft() throws IOException {
    Path file = Files.writeString(folder.resolve("kept"), "old");
    AtomicFile.Content tooMuch =
        out -> {
          out.write(new byte[1 << 20]);
          throw new IOException("No space left on device");
        };
    assertThatThrownBy(() -> AtomicFile.write(file, tooMuch))
        .hasMessageContaining("kept: No space");
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("kept");
  }

  @Test
  void anUpdateJudgesTheFileAsItIsAfterTheDraftIsWritten() throws IOException {
    Path file = folder.resolve("t");
    AtomicFile.Content overtaken = out -> Files.writeString(file, "another's");
    assertThat(AtomicFile.update(file, () -> false, overtaken)).isFalse();
    assertThat(file).hasContent("another's");
    assertThat(folder.toFile().list()).containsExactly("t");
  }

  @Test
  void sweepsOnlyTheDraftsOfEndedProcesses() throws IOException {
    String[] kept = {
      "t.banshan-" + ProcessHandle.current().pid() + "-1.tmp",
      "t.20240131-1.tmp",
      "t.notes.tmp",
      "u.banshan-2000000000-1.tmp"
    };
    for (String name : kept) {
      Files.createFile(folder.resolve(name));
    }
    Files.createFile(folder.resolve("t.banshan-2000000000-1.tmp"));
    AtomicFile.sweep(folder.resolve("t"));
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder(kept);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void syncsTheDraftAndThenTheFolder() throws IOException {
    Checkpoint run = Checkpoint.open(folder.resolve("t"), Naive.rules("0.6"), Budget.unlimited());
    List<Syncs.Work> writes =
        List.of(
            () -> AtomicFile.write(folder.resolve("u"), NEW),
            () -> {
              run.table().cover(BigInteger.ZERO, Budget.unlimited());
              run.close();
            });
    for (Syncs.Work write : writes) {
      assertThat(Syncs.under(folder, write))
          .satisfiesExactly(
              draft -> assertThat(draft).matches(AtomicFile::isDraft),
              last -> assertThat(last).isEqualTo(folder));
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void followsALinkEvenToAFileThatIsNotThereYet() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("target"));
    AtomicFile.write(link, NEW);
    assertThat(link).isSymbolicLink();
    assertThat(folder.resolve("target")).hasContent("new");
    Path loop = Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop"));
    assertThatThrownBy(() -> AtomicFile.write(loop, NEW)).hasMessageContaining("form a loop");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void keepsPermissionsAndRefusesAReadOnlyFile() throws IOException {
    Path file = Files.writeString(folder.resolve("t"), "old");
    for (String mode : List.of("rw-------", "rwxrwxr-x")) {
      Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(mode));
      AtomicFile.write(file, NEW);
      assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
          .isEqualTo(mode);
    }
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("r--r--r--"));
    assertThatThrownBy(() -> AtomicFile.write(file, out -> {})).hasMessageContaining("read-only");
    assertThat(file).hasContent("new");
    assertThat(folder.toFile().list()).containsExactly("t");
  }
}
