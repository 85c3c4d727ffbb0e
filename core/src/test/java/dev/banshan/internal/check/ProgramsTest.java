package dev.banshan.internal.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.banshan.internal.emit.Format;
import dev.banshan.internal.emit.Print;
import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.io.Numerals;
import dev.banshan.internal.judge.Judge;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.question.Games;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Language;
import dev.banshan.internal.work.Budget;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The mistakes that people make in these problems are caught, and right programs pass. */
class ProgramsTest {
  private static final String WYTHOFF =
      "for a, b in zip(it, it):\n a, b = min(a, b), max(a, b); d = b - a\n %s";
  private static final String EUCLID =
      "for a, b in zip(it, it):\n if a == 0: break\n a, b, w = max(a, b), min(a, b), 1\n %s\n print('Stan wins' if w else 'Ollie wins')";
  private static final String FIBONACCI =
      "f = [1, 2]\nfor _ in range(%d): f.append(int32(f[-1] + f[-2]))\nfor n in it:\n if n: print('Second win' if n in f else '%s')";
  private static final String TRIANGLES =
      "n, *t = it\nsides = sum(abs(t[i] - t[i - 1 if i else 2]) in %s for i in range(3))\nprint('JMcat Win' if sides == 2 or n %% 2 == 0 else 'PZ Win')";

  @TempDir Path folder;
  private static String python = "";

  /** Asks for the interpreter itself, since a version manager's shim is slow to start. */
  @BeforeAll
  static void findPython() {
    Execution run =
        Execution.of(
            "python3 -c 'import sys; print(sys.executable)'",
            "",
            Duration.ofMinutes(1),
            10_000,
            Budget.unlimited());
    assumeTrue(run.status() == 0, "python3 is not installed, so no program is checked");
    python = run.output().strip();
  }

  private String command(String body) throws IOException {
    String start =
        "import sys, math\ntext = sys.stdin.read()\nit = map(int, text.split())\nint32 = lambda n: (n + 2**31) % 2**32 - 2**31\n";
    return "'%s' -S '%s'"
        .formatted(python, Files.writeString(folder.resolve("my program.py"), start + body + "\n"));
  }

