package dev.banshan.internal.emit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Expression;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.discovery.Discoverer;
import dev.banshan.internal.discovery.Finding;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.IntegerTheory;
import dev.banshan.internal.work.Budget;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;

/** Compiles and runs emitted programs as an old judge would, with no warning allowed. */
final class Programs {
  private Programs() {}

  /** The lines that a program prints. Skips the test if its language is not installed. */
  static List<String> run(ProgramLanguage language, String source, String input, Path folder)
      throws IOException, InterruptedException {
    return execute(build(language, source, folder), input, folder, source, 0).lines().toList();
  }

  /** The command that runs a program. */
  static List<String> build(ProgramLanguage language, String source, Path folder)
      throws IOException, InterruptedException {
    Path file =
        folder.resolve(
            switch (language) {
              case JAVA -> "Main.java";
              case CPP -> "main.cpp";
              case PYTHON -> "main.py";
            });
    Files.writeString(file, source);
    return switch (language) {
      case PYTHON -> List.of("python3", "-X", "utf8", "-W", "error", file.toString());
      case JAVA -> {
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        int status =
            ToolProvider.getSystemJavaCompiler()
                .run(
                    null,
                    said,
                    said,
                    "--release",
                    "8",
                    "-encoding",
                    "US-ASCII",
                    "-proc:none",
                    "-cp",
                    folder.toString(),
                    "-Xlint:all,-options",
                    "-Werror",
                    file.toString());
        assertThat(status).as("%s%n%s", said, brief(source)).isZero();
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        yield List.of(
            java, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", folder.toString(), "Main");
      }
      case CPP -> {
        String binary = folder.resolve("main").toString();
        execute(
            List.of("g++", "-std=c++11", "-ftrapv", "-Werror", "-o", binary, file.toString()),
            "",
            folder,
            source,
            0);
        yield List.of(binary);
      }
    };
  }

  /** What a command prints on both streams. It must end with the given status. */
  static String execute(List<String> command, String input, Path folder, String source, int status)
      throws IOException, InterruptedException {
    Path out = folder.resolve("out");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .redirectInput(Files.writeString(folder.resolve("in"), input).toFile())
            .redirectOutput(out.toFile())
            .redirectErrorStream(true);
    Process process;
    try {
      process = builder.start();
    } catch (IOException absent) {
      return abort(command.get(0) + " is not installed, so its programs are not tested");
    }
    boolean ended = process.waitFor(2, TimeUnit.MINUTES);
    process.destroyForcibly();
    String said = Files.readString(out);
    assertThat(ended && process.exitValue() == status)
        .as("%s%n%s", brief(said), brief(source))
        .isTrue();
    return said;
  }

  private static String brief(String text) {
    return text.substring(0, Math.min(text.length(), 5_000));
  }

  static Subject subject(String rules) {
    return Discoverer.subject(
        RuleGame.parse("test.game", rules), Map.of(), false, Budget.unlimited());
  }

  static Finding formula(Subject subject, IntegerTheory<?> theory, String formula) {
    return checked(subject, new Claim(theory, Expression.parse(subject, theory, formula)));
  }

  static Finding checked(Subject subject, Claim claim) {
    return new Finding(subject, claim, null, List.of(Text.plain("It is a test.")));
  }

  static String line(List<BigInteger> numbers) {
    return numbers.stream().map(BigInteger::toString).collect(Collectors.joining(" ", "", "\n"));
  }
}
