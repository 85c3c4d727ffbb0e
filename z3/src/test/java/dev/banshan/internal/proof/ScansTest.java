package dev.banshan.internal.proof;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.banshan.internal.claim.Pattern;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.family.scan.RowScan;
import dev.banshan.internal.family.scan.ScanFinder;
import dev.banshan.internal.game.State;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.proof.induction.Attempt;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.value.IntegerTheory;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScansTest {
  private static final String NATURAL = "all(x >= 0 for x in a)";
  private static final String SEQUENTIAL =
      "game g(a[]) | where all(x >= 1 for x in a) | -> (a[1:]) if len(a) > 0 | -> ([v] + a[1:]) if len(a) > 0 for v in 1..a[0]-1";

  private static Searched row(
      String rules, IntegerTheory<?> theory, String region, int least, int most) {
    boolean turn = rules.contains("turn");
    return new Searched(
        rules,
        theory,
        region,
        (random, length) -> {
          int top = least + 1 + random.nextInt(most - least);
          Value row = Searched.list(length, i -> random.nextInt(least, top + 1));
          return turn ? List.of(row, Value.of(random.nextInt(2))) : List.of(row);
        });
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        SEQUENTIAL + " # false # '' # 1 # 4",
        "game g(a[]) misere | -> (a[:-1]) if a | -> (put(a, -1, a[-1]-k)) if a for k in 1..a[-1]-1 # false # all(x >= 1 for x in a) # 1 # 4",
        "game g(a[]) | -> (a[1:]) if len(a) > 0 and a[0] == 0 | -> (put(a, 0, a[0]-1)) if len(a) > 0 and a[0] > 0 # true # "
            + NATURAL
            + " # 0 # 4",
        "game g(a[]) | -> (a[k:]) for k in 1..2 if k <= len(a) and a[k-1] == 1 # true # all(0 <= x <= 1 for x in a) # 0 # 1",
        "game g(a[]) | -> (a[:i] + [0, 1] + a[i+2:]) for i in 0..len(a)-2 if a[i:i+2] == [1, 0] # true # all(0 <= x <= 1 for x in a) # 0 # 1",
        "game g(a[]) | -> (remove(a, i)) for i in 1..len(a)-1 if a[i-1] == a[i] # true # all(0 <= x <= 2 for x in a) # 0 # 2",
        "game g(a[]) | -> (put(a, i, v)) for i in range(len(a)) if all(a[j] == 0 for j in 0..i-1) for v in 0..a[i]-1 # false # all(x >= 0 for x in a) # 0 # 3",
        "game g(a[]) | lose if 1 not in a | -> (a[:i]) for i in 0..len(a)-1 if sum(a[i:]) <= 2 # false # all(0 <= x <= 2 for x in a) # 0 # 2",
        "game g(a[], turn) | where turn <= 1 | -> (a[:i] + a[j:], 1-turn) for i in 0..len(a)-1 for j in i+1..len(a) if sum(a[i:j]) % 2 != turn # false # all(x >= 0 for x in a) # 0 # 3",
        "game g(a[], turn) | where turn <= 1 | -> (a[:-1], 1-turn) if len(a) > 0 and a[-1] == turn | -> (a[:-2], 1-turn) if len(a) > 1 and a[-2] == turn # false # all(0 <= x <= 1 for x in a) # 0 # 1",
        "game g(a[]) | win if len(a) > 0 and a[0] == 2 | -> (a[j:]) for j in 1..min(len(a), 2) | -> (insert(a[2:], 0, 0)) if a[:2] == [1, 1] # false # all(0 <= x <= 2 for x in a) # 0 # 2",
      })
  void findsAndProves(String rules, boolean grundy, String region, int least, int most) {
    Searched game = row(rules, grundy ? Nimbers.THEORY : Wins.THEORY, region, least, most);
    Pattern scan = game.guess(new ScanFinder(), 1500, 9).orElseThrow();
    assertThat(game.fits(scan, 100, 12)).isTrue();
    game.assertProved(scan, 3000);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "game g(a[]) | -> ([x - k for x in a if x > k]) if a for k in 1..min(a) # sorted gaps # 1 # 7",
        "game g(a[]) | -> ([y for y in remove(a, i) if y >= a[i]]) for i in 0..len(a)-1 # sorted # 1 # 5",
      })
  void findsScansOfSortedRows(String rules, String view, int least, int most) {
    Searched game = row(rules, Wins.THEORY, "", least, most);
    Pattern scan = game.guess(new ScanFinder(), 800, 7).orElseThrow();
    assertThat(scan.stored()).startsWith(view);
    assertThat(game.fits(scan, 100, 10)).isTrue();
    assertThat(game.prove(scan)).isInstanceOf(Attempt.Declined.class);
  }

  @Test
  void offersNothingThatMemorises() {
    String differing = "game g(a[]) | -> (a[:i] + a[i+2:]) for i in 0..len(a)-2 if a[i] != a[i+1]";
    assertThat(row(differing, Wins.THEORY, "", 0, 1).guess(new ScanFinder(), 1000, 14)).isEmpty();
    assertThat(row(SEQUENTIAL, Wins.THEORY, "", 1, 4).guess(new ScanFinder(), 20, 6)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "-> (a[2:]) if len(a) > 1 and a[0] == 1 and a[1] == 300000000",
        "-> (a) if len(a) >= 29",
        "win if len(a) == 37",
        "lose if sum(a) == 1000",
        "win if 77 in a",
        "win if count(count(a, x) != len(a) for x in a) == 9",
        "win if count(x % 2 == 1 for x in a[1:]) == 9",
        "-> (put(a, 0, 1000)) if len(a) > 0 and a[0] == 1000",
        "-> (a) if len(a) > 40 and 1 / (len(a) - 50) == 7",
        "-> (a[1:]) if a[0] > 0",
        "-> (a[:i] + a[i+1:]) for i in 0..len(a)-1 if i == 20",
        "-> ([a[0] + 1] + a[1:]) if len(a) > 0 and a[0] > 2",
      })
  void provesNothingPastALateBreak(String line) {
    Pattern scan =
        RowScan.read(
            row(SEQUENTIAL, Wins.THEORY, "", 1, 4).subject,
            Wins.THEORY,
            "entries; 1 2 1; 1: 1 2; 0: 0 3; 0: 2 2; 1: 3 3");
    assertThat(row(SEQUENTIAL, Wins.THEORY, "", 1, 4).prove(scan))
        .isInstanceOf(Attempt.Proved.class);
    assertThat(row(SEQUENTIAL + " | " + line, Wins.THEORY, "", 1, 4).prove(scan))
        .isNotInstanceOf(Attempt.Proved.class);
  }

  @Test
  void explainsItselfInTheGamesLetters() {
    Searched game =
        row("game g(a[]) | letters \".xo\" | -> (a[1:]) if a and a[0] != 1", Wins.THEORY, "", 0, 2);
    Pattern scan =
        RowScan.read(game.subject, game.theory, "entries reversed; 0 2 1; 1: 1 0 1; 0: 0 0 0");
    assertThat(scan.details().get(1))
        .hasToString("From 0: to 1 if x <= 0 or x >= 2 (\".\", \"o\"); to 0 if x == 1 (\"x\").");
    assertThat(
            scan.working(new State(List.of(Searched.list(3, i -> i))), Budget.unlimited())
                .toString())
        .contains("reads 2, 1, 0", "0 → 1 → 0 → 1");
    game.assertProved(scan, 10);
  }

  @Test
  void needsARegionThatNoMoveLeaves() {
    Searched game =
        row(
            "game g(a[]) | -> (put(a, 0, 5)) if len(a) > 0 and a[0] == 1",
            Wins.THEORY,
            "all(0 <= x <= 1 for x in a)",
            0,
            1);
    Pattern scan =
        RowScan.read(game.subject, game.theory, "entries; 0 2 1; 1: 1 2 1; 1: 1 1 1; 0: 2 2 2");
    assertThat(game.fits(scan, 50, 5)).isTrue();
    assertThat(game.prove(scan).toString()).contains("leave the region");
  }

  @Test
  void provesOnlyWhatSearchConfirms() {
    Random random = new Random(Long.getLong("seed", 5));
    int proved = 0;
    int rejected = 0;
    for (int i = 0; i < Integer.getInteger("games", 14); i++) {
      boolean misere = random.nextInt(4) == 0;
      String rules =
          "game g(a[])"
              + (misere ? " misere" : "")
              + " | "
              + randomMove(random)
              + " | "
              + randomMove(random);
      Searched game =
          row(
              rules,
              misere || random.nextBoolean() ? Wins.THEORY : Nimbers.THEORY,
              "all(0 <= x <= 1 for x in a)",
              0,
              1);
      Pattern scan = game.guess(new ScanFinder(), 700, 8).orElse(null);
      if (scan != null && game.prove(scan) instanceof Attempt.Proved) {
        proved++;
        assertThat(game.fits(scan, 60, 12)).as(rules).isTrue();
        game.assertProved(scan, 50);
        Pattern mutant =
            RowScan.read(
                game.subject,
                game.theory,
                scan.stored().replaceFirst("\\d+$", String.valueOf(random.nextInt(2))));
        if (!game.fits(mutant, 300, 8)) {
          rejected++;
          assertThat(game.prove(mutant)).as(rules).isInstanceOf(Attempt.Refuted.class);
        }
      }
    }
    assertThat(proved).isGreaterThan(3);
    assertThat(rejected).isGreaterThan(1);
  }

  /**
   * Entries have no bound here, so the proof goes by classes. Some games change at a large entry or
   * length.
   */
  @Test
  void provesOnlyWhatSearchConfirmsOfLargeEntries() {
    Random random = new Random(Long.getLong("seed", 5));
    List<String> moves =
        List.of(
            "-> (a[1:]) if a and a[0] <= %d",
            "-> (a[1:]) if a and a[0] %% 2 == %d",
            "-> (a[:-1]) if a and a[-1] > %d",
            "-> (put(a, 0, a[0]-k)) if a for k in 1..%d+1 if k <= a[0]",
            "-> (put(a, 0, v)) if a for v in %d..a[0]-1",
            "-> (put(a, i, a[i]-1)) for i in range(len(a)) if a[i] > %d",
            "-> (remove(a, i)) for i in range(len(a)) if a[i] == %d",
            "-> (a[2:]) if len(a) > 1 and a[0] > a[1] + %d",
            "-> (a[1:]) if a and a[0] == 6 + %d",
            "-> (a[:-1]) if len(a) == 7 + %d");
    int proved = 0;
    for (int i = 0; i < Integer.getInteger("games", 12); i++) {
      String rules =
          "game g(a[])"
              + random
                  .ints(2, 0, moves.size())
                  .mapToObj(at -> " | " + moves.get(at).formatted(random.nextInt(3)))
                  .collect(Collectors.joining());
      IntegerTheory<?> theory = random.nextBoolean() ? Wins.THEORY : Nimbers.THEORY;
      Searched game = row(rules, theory, NATURAL, 0, 4);
      Pattern scan = game.guess(new ScanFinder(), 600, 5).orElse(null);
      if (scan != null && game.prove(scan) instanceof Attempt.Proved) {
        proved++;
        assertThat(row(rules, theory, NATURAL, 0, 12).fits(scan, 80, 3)).as(rules).isTrue();
        assertThat(row(rules, theory, NATURAL, 0, 2).fits(scan, 40, 10)).as(rules).isTrue();
      }
    }

    assertThat(proved).isGreaterThan(2);
  }

  /** A rewrite that shortens the row or lowers it in dictionary order, at an end or anywhere. */
  private static String randomMove(Random random) {
    List<Integer> from = random.ints(1 + random.nextInt(2), 0, 2).boxed().toList();
    List<Integer> to =
        new ArrayList<>(random.ints(random.nextInt(from.size() + 1), 0, 2).boxed().toList());
    if (to.size() == from.size() && to.toString().compareTo(from.toString()) >= 0) {
      to.remove(0);
    }
    int k = from.size();
    return switch (random.nextInt(4)) {
      case 0 -> "-> (%s + a[%d:]) if a[:%2$d] == %s".formatted(to, k, from);
      case 1 -> "-> (a[:-%d] + %s) if a[-%1$d:] == %s".formatted(k, to, from);
      case 2 ->
          "-> (a[:i] + %s + a[i+%d:]) for i in 0..len(a)-%2$d if a[i:i+%2$d] == %s"
              .formatted(to, k, from);
      default ->
          "-> (a[:i] + %s + a[i+%d:]) for i in range(len(a)) if i %% 2 == a[-1] and a[i:i+%2$d] == %s"
              .formatted(to, k, from);
    };
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "entries; 0 1 1",
        "rows; 0 1 1; 0: 0 0",
        "entries; 0 1 1; 0: 0 1",
        "entries; 0 1 0; 0: 0",
        "entries; 0 1 1; -1: 0 0",
        "entries; 0 1 1; 0: x 0"
      })
  void refusesADamagedForm(String stored) {
    Subject subject = row(SEQUENTIAL, Wins.THEORY, "", 1, 4).subject;
    assertThatThrownBy(() -> RowScan.read(subject, Wins.THEORY, stored))
        .isInstanceOf(BadInput.class);
  }

  @Test
  void takesNoSumThatDependsOnAChoiceForAFixedOne() {
    Searched game =
        row(
            "game g(a[]) | -> (a[1:]) if a for k in 0..100 if k == min(100, abs(sum(2 * (1 if k == 100 else 500) + 1 for x in a[1:])))",
            Wins.THEORY,
            "",
            0,
            1);
    Pattern parity = RowScan.read(game.subject, game.theory, "entries; 0 0 1; 1: 1; 0: 0");
    assertThat(game.fits(parity, 20, 4)).isFalse();
    assertThat(game.prove(parity)).isNotInstanceOf(Attempt.Proved.class);
  }
}
