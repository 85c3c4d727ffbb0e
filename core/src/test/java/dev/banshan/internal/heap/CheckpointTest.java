package dev.banshan.internal.heap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.banshan.internal.heap.kernel.Naive;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckpointTest {
  private static final Budget BUDGET = Budget.unlimited();

  @TempDir Path folder;

  private Path extend(String name, String code, long last) throws IOException {
    Path file = folder.resolve(name);
    try (Checkpoint saved = Checkpoint.open(file, Naive.rules(code), BUDGET)) {
      saved.table().cover(BigInteger.valueOf(last), BUDGET);
    }
    return file;
  }

  @Test
  void runsCutOffAtRandomEndInTheSameFile() throws IOException {
    Path file = folder.resolve("cut");
    Random random = new Random(10);
    int cuts = 0;
    for (boolean done = false; !done; ) {
      Budget budget = Budget.unlimited();
      try (Checkpoint saved = Checkpoint.open(file, Naive.rules("0.376"), budget)) {
        long cut = saved.table().size() + random.nextInt(30_000);
        saved
            .table()
            .threads(1 + random.nextInt(3))
            .watch(
                () -> {
                  if (saved.table().size() > cut) {
                    budget.cancel();
                  }
                });
        saved.table().cover(BigInteger.valueOf(150_000), budget);
        done = true;
      } catch (OutOfBudget e) {
        cuts++;
      }
    }
    assertThat(cuts).isGreaterThan(3);
    assertThat(file).hasSameBinaryContentAs(extend("whole", "0.376", 150_000));
  }

  @Test
  void keepsWideValuesAndNeverShrinks() throws IOException {
    extend("wide", "0.007", 12000);
    Path file = extend("wide", "0.0070", 10);
    try (Checkpoint saved = Checkpoint.open(file, Naive.rules("0.007"), BUDGET)) {
      int[] values = Naive.values(saved.table(), 12001);
      assertThat(values).isEqualTo(Naive.values(Naive.rules("0.007"), 12001));
      assertThat(Arrays.stream(values).max().orElseThrow()).isGreaterThan(255);
    }
  }

  @Test
  void refusesEveryChangedByteAndEveryOtherLength() throws IOException {
    Path file = extend("good", "0.6", 40);
    byte[] good = Files.readAllBytes(file);
    for (int at = 0; at < good.length; at++) {
      byte[] changed = good.clone();
      changed[at] ^= (byte) (1 << (at % 8));
      assertRefused(file, changed, "damaged");
      assertRefused(file, Arrays.copyOf(good, at), "damaged");
    }
    assertRefused(file, Arrays.copyOf(good, good.length + 1), "damaged");
    assertRefused(
        file, Files.readAllBytes(extend("other", "grundy", 40)), "of grundy, not octal:0.6");
  }

  private void assertRefused(Path file, byte[] bytes, String why) throws IOException {
    Files.write(file, bytes);
    assertThatThrownBy(() -> extend("good", "0.6", 100))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(why);
    assertThatThrownBy(() -> Checkpoint.check(file, Naive.rules("0.6"), BUDGET))
        .isInstanceOf(BadInput.class);
    assertThat(file).hasBinaryContent(bytes);
  }

  /** A run that has computed its heaps, and saves them when it is closed. */
  private Checkpoint unsaved(String code, long last) throws IOException {
    Path source = extend(code + "-" + last, code, last);
    Checkpoint run = Checkpoint.open(folder.resolve("shared"), Naive.rules(code), BUDGET);
    run.copyFrom(source, Naive.rules(code), 0, last + 1, BUDGET);
    return run;
  }

  @Test
  void runsThatShareAFileLeaveTheLongestTable() throws IOException {
    List<Checkpoint> runs = List.of(unsaved("0.6", 300), unsaved("0.6", 900), unsaved("0.6", 1));
    for (Checkpoint run : runs) {
      run.close();
    }
    assertThat(folder.resolve("shared")).hasSameBinaryContentAs(folder.resolve("0.6-900"));
    runs.get(2).table().cover(BigInteger.valueOf(901), BUDGET);
    runs.get(2).close();
    assertThat(folder.resolve("shared")).hasSameBinaryContentAs(extend("whole", "0.6", 901));
  }

  @Test
  void aNewFileStaysWithTheGameThatSavedFirst() throws IOException {
    Checkpoint second = unsaved("0.6", 900);
    unsaved("grundy", 10).close();
    assertThatThrownBy(second::close)
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("of grundy, not octal:0.6");
    assertThat(folder.resolve("shared")).hasSameBinaryContentAs(folder.resolve("grundy-10"));
  }

  @Test
  void aFileThatAppearsDuringTheRunIsRefusedUnlessSound() throws IOException {
    Checkpoint run = unsaved("0.6", 10);
    byte[] longer = Files.readAllBytes(extend("longer", "0.6", 900));
    longer[500] ^= 1;
    for (byte[] bytes : List.of(longer, "my notes".getBytes(StandardCharsets.UTF_8))) {
      Files.write(folder.resolve("shared"), bytes);
      assertThatThrownBy(run::close).isInstanceOf(BadInput.class).hasMessageContaining("damaged");
      assertThat(folder.resolve("shared")).hasBinaryContent(bytes);
    }
  }

  @Test
  void opensVersionOne() throws IOException {
    Path file = folder.resolve("sample");
    try (InputStream sample = getClass().getResourceAsStream("kayles-v1.table")) {
      Files.copy(sample, file);
    }
    try (Checkpoint saved = Checkpoint.open(file, Naive.rules("0.77"), BUDGET)) {
      assertThat(saved.table().size()).isEqualTo(100);
      assertThat(Naive.values(saved.table(), 100))
          .isEqualTo(Naive.values(Naive.rules("0.77"), 100));
      assertThat(saved.table().seekPeriod(1000, BUDGET)).contains(new Period(12, 71));
    }
  }

  @Test
  void aStoredSampleWithValuesAbove255Opens() throws IOException {
    Path file = folder.resolve("sample");
    try (InputStream sample = getClass().getResourceAsStream("wide-v1.table")) {
      Files.copy(sample, file);
    }
    try (Checkpoint saved = Checkpoint.open(file, Naive.rules("0.67"), BUDGET)) {
      assertThat(Naive.values(saved.table(), 3901))
          .contains(256)
          .isEqualTo(Naive.values(Naive.rules("0.67"), 3901));
    }
  }
}
