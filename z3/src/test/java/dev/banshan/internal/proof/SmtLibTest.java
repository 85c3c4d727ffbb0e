package dev.banshan.internal.proof;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.discovery.Provers;
import dev.banshan.internal.work.Budget;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Exported proofs stand on their own, with whichever of these solvers is installed. */
class SmtLibTest {
  @ParameterizedTest
  @ValueSource(strings = {"z3", "cvc5"})
  void anotherSolverConfirmsEveryStep(String solver, @TempDir Path folder)
      throws IOException, InterruptedException {
    assumeTrue(
        Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
            .anyMatch(dir -> Files.isExecutable(Path.of(dir, solver))),
        solver + " is not installed");
    for (Fixtures.Known known : Fixtures.KNOWN.subList(0, 5)) {
      Subject subject = Fixtures.subject(known.rules());
      Claim claim = Fixtures.claim(subject, known.theory(), known.formula());
      String script =
          new Provers().smtLib(subject, claim, Map.of(), Budget.unlimited()).orElseThrow();
      Path file = Files.writeString(folder.resolve("proof.smt2"), script);
      Path said = folder.resolve("said");
      Process process =
          new ProcessBuilder(solver, file.toString())
              .redirectErrorStream(true)
              .redirectOutput(said.toFile())
              .start();
      boolean ended = process.waitFor(2, TimeUnit.MINUTES);
      process.destroyForcibly();
      assertThat(ended).as(known.rules()).isTrue();
      assertThat(Files.readAllLines(said))
          .as(known.rules())
          .hasSize((int) script.lines().filter("(check-sat)"::equals).count())
          .hasSizeGreaterThanOrEqualTo(3)
          .containsOnly("unsat");
    }
  }
}