  private static Check check(String game, @Nullable String most) {
    return new Check(
        Games.named(game), Map.of(), false, Optional.ofNullable(most).map(Numerals::parse));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "print('win' if next(it) % 3 else 'loss') | true",
        "for n in it: print('Alice' if n % 3 else 'Bob') | true",
        "for _ in range(next(it)): print('win' if next(it) % 3 else 'loss') | true",
        "for n in it: print('win' if n % 4 else 'loss') | false",
        "for n in it: print('oops' if n == 99 else 'win' if n % 3 else 'loss') | false"
      })
  void pointsToTheFormatFlagsOnlyWhereTheFormatIsInDoubt(String body, boolean advised)
      throws IOException {
    Result result =
        check("subtract:1,2", "200")
            .program(command(body), Format.PLAIN, StatementBounds.NONE, Budget.unlimited());
    assertThat(result.standing()).isEqualTo(Result.Standing.REFUTED);
    assertThat(result.explanation().toString().contains("--tests")).isEqualTo(advised);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "g(n, q)\\n start(x) = (x % 10, 0)\\n -> (n-1, q)\\n -> (n-2, q) | true | for x in it: print('win' if abs(x) % 10 % 3 else 'loss') | [-1]",
        "g(n; k)\\n -> (n-1) if k >= 0 | false | for n, k in zip(it, it): print('win' if n % 2 else 'loss') | [1, -1]"
      })
  void triesNegativeNumbersWhereTheRulesAdmitThem(
      String rules, boolean opening, String body, String at) throws IOException {
    Check check =
        new Check(
            RuleGame.parse("g.game", "game " + rules.replace("\\n", "\n")),
            Map.of(),
            false,
            Optional.of(Numerals.parse("40")));
    Format format = new Format(false, false, opening, "win", "loss");
    Result result = check.program(command(body), format, StatementBounds.NONE, Budget.unlimited());
    assertThat(result.at().values()).hasToString(at);
    assertThat(result.text(Language.ENGLISH)).contains("--no-negatives");
    assertThat(
            check
                .program(
                    command(body),
                    format,
                    StatementBounds.NONE.withoutNegatives(),
                    Budget.unlimited())
                .standing())
        .isEqualTo(Result.Standing.CHECKED);
  }

  static Stream<Arguments> traps() {
    return Stream.of(
        Arguments.of(
            "hdu1846",
            "next(it)\nfor n, m in zip(it, it): print('First' if n % (m + 1) else 'second')",
            "[1, 1]"),
        Arguments.of(
            "poj1067",
            WYTHOFF.formatted("print(int(a != int(d * (1 + math.sqrt(5)) / 2)))"),
            "[165580140, 267914295]"),
        Arguments.of(
            "poj1067",
            WYTHOFF.formatted(
                "if b == 0: break\n print(int(a != (d + math.isqrt(5 * d * d)) // 2))"),
            "[0, 0]"),
        Arguments.of(
            "51nod1185",
            "next(it)\n"
                + WYTHOFF.formatted("print('AB'[a == d * 1618033988749894848204586834 // 10**27])"),
            "[72723460248140, 117669030460993]"),
        Arguments.of(
            "51nod1185",
            "next(it)\n"
                + WYTHOFF.formatted("print('AB'[a == (d + math.isqrt(5 * d * d % 2**64)) // 2])"),
            ""),
        Arguments.of(
            "hdu2177",
            WYTHOFF.formatted("if b: print(int(a != (d + math.isqrt(5 * d * d)) // 2))"),
            "[0, 1]"),
        Arguments.of("hdu2516", FIBONACCI.formatted(50, "First win"), "[512559680]"),
        Arguments.of("hdu2516", FIBONACCI.formatted(43, "First wins"), "[4]"),
        Arguments.of("vijos1152", TRIANGLES.formatted("[1]"), ""),
        Arguments.of(
            "vijos1196",
            "for a, b in zip(it, it): print('Shadow' if a % 5 in (1, 2, 3) and b % 5 in (2, 3) else 'Matrix67')",
            "[1, 2]"),
        Arguments.of(
            "poj2348",
            EUCLID.formatted(
                "while a // b == 1 and a - b: a, b, w = b, a - b, 1 - w\n w = w and a != b"),
            "[1, 1]"),
        Arguments.of(
            "poj2348",
            EUCLID.formatted(
                "while a % b and a < 2 * b == int32(2 * b): a, b, w = b, a - b, 1 - w"),
            ""),
        Arguments.of("vijos1281", "for _ in range(next(it)): print('wind')", ""));
  }

  @ParameterizedTest
  @MethodSource("traps")
  void catchesAKnownTrap(String name, String body, String smallest) throws IOException {
    Judge judge = Judge.named(name);
    String command = command(body);
    Result result = check(judge.game().id(), null).program(command, judge, Budget.unlimited());
    assertThat(result.standing())
        .as(result.text(Language.ENGLISH))
        .isEqualTo(Result.Standing.REFUTED);
    assertThat(result.at().values().toString()).contains(smallest);

    StringWriter right = new StringWriter();
    judge.answer(
        new ByteArrayInputStream(result.input().getBytes(StandardCharsets.UTF_8)),
        right,
        Budget.unlimited());
    assertThat(
            Execution.of(
                    command, result.input(), Duration.ofMinutes(1), 1 << 20, Budget.unlimited())
                .output())
        .isNotEqualTo(right.toString());
  }

  @Test
  void triesTheLongestLinesThatAJudgeAllows() throws IOException {
    String command =
        command(
            "for line in text.splitlines(): print('Shadow' if all(n[-1] in '2378' for n in line[:20000].split()) else 'Matrix67')");
    Result result = check("candy", null).program(command, Judge.VIJOS1196, Budget.unlimited());
    assertThat(result.input().lines().findFirst().orElseThrow()).hasSize(20_001);
  }

  @Test
  void passesRightPrograms() throws IOException {
    String exact =
        command(
            WYTHOFF.formatted("print('loss' if a == (d + math.isqrt(5 * d * d)) // 2 else 'win')"));
    Result result =
        check("wythoff", null)
            .program(exact, Format.PLAIN, StatementBounds.NONE, Budget.unlimited());
    assertThat(result.standing()).isEqualTo(Result.Standing.CHECKED);
    assertThat(result.text(Language.ENGLISH)).contains("1000000000000000000000000000000");
    assertThat(
            check("fibonacci", null)
                .program(
                    command(FIBONACCI.formatted(43, "First win")),
                    Judge.HDU2516,
                    Budget.unlimited())
                .standing())
        .isEqualTo(Result.Standing.CHECKED);
  }

  @Test
  void findsTheBoundaryOfARuleFileFromItsPattern() throws IOException {
    Ruleset rules =
        RuleGame.parse(
            "w.game",
            "game w(a, b)\n -> (a-i, b) for i in 1..a\n -> (a, b-i) for i in 1..b\n -> (a-i, b-i) for i in 1..a");
    String doubles =
        command(
            WYTHOFF.formatted("print('loss' if a == int(d * (1 + math.sqrt(5)) / 2) else 'win')"));
    Result result =
        new Check(rules, Map.of(), false, Optional.of(BigInteger.TEN.pow(9)))
            .program(doubles, Format.PLAIN, StatementBounds.NONE, Budget.unlimited());
    assertThat(result.at().values()).containsExactly(Value.of(165580140), Value.of(267914295));
  }

  @Test
  void goesDownToTheFirstOverflow() throws IOException {
    Check check = new Check(Games.named("bash"), Map.of("k", Value.of(4)), false, Optional.empty());
    Result result =
        check.program(
            command("for n in it: print('win' if n % 2**32 % 5 else 'loss')"),
            Format.PLAIN,
            StatementBounds.NONE,
            Budget.unlimited());
    assertThat(result.at()).isEqualTo(Map.of("n", Value.of(1L << 32)));
  }

  @Test
  void namesTheTestThatCrashesAProgramWhichBuffers() throws IOException {
    String body =
        "print('\\n'.join('win' if n % (k + 1) + 0 // (n - 37) else 'loss' for n, k in zip(it, it)))";
    Result result =
        check("bash", null)
            .program(command(body), Format.PLAIN, StatementBounds.NONE, Budget.unlimited());
    assertThat(result.input()).isEqualTo("37 1\n");
    assertThat(result.text(Language.ENGLISH)).contains("exit status 1", "ZeroDivisionError");
  }

  @Test
  void keepsTheTestsThatAFaultNeeds() throws IOException {
    Result result =
        check("bash", null)
            .program(
                command("print('win' if next(it) % (next(it) + 1) else 'loss')"),
                Format.PLAIN,
                StatementBounds.NONE,
                Budget.unlimited());
    assertThat(result.input().lines()).hasSize(2);
    assertThat(result.text(Language.ENGLISH)).contains("no answer");
  }

  @Test
  void readsListsAndTheUsersOwnFormat() throws IOException {
    String nim =
        "'%s' -S -c 'import sys\nfor line in list(sys.stdin)[1:]: print(\"No\" if sum(map(int, line.split()[1:])) %% 2 == 0 else \"Yes\")'"
            .formatted(python);
    assertThat(
            check("nim", null)
                .program(
                    nim,
                    new Format(true, false, false, "Yes", "No"),
                    StatementBounds.NONE,
                    Budget.unlimited())
                .input())
        .isEqualTo("1\n1 2\n");
  }

  @Test
  void aHangIsReportedWithItsInputAndItsProcessesAreEnded() throws Exception {
    Path pids = folder.resolve("pids");
    String script =
        "while read n k; do if [ $n = 3 ]; then (sleep 600 & echo $! >>'%s'); sleep 600; fi; [ $((n %% (k + 1))) = 0 ] && echo loss || echo win; done"
            .formatted(pids);
    Result result =
        check("bash", "3").program(script, Format.PLAIN, StatementBounds.NONE, Budget.unlimited());
    assertThat(result.input()).isEqualTo("3 1\n");
    assertThat(result.text(Language.ENGLISH)).contains("had not ended");
    for (String pid : Files.readAllLines(pids)) {
      // An orphan that has been killed has no command, even while nobody has reaped it.
      assertThat(ProcessHandle.of(Long.parseLong(pid)).flatMap(process -> process.info().command()))
          .isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "yes#megabyte",
        "echo what#printed 'what'",
        "echo loss; echo more#after its last answer",
        "kill -SEGV $$#segmentation fault",
        "true#no answer"
      },
      quoteCharacter = '"')
  void reportsNonsense(String command, String said) {
    Result result =
        check("wythoff", null)
            .program(command, Format.PLAIN, StatementBounds.NONE, Budget.unlimited());
    assertThat(result.input()).isEqualTo("0 0\n");
    assertThat(result.explanation().toString()).contains(said);
  }

  @Test
  void refusesWhatCannotBeChecked() {
    assertThatThrownBy(
            () ->
                check("wythoff", null)
                    .program(
                        "./no-such-program",
                        Format.PLAIN,
                        StatementBounds.NONE,
                        Budget.unlimited()))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("no-such-program");
    assertThatThrownBy(
            () -> check("euclid", null).program("true", Judge.POJ1067, Budget.unlimited()))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("another game");
    assertThatThrownBy(
            () ->
                check("candy", "0")
                    .program("true", Format.PLAIN, StatementBounds.NONE, Budget.unlimited()))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("no position");
  }

  @Test
  void aProgramThatReadsOneTestInAJudgesFormatPasses() throws IOException {
    Format format = new Format(false, false, false, "win", "loss", "k n", Print.GRUNDY);
    StatementBounds bounds =
        new StatementBounds(
            BigInteger.TWO,
            null,
            List.of(),
            List.of(),
            List.of(),
            List.of("k < n"),
            true,
            null,
            null);
    String right = command("k, n = it\nassert 2 <= k < n <= 7\nprint(n % (k + 1))");
    assertThat(check("bash", "7").program(right, format, bounds, Budget.unlimited()).standing())
        .isEqualTo(Result.Standing.CHECKED);
    assertThat(
            check("bash", "7")
                .program(
                    command("k, n = it\nprint(min(1, n % (k + 1)))"),
                    format,
                    bounds,
                    Budget.unlimited())
                .input())
        .isEqualTo("2 5\n");
  }

  @Test
  void aWrongMoveIsAFault() throws IOException {
    Format format = new Format(false, false, false, "win", "loss", null, Print.MOVE);
    String body = "for n, k in zip(it, it): print('win\\n%%d' %% (%s) if n %% (k + 1) else 'loss')";
    assertThat(
            check("bash", "30")
                .program(
                    command(body.formatted("n - n % (k + 1)")),
                    format,
                    StatementBounds.NONE,
                    Budget.unlimited())
                .standing())
        .isEqualTo(Result.Standing.CHECKED);
    assertThat(
            check("bash", "30")
                .program(
                    command(body.formatted("n - 1")),
                    format,
                    StatementBounds.NONE,
                    Budget.unlimited())
                .input())
        .isEqualTo("2 2\n");
  }

  @Test
  void aLetteredCounterexampleIsShownAsItsWord() throws IOException {
    Ruleset rules = RuleGame.parse("g.game", "game g(s[])\n letters \".x\"\n -> (s[1:]) if s");
    Format format = new Format(false, false, false, "win", "loss", "s:text", Print.OUTCOME);
    Result result =
        new Check(rules, Map.of(), false, Optional.empty())
            .program(
                command("print('win' if len(text.strip()) % 2 or 'x.' in text else 'loss')"),
                format,
                StatementBounds.NONE,
                Budget.unlimited());
    assertThat(result.text(Language.ENGLISH)).startsWith("Refuted at s = x..\n");
  }
}
