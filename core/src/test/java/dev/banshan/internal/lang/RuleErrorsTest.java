package dev.banshan.internal.lang;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.banshan.internal.answer.Goal;
import dev.banshan.internal.answer.Verdict;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.io.Encoding;
import dev.banshan.internal.lang.syntax.Printer;
import dev.banshan.internal.lang.syntax.RuleError;
import dev.banshan.internal.lang.syntax.RuleFile;
import dev.banshan.internal.text.Language;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RuleErrorsTest {
  private static RuleError mistake(Runnable work) {
    return assertThrows(RuleError.class, work::run);
  }

  private static void allMoves(RuleGame game, long n, Budget budget) {
    game.moves(Position.of(game, n), budget).forEachRemaining(move -> {});
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          -> (stone-1)                  | 5  | did you mean 'stones'?
          -> (stones ^ 1)               | 12 | xor
          -> (stones-1, 2)              | 4  | has 1 value, but here it has 2
          -> (stones-1                  | 4  | never closed
          -> (stones-1]                 | 13 | expected ')'
          -> stones-1                   | 4  | round brackets
          -> (S)                        | 5  | expected a number here, but this is a list
          -> (stones[0])                | 5  | expected a list
          -> (k) for k in 3             | 17 | expected a list
          -> (isqr(stones))             | 5  | did you mean 'isqrt'?
          -> (powers(stones))           | 5  | takes 2 arguments, not 1
          -> (2stones)                  | 5  | did you mean '2*stones'?
          -> (stones / 1.5)             | 15 | whole
          -> (0) if stones = 1          | 18 | write ==
          -> (0) if stones mod 2 == 0   | 18 | written %
          -> (0) gain 1                 | 13 | 'score'
          were stones > 0               | 1  | did you mean 'where'?
          let f(x) = f(x)               | 12 | calls itself
          let f(x) = y                  | 12 | unknown name 'y'
          start(S) = (1)                | 7  | used twice
          start(m) = (stones)           | 13 | unknown name
          // take one                   | 1  | begins with #
          misere                        | 1  | end of the first line
          k = 3                         | 1  | let k =
          for k in 1..3                 | 1  | clauses follow a target
          -> (0) or (1)                 | 8  | line of its own
          -> (stones-1)/2               | 14 | inside the brackets
          -> (k) for k in S where k > 0 | 19 | follows 'if'
          -> (0) if S else (1)          | 13 | the other case
          -> (i) for i, j in S          | 13 | one variable
          -> (sum({k for k in 1..n}))   | 9  | square brackets
          -> (k) for k in [1, 1,000]    | 21 | one number or several
          -> (k) for k in [1,200, 3]    | 18 | one number or several
          -> (min(n,1,000))             | 11 | one number or several
          -> (k) if k > 0 for k in S    | 11 | loops on its left
          -> (k) for k in stones        | 17 | 1..stones
          -> (k) for k in primes        | 17 | primes(...)
          -> (k) for k in range(1,9,2)  | 17 | no step
          -> (pow(2, stones))           | 5  | a ** b
          -> (S.size())                 | 6  | len(a)
          start(m[][][][][]) = (1)      | 7  | at most 4 deep
          -> (parent(S, 1))             | 5  | p[v]
          -> (coutn(S))                 | 5  | did you mean 'count'?
          -> (k) let k in S             | 14 | expected '='
          -> (k) for k in subsets(S)    | 5  | but this is a list
          letters .xo                   | 9  | in quotes
          letters 'xo                   | 9  | in quotes
          letters ''                    | 9  | in quotes
          letters 'xox'                 | 12 | 'x' comes twice
          letters 'x o'                 | 11 | cannot be a space
          letters 'xo' for stones       | 18 | 'stones' is not a list
          game h(n)                     | 1  | only one game
          """)
  void pointsAtTheMistakeBeforeRunning(String line, int column, String words) {
    RuleError error = mistake(() -> Examples.game("game g(stones; S[])", line, "-> (0)"));
    assertThat(error.reason().toString()).contains(words);
    assertThat(List.of(error.line(), error.column())).containsExactly(2, column);
  }

  @Test
  void showsTheLineWithACaretUnderWideCharacters() {
    assertThat(mistake(() -> Examples.game("game g(石子)", "\t-> （石子 - x）")).getMessage())
        .isEqualTo(
            """
            test.game:2:11: unknown name 'x'; the names here are 石子
               -> （石子 - x）
                           ^""");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          -> (min())    | 'min' takes 1 or more arguments, not 0 | “min”需要 1 个或更多参数，而不是 0 个
          -> ([[1]])    | expected a number here, but this is a list of lists of numbers | 这里应当是数，实际却是数的列表的列表
          -> ([[]])     | expected a number here, but this is a list of lists | 这里应当是数，实际却是列表的列表
          -> (len(1))   | expected a list here, but this is a number | 这里应当是列表，实际却是数
          -> (n) for k  | expected 'in', but found the end of the line | 应当是“in”，却遇到了行尾
          -> (1/(n-5))  | division by zero, at n = 5 | 除数为零，此时 n = 5
          """)
  void explainsInBothLanguages(String line, String english, String chinese) {
    RuleError error =
        mistake(() -> allMoves(Examples.game("game g(n)", line), 5, Budget.unlimited()));
    assertThat(error.reason().show(Language.ENGLISH)).isEqualTo(english);
    assertThat(error.reason().show(Language.CHINESE)).isEqualTo(chinese);
  }

  @Test
  void aParameterWrittenAsStateIsPointedOut() {
    assertThat(mistake(() -> Examples.game("game g(n, k)", "-> (n-k)")).reason().toString())
        .contains("after a ';'");
  }

  @Test
  void aScoringGameNeitherSplitsNorEndsOutright() {
    assertThat(mistake(() -> Examples.game("game g(n) score", "-> (1) + (1)")).reason().toString())
        .contains("split");
    assertThat(mistake(() -> Examples.game("game g(n) score", "win if n == 0")).reason().toString())
        .contains("totals");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          n / (n-n)          | division by zero, at n = 5
          [1, 2][n]          | index 5 is outside a list of length 2
          2 ** -n            | negative exponent
          isqrt(-n)          | negative number -5
          min([n][1:])       | empty list
          len(powers(1, n))  | at least 2
          """)
  void aMistakeWhileRunningNamesItsLineCompiledOrNot(String value, String words) {
    RuleGame game = Examples.game("game g(n)", "", "-> (" + value + ")");
    assertThat(new Mover(game, List.of(), 0).compile()).isTrue();
    RuleError error = mistake(() -> Examples.verdict(Position.of(game, 5), Goal.GRUNDY));
    assertThat(error.reason().toString()).contains(words);
    assertThat(error.line()).isEqualTo(3);
  }

  @Test
  void readsFilesAsPeopleSaveThem() {
    RuleFile clean = Examples.game("game take(n)", "-> (n-i) for i in 1..3 if i <= n").tree();
    String typed =
        "# 巴什\r\n\r\ngame　take（n）：\r\n\t→ （n － i）\r\n\t\tfor i in １。。3 if i ≤ n  ＃ 取\r\n";
    for (String charset : List.of("UTF-8", "UTF-16", "GBK")) {
      String text = Encoding.named(charset).decode(typed.getBytes(Charset.forName(charset)));
      assertThat(RuleGame.parse("f", text).tree()).isEqualTo(clean);
    }
    assertThat(RuleGame.parse("f", "\uFEFF" + typed.replace("\n", "")).tree()).isEqualTo(clean);
  }

  @Test
  void aCommentInAnyEncodingEndsWithItsLine() {
    RuleFile clean = Examples.game("game take(n)", "-> (n-1)", "-> (n-2)").tree();
    for (String charset : List.of("ISO-8859-1", "windows-1251", "Shift_JIS", "Big5", "GBK")) {
      for (String end : List.of("\n", "\u000B")) {
        String typed = "game take(n)\n-> (n-1) # nº ход ｲｼｦ 取1" + end + "-> (n-2)\n";
        String text = Encoding.DEFAULT.decode(typed.getBytes(Charset.forName(charset)));
        assertThat(RuleGame.parse("f", text).tree()).isEqualTo(clean);
      }
    }
    String stray = Encoding.DEFAULT.decode("game 石子(n)".getBytes(Charset.forName("GBK")));
    assertThat(mistake(() -> RuleGame.parse("f", stray)).reason().toString())
        .contains("--encoding");
  }

  @Test
  void readsRulesAsPeoplePasteThem() {
    RuleFile clean =
        Examples.game("game take(n)", "where n < 999", "-> (n-k) for k in [1,200]").tree();
    for (String typed :
        List.of(
            "```game\nGame take(n)\nWhere n < 999\n⟶ (n‑k)\nFor k in {1, 200}\n```\n",
            "game take(n) # one\u2028where n < 999 # two\u2029—> (n–k) for k in {1,200}",
            "`game take(n)`\n`where n < 999`\n`--> (n-k) for k in [1, 200]`")) {
      assertThat(RuleGame.parse("f", typed).tree()).isEqualTo(clean);
    }
  }

  @Test
  void theDeepestRulesFitASmallStack() throws InterruptedException {
    String deep = "n" + " xor n".repeat(480);
    String nested = "min([".repeat(45) + "n" + "])".repeat(45);
    List<Verdict> verdicts = new ArrayList<>();
    Runnable work =
        () -> {
          RuleGame game =
              Examples.game("game g(n)", "-> (n-i) for i in 1..(" + deep + ") if " + nested);
          game.heapRules(List.of(), Budget.unlimited());
          RuleGame printed = RuleGame.parse("printed", Printer.print(game.tree()));
          new Mover(printed, List.of(), 0).compile();
          verdicts.add(Examples.verdict(Position.of(printed, 4), Goal.GRUNDY));
        };
    Thread thread = new Thread(null, work, "small stack", 1 << 20);
    thread.start();
    thread.join();
    assertThat(verdicts).extracting(Verdict::grundy).containsExactly(BigInteger.valueOf(4));
  }

  @Test
  void refusesTextPastTheLimits() {
    String doubling =
        IntStream.range(0, 40)
            .mapToObj(i -> "let f%d(x) = f%d(x) + f%d(x)\n".formatted(i + 1, i, i))
            .collect(Collectors.joining("", "let f0(x) = x\n", ""));
    Map.of(
            "-> " + "(".repeat(50_000),
            "nest",
            "-> (" + "-".repeat(50_000) + "n)",
            "deep",
            "-> (n" + "+n".repeat(50_000) + ")",
            "deep",
            "-> (n" + "**n".repeat(50_000) + ")",
            "deep",
            "-> (n)" + " for i in 1..n".repeat(5_000),
            "clauses",
            "-> (" + "9".repeat(20_000) + ")",
            "digits",
            "#".repeat(1_000_001),
            "characters",
            doubling,
            "too long")
        .forEach(
            (line, words) ->
                assertThat(mistake(() -> Examples.game("game g(n)", line)).getMessage())
                    .contains(words)
                    .hasSizeLessThan(400));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2 ** 2 ** 2 ** n",
        "len([i for i in 0..10**12])",
        "len(0..10**12)",
        "len(primes(10**12))",
        "len(fibs(10**100000))",
        "len([[i for i in 0..10**4] for j in 0..10**6])",
        "len([i for i in 0..10**12 if i % 2 == 3])",
        "len(factors((2**127 - 1) * (2**521 - 1)))",
        "is_prime(2**44497 - 1)",
        "gcd(3**200000 + 1, 5**140000 + 2)"
      })
  void oneExpressionKeepsToTheBudget(String value) {
    RuleGame game = Examples.game("game g(n)", "-> (n-1) if " + value + " > 0");
    Budget budget = Budget.ofSteps(Budget.SECOND / 10).withMemory(8 << 20);
    assertThatThrownBy(() -> allMoves(game, 50, budget)).isInstanceOf(OutOfBudget.class);
  }

  @ParameterizedTest
  @ValueSource(strings = {"let k = 2*i", "let k = 2*i\n if k > 2", "let k = 2\n for j in 1..k"})
  void aLetThatBeginsALineIsNoClause(String lines) {
    RuleError error = mistake(() -> Examples.game("game g(n)", "-> (n-k) for i in 1..3", lines));
    assertThat(error.reason().toString()).contains("a 'let' that begins a line is a helper");
    assertThat(error.line()).isEqualTo(3);
  }

  @Test
  void aLongConditionOnAListIsNamedByItsLine() {
    RuleGame game =
        Examples.game(
            "game g(a[])",
            "where all(entry > 1000000 and entry < 1000000000000000 for entry in a)");
    assertThat(
            game.objection(Examples.at(game, "[1]"), Budget.unlimited()).orElseThrow().toString())
        .contains("line 2");
  }

  @Test
  void aPositionThatIsNoTreeIsRefusedWithThePlace() {
    RuleGame game = Examples.game("game g(p[])", "where is_tree(p)");
    assertThat(
            game.objection(Examples.at(game, "[0, 0, 7]"), Budget.unlimited())
                .orElseThrow()
                .toString())
        .contains("is_tree(p), but the parent of vertex 2 is 7");
  }
}
