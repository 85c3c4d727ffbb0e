package dev.banshan.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.cli.console.Exit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerifyCommandTest {
  /** As the first release wrote it, with no fields for the setting. */
  private static final String OLD =
      """
      {"format": "banshan-certificate", "version": "1", "about": "bash k=3 --misere",
       "variables": ["n"], "kind": "losing", "type": "formula", "pattern": "n % 4 == 1",
       "prover": "automata", "hints": {}}
      """;

  private static Path discovered(String words, Path folder) {
    Path file = folder.resolve("saved.proof");
    assertThat(Run.of("discover " + words + " --time 200 --certificate " + file).status()).isZero();
    return file;
  }

  @Test
  void theSettingIsReadFromTheFile(@TempDir Path folder) {
    Path file = discovered("bash k=3 --misere", folder);
    for (String flags : new String[] {"", " k=3", " --misere", " k=1+2 --misere"}) {
      Run run = Run.of("verify bash " + file + flags);
      assertThat(run.status()).isZero();
      assertThat(run.out()).startsWith("The certificate holds for bash k=3 --misere\n");
    }
    assertThat(Run.of("verify bash " + file + " --json").out())
        .contains("holds for bash k=3 --misere: lost exactly when n % 4 == 1.");
    assertThat(Run.of("verify mountains " + file).out())
        .startsWith("The certificate holds for mountains k=3\n");
  }

  @Test
  void aListParameterIsReadFromTheFile(@TempDir Path folder) {
    assertThat(Run.of("verify s_nim " + discovered("s_nim S=[1,3,100]", folder)).out())
        .startsWith("The certificate holds for s_nim S=[1,3,100]\n");
  }

  @ParameterizedTest
  @CsvSource({"k=4", "--misere"})
  void aFlagThatConflictsWithTheFileIsAnError(String flag, @TempDir Path folder) {
    Run run = Run.of("verify bash " + discovered("bash k=3", folder) + " " + flag);
    assertThat(run.status()).isEqualTo(Exit.BAD_INPUT);
    assertThat(run.err()).contains("was made for bash k=3; leave out " + flag);
  }

  @ParameterizedTest
  @CsvSource({"'', give k=3 --misere", "' k=3', give --misere", "' k=4 --misere', give k=3"})
  void aFileWithoutASettingNamesWhatToGive(String flags, String advice, @TempDir Path folder)
      throws IOException {
    Path file = Files.writeString(folder.resolve("old.proof"), OLD);
    Run run = Run.of("verify bash " + file + flags);
    assertThat(run.status()).isEqualTo(Exit.BAD_INPUT);
    assertThat(run.err().strip()).endsWith("was made for bash k=3 --misere; " + advice);
    assertThat(Run.of("verify bash " + file + " k=3 --misere").status()).isZero();
  }

  @Test
  void aFalseClaimInItsOwnSettingFails(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("false.proof"), OLD.replace("== 1", "== 2"));
    Run run = Run.of("verify bash " + file + " k=3 --misere");
    assertThat(run.status()).isEqualTo(Exit.REFUTED);
    assertThat(run.out()).startsWith("The certificate fails for bash k=3 --misere: at ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "misere": "perhaps", "parameters": {}       | misere must be true or false
          "misere": true, "parameters": ["k"]         | parameters must give each name one string
          "misere": true, "parameters": {"k": "many"} | its value of k cannot be used
          "misere": true, "parameters": {"k": "0"}    | k >= 1
          """)
  void aDamagedSettingIsAnError(String fields, String cause, @TempDir Path folder)
      throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("bad.proof"), OLD.replace("\"kind\"", fields + ", \"kind\""));
    Run run = Run.of("verify bash " + file);
    assertThat(run.status()).isEqualTo(Exit.BAD_INPUT);
    assertThat(run.err()).contains(cause);
  }

  @Test
  void misereEuclidIsProvedAndAgreesWithItsTheorem(@TempDir Path folder) {
    assertThat(Run.of("verify euclid " + discovered("euclid --misere", folder)).out())
        .startsWith("The certificate holds for euclid --misere\n");
    assertThat(Run.of("solve euclid 4 4 --misere").out()).contains("move loses");
  }
}
