package dev.banshan.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutputsTest {
  private static final String RULES = "# digraph <svg \ngame take(n)\n-> (n-1)\n-> (n-2)\n";

  @TempDir private Path folder;

  @ParameterizedTest
  @CsvSource({
    "discover mountains --certificate, a",
    "discover mountains --smtlib, a",
    "discover mountains --graph, a",
    "solve bash 5 2 --graph, a",
    "table kayles 0..9 --plot, a.svg",
    "table kayles 0..9 --checkpoint, a"
  })
  void aFileOfAnotherKindIsLeftAlone(String command, String name) throws IOException {
    Path mine = Files.writeString(folder.resolve(name), RULES);
    Run run = Run.of(command + " " + mine);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(mine.toString());
    assertThat(mine).hasContent(RULES);
  }

  @ParameterizedTest
  @CsvSource({
    "discover mountains --certificate, a",
    "discover mountains --smtlib, a",
    "solve bash 5 2 --graph, a",
    "table kayles 0..9 --plot, a.svg",
    "table kayles 0..9 --plot, a.png",
    "table kayles 0..9 --checkpoint, a"
  })
  void aFileOfItsOwnKindIsReplaced(String command, String name) {
    Path file = folder.resolve(name);
    assertThat(Run.of(command + " " + file).status()).isZero();
    assertThat(file).isNotEmptyFile();
    assertThat(Run.of(command + " " + file).status()).isZero();
  }

  @Test
  void twoOutputsNeverShareAPath() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("link"), folder);
    Run run =
        Run.of(
            "discover mountains --certificate "
                + folder.resolve("a")
                + " --smtlib "
                + link.resolve("a"));
    assertThat(run.err()).contains("--certificate and --smtlib name the same file");
    assertThat(folder.resolve("a")).doesNotExist();
  }

  @Test
  void aBFileIsAnUnbrokenSequenceOfIntegers() throws IOException {
    assertThat(Run.of("table bash 0..2 2 --misere --format bfile").out())
        .endsWith("\n0 1\n1 0\n2 1\n");
    Path holes =
        Files.writeString(
            folder.resolve("holes.game"), "game g(n)\nwhere n >= 1 and n != 3\n-> (n-1)");
    Run gap = Run.of("table " + holes + " 0..5 --format bfile");
    assertThat(gap.out()).isEqualTo("1 0\n2 1\n");
    assertThat(gap.err()).contains("ends before 3");
    assertThat(Run.of("table " + holes + " 0..3 --format bfile").status()).isZero();
    Path cycle =
        Files.writeString(
            folder.resolve("cycle.game"), "game g(n)\n-> (n-1) if n != 2\n-> (n) if n == 2");
    Run drawn = Run.of("table " + cycle + " 0..5 --format bfile");
    assertThat(drawn.out()).isEqualTo("0 0\n1 1\n");
    assertThat(drawn.status()).isEqualTo(2);
  }
}
