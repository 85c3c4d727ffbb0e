package dev.banshan.internal.proof;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Expression;
import dev.banshan.internal.claim.Pattern;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.discovery.Provers;
import dev.banshan.internal.family.tree.FoldFinder;
import dev.banshan.internal.family.tree.TreeFold;
import dev.banshan.internal.family.tree.TreeProver;
import dev.banshan.internal.game.State;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.proof.induction.Attempt;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FoldsTest {
  private static final String CUT = "game g(p[]) | -> (prune(p, v)) for v in 1..len(p)-1";
  private static final String STONES =
      "game g(a[]; p[]) | -> (put(put(a, v, a[v]-k), p[v], a[p[v]]+k)) for v in 1..len(p)-1 for k in 1..a[v]";
  private static final String SPENDING =
      "game g(a[], at; p[]) | let joined(u, v) = u != v and (p[u] == v or p[v] == u) | -> (put(a, at, a[at]-1), v) for v in 0..len(p)-1 if a[at] > 0 and joined(at, v)";

  /** The state may have labels a, below the given bound, and a token, before the tree p. */
  private static Searched tree(String rules, boolean grundy, int labels) {
    boolean token = rules.contains("at;");
    String region =
        "is_tree(p)"
            + (labels > 0 ? " | len(a) == len(p) | all(x >= 0 for x in a)" : "")
            + (token ? " | at < len(p)" : "");
    return new Searched(
        rules,
        grundy ? Nimbers.THEORY : Wins.THEORY,
        rules.contains("joined")
            ? region.replace(
                "is_tree(p)",
                "len(p) >= 1 and p[0] == 0 | all(0 <= p[i] < i for i in 1..len(p) - 1)")
            : region,
        (random, edges) -> {
          int reach = 1 + random.nextInt(edges + 1) / (1 + random.nextInt(3));
          List<Value> values = new ArrayList<>();
          if (labels > 0) {
            values.add(Searched.list(edges + 1, v -> random.nextInt(labels)));
          }
          if (token) {
            values.add(Value.of(random.nextInt(1 + random.nextInt(edges + 1))));
          }
          values.add(Searched.list(edges + 1, v -> Math.max(0, v - 1 - random.nextInt(reach))));
          return values;
        });
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        CUT + " # true # 0 # 8",
        CUT + " # false # 0 # 8",
        "game g(p[]) | where is_tree(p) | -> (prune(p, c)) for v in range(len(p)) for c in children(p, v) # true # 0 # 8",
        "game g(p[]) | -> (prune(p, v)) for v in 1..len(p)-1 if v not in p # true # 0 # 8",
        "game g(p[]) misere | -> (prune(p, v)) for v in 1..len(p)-1 if children(p, v) == [] # false # 0 # 8",
        "game g(at; p[]) | -> (c) for c in children(p, at) # true # 0 # 14",
        "game g(at; p[]) | -> (c) for c in 1..len(p)-1 if p[c] == at # false # 0 # 14",
        "game g(at; p[]) misere | -> (c) for c in children(p, at) # false # 0 # 14",
        "game g(at; p[]) | -> (c) for c in subtree(p, at) if c != at # true # 0 # 14",
        "game g(at; p[]) | -> (u) for u in ancestors(p, at) # true # 0 # 14",
        "game g(at; p[]) | -> (u) for u in ancestors(p, at)[:2] # true # 0 # 14",
        "game g(a[], at; p[]) | -> (a, c) for c in children(p, at) if a[c] > a[at] # true # 4 # 14",
        "game g(a[], at; p[]) | win if not children(p, at) and a[at] == 1 | where max(a) <= 1 | -> (a, c) for c in children(p, at) # false # 2 # 10",
        "game g(a[], at; p[]) | -> (put(a, at, 1), u) for u in neighbours(p, at) if a[u] == 0 # true # 2 # 10",
        SPENDING + " # false # 4 # 5",
        STONES + " # true # 3 # 4",
        "game g(a[]; p[]) | -> (put(put(a, v, a[v]-1), u, a[u]+1)) for v in 0..len(p)-1 for u in ancestors(p, v) if a[v] > 0 # true # 3 # 4",
        "game g(a[]; p[]) | -> (put(put(a, p[c], a[p[c]]-1), c, a[c]+1)) for c in 1..len(p)-1 if a[p[c]] > 0 # true # 2 # 5",
      })
  void findsAndProves(String rules, boolean grundy, int labels, int edges) {
    Searched game = tree(rules, grundy, labels);
    Pattern fold = game.guess(new FoldFinder(), 200, edges).orElseThrow();
    assertThat(game.fits(fold, 40, edges + 1)).isTrue();
    game.assertProved(fold, 3000);
  }

  @Test
  void provesAListOfTokensAsASum() {
    String rules =
        "game g(t[]; p[]) | where is_tree(p) | -> (put(t, i, c)) for i in range(len(t)) for c in children(p, t[i])";
    Function<String, Searched> tokens =
        more ->
            new Searched(
                rules + more,
                Nimbers.THEORY,
                "all(0 <= x < len(p) for x in t)",
                (random, edges) ->
                    List.of(
                        Searched.list(1 + edges / 3, i -> random.nextInt(1 + edges / 2)),
                        Searched.list(edges + 1, v -> random.nextInt(Math.max(1, v)))));
    Pattern fold = tokens.apply("").guess(new FoldFinder(), 200, 9).orElseThrow();
    tokens.apply("").assertProved(fold, 3000);
    for (String more :
        List.of(
            " if c not in t or len(p) < 50",
            " if i != 9",
            " if len(t) != 9",
            " | where sum(t) != 100")) {
      assertThat(tokens.apply(more).prove(fold)).isInstanceOf(Attempt.Declined.class);
    }
  }

  @Test
  void findsASmallStateForEachVertex() {
    // The second player wins exactly if the tree has a perfect matching.
    Searched game =
        tree(
            "game g(p[]) | win if len(p) % 2 == 1 or not any(len(s) * 2 == len(p) and all(v in s or any(p[u] == v for u in s) for v in 0..len(p)-1) for s in subsets(1..len(p)-1, len(p) / 2)) | -> (p) if false",
            false, 0);
    Pattern fold = game.guess(new FoldFinder(), 500, 7).orElseThrow();
    assertThat(game.fits(fold, 100, 9)).isTrue();
  }

  @Test
  void foldsAPathOfAnyLengthInLinearTime() {
    Pattern fold =
        TreeFold.read(tree(CUT, true, 0).subject, Nimbers.THEORY, "p; xor; true; x + 1; s; f[0]");
    State path = new State(List.of(Searched.list(200_000, v -> Math.max(0, v - 1))));
    assertThat(fold.at(path, Budget.ofSteps(4_000_000))).isEqualTo(199_999);
    State circle = new State(List.of(Searched.list(3, v -> (3 - v) % 3)));
    assertThatThrownBy(() -> fold.at(circle, Budget.unlimited())).isInstanceOf(BadInput.class);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        CUT + " if len(p) < 1000 # 0 # p; xor; true; x + 1; s; f[0]",
        CUT + " if depth(p, v) != 50 # 0 # p; xor; true; x + 1; s; f[0]",
        CUT + " if len(children(p, v)) < 70 # 0 # p; xor; true; x + 1; s; f[0]",
        CUT
            + " | -> (prune(p, 0)) for v in 1..len(p)-1 if v == 90 # 0 # p; xor; true; x + 1; s; f[0]",
        CUT + " | where len(p) != 40 # 0 # p; xor; true; x + 1; s; f[0]",
        CUT + " | lose if len(p) == 40 # 0 # p; xor; true; x + 1; s; f[0]",
        CUT + " # 0 # p; xor; true; x + 1 + (x == 500); s; f[0]",
        CUT + " # 0 # p; xor; true; x + 1; min(s, 500); f[0]",
        CUT + " # 0 # p; xor; c != 77; x + 1; s; f[0]",
        CUT + " # 0 # p; xor; true; x + 1; s; f[0] % 64",
        "game g(at; p[]) | -> (c) for c in children(p, at) if c != 30 # 0 # p; mex; true; x; s; f[at]",
        "game g(at; p[]) | -> (c) for c in children(p, at) | -> (p[at]) if depth(p, at) == 30 # 0 # p; mex; true; x; s; f[at]",
        "game g(at; p[]) | -> (c) for c in subtree(p, at) if 0 < depth(p, c) - depth(p, at) < 30 # 0 # p; max; true; x + 1; s; f[at]",
        "game g(at; p[]) | where at != 30 | -> (c) for c in children(p, at) # 0 # p; mex; true; x; s; f[at]",
        "game g(a[], at; p[]) | -> (put(a, at, at != 30), u) for u in neighbours(p, at) if a[u] == 0 # 2 # p from at; mex; a[c] == 0; x; s; f[at]",
        STONES
            + " if k < 1000 # 3 # p; sum; true; x; s; xor(a[v] for v in 0..len(p) - 1 if depth(p, v) % 2 == 1)",
        STONES
            + " | -> (put(a, v, 0)) for v in 1..len(p)-1 if a[v] == 1000 # 3 # p; sum; true; x; s; xor(a[v] for v in 0..len(p) - 1 if depth(p, v) % 2 == 1)",
        STONES
            + " | -> (put(a, v, a[v]+1)) for v in 1..len(p)-1 if a[v] > 1000 and depth(p, v) == 1 # 3 # p; sum; true; x; s; xor(a[v] for v in 0..len(p) - 1 if depth(p, v) % 2 == 1)",
      })
  void provesNothingPastALateBreak(String rules, int labels, String stored) {
    Searched game = tree(rules, true, labels);
    Pattern fold = TreeFold.read(game.subject, Nimbers.THEORY, stored);
    assertThat(game.fits(fold, 20, 4)).isTrue();
    assertThat(game.prove(fold)).isInstanceOf(Attempt.Declined.class);
  }

  @Test
  void provesOnlyWhatSearchConfirms() {
    Random random = new Random(Long.getLong("seed", 5));
    Function<String, String> any =
        options ->
            List.of(options.split("; ", -1)).get(random.nextInt(options.split("; ", -1).length));
    String tests = "true; a[c] < a[v]; a[c] > a[v]; a[c] == 0; a[c] <= a[v]; a[c] != a[v]";
    int proved = 0;
    int wrong = 0;
    for (int i = 0; i < Integer.getInteger("games", 60); i++) {
      String test = any.apply(tests);
      String from = any.apply("children; children; neighbours; subtree");
      String labels = any.apply("a; put(a, at, a[at]-1); put(a, at, 3); put(a, c, a[c]-1)");
      boolean misere = random.nextInt(5) == 0;
      boolean grundy = !misere && random.nextBoolean();
      String rules =
          "game g(a[], at; p[])%s | where all(0 <= x <= 3 for x in a) | -> (%s, c) for c in %s(p, at) if c != at and %s"
              .formatted(misere ? " misere" : "", labels, from, test.replace("[v]", "[at]"));
      Searched game = tree(rules, grundy, 4);
      String filter = random.nextInt(4) == 0 ? any.apply(tests) : test;
      String body =
          misere
              ? "min; %s; x + 1; s <= 1"
              : grundy
                  ? any.apply("mex; max").equals("mex") ? "mex; %s; x; s" : "max; %s; x + 1; s"
                  : "max; x == 0 and %s; 1; s";
      String stored =
          (from.equals("neighbours") ? "p from at; " : "p; ")
              + body.formatted(filter)
              + (grundy ? "; f[at]" : "; f[at] == 0");
      Pattern fold = TreeFold.read(game.subject, game.theory, stored);
      boolean fits = game.fits(fold, 150, 5);
      if (game.prove(fold) instanceof Attempt.Proved) {
        proved++;
        assertThat(fits).as(rules + " " + stored).isTrue();
      }
      wrong += fits ? 0 : 1;
    }
    assertThat(proved).isGreaterThan(4);
    assertThat(wrong).isGreaterThan(7);
  }

  @Test
  void provesOnlyWhatSearchConfirmsOfCutsAndStones() {
    Random random = new Random(Long.getLong("seed", 5));
    Function<String, String> any =
        options ->
            List.of(options.split("; ", -1)).get(random.nextInt(options.split("; ", -1).length));
    int proved = 0;
    for (int i = 0; i < Integer.getInteger("games", 30); i++) {
      boolean cuts = random.nextBoolean();
      boolean misere = cuts && random.nextInt(4) == 0;
      boolean grundy = !misere && random.nextBoolean();
      String rules =
          cuts
              ? CUT.replace("p[])", misere ? "p[]) misere" : "p[])")
                  + any.apply(
                      "; ;  if v not in p;  if v not in p;  if v in p;  if p[v] == 0;  if len(children(p, v)) <= 1")
              : "game g(a[]; p[]) | -> (put(put(a, v, a[v]-k), u, a[u]+k)) for v in 0..len(p)-1 for u in %s for k in 1..%s"
                  .formatted(
                      any.apply(
                          "ancestors(p, v)[:1]; ancestors(p, v)[:1]; ancestors(p, v); children(p, v)"),
                      any.apply("a[v]; min(a[v], 1); min(a[v], 2)"));
      String stored =
          cuts
              ? "p; %s; true; x + 1; s; %s"
                  .formatted(any.apply("xor; sum"), any.apply("f[0]; f[0] % 2; (f[0] + 1) % 2"))
              : "p; mex; true; x; s; xor(%s for v in 0..len(p) - 1)"
                  .formatted(
                      any.apply(
                          "a[v] if depth(p, v) % 2 == 1 else 0; a[v] % 2 if depth(p, v) % 2 == 1 else 0; a[v] % 3 if depth(p, v) % 2 == 1 else 0; depth(p, v) if a[v] % 2 == 1 else 0; f[v] if a[v] % 2 == 1 else 0"));
      Searched game = tree(rules, grundy, cuts ? 0 : 4);
      Pattern fold = TreeFold.read(game.subject, game.theory, grundy ? stored : stored + " == 0");
      if (game.prove(fold) instanceof Attempt.Proved) {
        proved++;
        assertThat(game.fits(fold, 40, cuts ? 8 : 3)).as(rules + " " + stored).isTrue();
        game.assertProved(fold, 30);
      }
    }

    assertThat(proved).isGreaterThan(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "q; xor; true; x; s; f[0]",
        "p; and; true; x; s; f[0]",
        "p from p; xor; true; x; s; f[0]",
        "p; xor; true; s; s; f[0]",
        "p; xor; true; x; s"
      })
  void refusesADamagedForm(String stored) {
    Subject subject = tree(CUT, true, 0).subject;
    assertThatThrownBy(() -> TreeFold.read(subject, Nimbers.THEORY, stored))
        .isInstanceOf(BadInput.class);
  }

  /** Each claim is false, and would be true if its loop variable were taken for something else. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "game g(a[]; p[], k) | where is_tree(p) and len(a) == len(p) | -> (put(a, v, 0)) for v in 0..len(p)-1 if false # xor(k for k in 0..len(p) - 1)",
        "game g(p[]; k) | where is_tree(p) | -> (prune(p, v)) for v in 1..len(p)-1 if v not in p # (len(p) - 1) % 2 + sum(len(p) - 1 for f in [[1]])",
      })
  void takesALoopVariableForNothingElse(String rules, String formula) {
    RuleGame game = RuleGame.parse("test", rules.replace(" | ", "\n"));
    Subject subject = new Subject(game, game.tree(), Map.of("k", Value.of(0)), game.convention());
    Claim claim = new Claim(Nimbers.THEORY, Expression.parse(subject, Nimbers.THEORY, formula));
    assertThat(
            new Provers()
                .suiting(subject, claim).stream()
                    .filter(TreeProver.class::isInstance)
                    .map(it -> it.prove(subject, claim, Map.of(), Budget.unlimited())))
        .singleElement()
        .isInstanceOf(Attempt.Declined.class);
  }
}
