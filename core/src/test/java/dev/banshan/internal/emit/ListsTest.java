package dev.banshan.internal.emit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.ClaimRegion;
import dev.banshan.internal.claim.Expression;
import dev.banshan.internal.claim.Pattern;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.discovery.Finding;
import dev.banshan.internal.game.State;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Place;
import dev.banshan.internal.recipe.HasRecipe;
import dev.banshan.internal.recipe.Recipe;
import dev.banshan.internal.recipe.Statement;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.IntegerTheory;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Programs on lists compute what the interpreter does, and stop where it has no position. */
class ListsTest {
  private static final Format VALUES =
      new Format(false, false, false, "win", "loss", null, Print.GRUNDY);

  private static final List<String> FORMULAS =
      List.of(
          "sum(a) + xor(a) + gcd(a) + len(a)",
          "xor(a[1::2]) - sum(a[::3]) + sum(x * y for x in a[2:] for y in a[1:] if x > y) % 5",
          "xor(x % 4 for x in a if x > k) + gcd(x - k for x in a) + len([x for x in a if x < 0])",
          "count(a, k) + 2 * any(x > 2 for x in a) + 4 * all(x != 1 for x in a) + 8 * (k in a)",
          "max(a) - min(x + k for x in a) if len(a) > 0 else -1",
          "count(x == max(a) for x in a) + count(x > a[2] for x in a if len(a) > 2)",
          "sum(count(a, x) * (x + 1 in a) + count(y % 3 == x for y in a) + (0 in a) for x in a)",
          "sum(count(a, a[i]) * (a[i-1] < a[i]) for i in 1..len(a)-1)",
          "sum(sum(y for y in a[:i] if y > a[i]) for i in 0..len(a)-1)",
          "xor(sorted(a)[::-1][::2]) + (a == sorted(a)) + 2 * (a != []) + (a[-1] if a else 0)",
          "sum(all(a[w] >= a[v] for w in a[v] % 3 - 2..v) for v in 2..len(a)-1)",
          "all(2 * i < len(a) + 3 for i in 1..len(a)-1) + 2 * any(a[i] < 1 for i in 1..len(a)-1)",
          "sum(insert(remove(put(a, 0, k), -1), 0, 7)[:2] + [1] * len(a)) if len(a) > 0 else 0",
          "sum(max(row) for row in E if row) + len(E) + ([1] in E) + sum(len(r) for r in sorted(E)[1:])",
          "sum(x * i for i in 0..len(E)-1 for x in E[i]) + (k < 9 and k > 0 and sum(x + len(a) for x in 1..k))",
          "is_tree(a) + is_tree(p) + sum(depth(p, v) * len(subtree(p, v)) + v * len(ancestors(p, v)) for v in 0..len(p)-1)",
          "sum(v * children(p, v)[0] + neighbours(p, v)[0] + subtree(p, v)[1] for v in 0..len(p)-1 if children(p, v))",
          "sum(v * sum(ancestors(p, v)) + sum(prune(p, v)[1::2]) for v in 0..len(p)-1)",
          "sum(s[i] * j for j in 1..2 for s in [sorted(a)] for i in 0..len(a)-1 if s[i] != a[i])",
          "sum(depth(a, v) for v in 0..len(a)-1) if is_tree(a) else 0");

  @TempDir Path folder;

  private static Value list(Random random, int longest, Supplier<Value> entry) {
    return Value.of(Stream.generate(entry).limit(random.nextInt(longest + 1)).toList());
  }

  private static Value tree(Random random) {
    List<Integer> order =
        new ArrayList<>(IntStream.range(0, 1 + random.nextInt(7)).boxed().toList());
    Collections.shuffle(order.subList(1, order.size()), random);
    Value[] parents = new Value[order.size()];
    for (int i = 0; i < parents.length; i++) {
      parents[order.get(i)] = Value.of(i == 0 ? -random.nextInt(2) : order.get(random.nextInt(i)));
    }
    return Value.of(List.of(parents));
  }

  @ParameterizedTest
  @EnumSource
  void aProgramComputesWhatTheInterpreterDoes(ProgramLanguage language) throws Exception {
    Subject subject =
        Programs.subject("game g(pick, a[], E[][]; p[], k)\n where is_tree(p)\n -> ()");
    StringBuilder formula = new StringBuilder();
    for (int pick = 0; pick < FORMULAS.size(); pick++) {
      formula.append("(%s) if pick == %d else ".formatted(FORMULAS.get(pick), pick));
    }
    Finding finding = Programs.formula(subject, Nimbers.THEORY, formula + "0");
    Random random = new Random(3);
    Supplier<Value> small = () -> Value.of(random.nextInt(5) - 1);
    Supplier<Value> any = () -> random.nextInt(4) > 0 ? small.get() : Value.of(random.nextLong());
    List<String> tests = new ArrayList<>();
    List<String> expected = new ArrayList<>();
    for (int i = 0; i < 60 * FORMULAS.size(); i++) {
      Supplier<Value> entry = random.nextBoolean() ? small : any;
      List<Value> values =
          List.of(
              Value.of(i / 60),
              list(random, 6, entry),
              list(random, 3, () -> list(random, 2, entry)),
              tree(random),
              entry.get());
      tests.add(VALUES.layout(subject).write(values).orElseThrow());
      expected.add(finding.claim().pattern().at(new State(values), Budget.unlimited()).toString());
    }
    List<String> said =
        Programs.run(
            language,
            new Emitter(language, VALUES, Heaps.ONE).program(finding),
            String.join("", tests),
            folder);
    assertThat(said).hasSameSizeAs(expected);
    for (int i = 0; i < said.size(); i++) {
      assertThat(said.get(i))
          .as("%s at %s", FORMULAS.get(i / 60), tests.get(i))
          .isEqualTo(expected.get(i));
    }
  }

  /**
   * A star takes the tests of its entries and of its order the square of its size, if they are
   * plain loops.
   */
  @ParameterizedTest
  @EnumSource
  void readsALargeTreeAndStopsOutsideTheClaim(ProgramLanguage language) throws Exception {
    Subject subject =
        Programs.subject(
            """
  game g(a[], turn, s[], at; p[])
    start(a[], s[], at) = (a, 0, s, at)
    where all(count(a, x) == 1 for x in a)
    where all(p[v] < v and all(p[w] >= p[v] for w in p[v]+1..v) for v in 1..len(p)-1)
    -> ()
  """);
    Claim claim =
        new Claim(
            Nimbers.THEORY,
            Expression.parse(subject, Nimbers.THEORY, "a[at] + a[-1] * p[-1] + s[-1] + turn"),
            ClaimRegion.parse(subject, List.of("all(x >= 0 for x in a)")));
    Format format =
        new Format(
            false,
            true,
            true,
            "win",
            "loss",
            "n m; a[n]; p:edges(n); at:vertex s:text",
            Print.GRUNDY);
    String source =
        new Emitter(language, format, Heaps.ONE).program(Programs.checked(subject, claim));
    List<String> command = Programs.build(language, source, folder);
    int n = 200_000;
    StringBuilder star = new StringBuilder(n + " 1\n");
    IntStream.range(0, n).forEach(v -> star.append(v).append(' '));
    IntStream.rangeClosed(2, n).forEach(v -> star.append("\n1 ").append(v));
    String path = "3 2\n10 20 30\n2 3\n1 3\n3 05\n";
    assertThat(
            Programs.execute(command, star + "\n8 1\n" + path + "0 0", folder, source, 0).lines())
        .containsExactly("8", "55");
    Map<String, String> faults =
        Map.of(
            path.replace("20", "10"),
            "no such position",
            path.replace("20", "-2"),
            "outside the region",
            path.replace("1 3", "3 2"),
            "not those of a tree",
            path.replace("1 3", "1 4"),
            "no such vertex",
            path.replace("05", "0x"),
            "not a letter",
            path.replace("05", "0"),
            "not of the length");
    for (Map.Entry<String, String> fault : faults.entrySet()) {
      assertThat(Programs.execute(command, path + fault.getKey(), folder, source, 1))
          .startsWith("55")
          .contains(fault.getValue());
    }
  }

  /** A scan whose state has no bound, then a fold over a tree. */
  private record Steps() implements Pattern, HasRecipe {
    @Override
    public Recipe recipe(Predicate<Expr> natural) {
      Expr state = Exprs.variable("#state");
      Clause each = new Clause.For("#x", Exprs.variable("a"), Place.NOWHERE);
      List<Statement> steps =
          new ArrayList<>(
              Statement.scan(
                  "#state", Exprs.num(1), List.of(each), Exprs.mul(state, Exprs.variable("#x"))));
      steps.addAll(
          Statement.treeFold(
              "#value",
              Exprs.variable("p"),
              v -> Exprs.num(0),
              (own, child) -> Exprs.xor(own, Exprs.add(child, Exprs.num(1)))));
      return new Recipe(
          Exprs.add(state, Exprs.index(Exprs.variable("#value"), Exprs.num(0))),
          List.of(),
          Map.of(),
          steps);
    }

    @Override
    public BigInteger at(State state, Budget budget) {
      throw new UnsupportedOperationException();
    }

    @Override
    public Text words(IntegerTheory<?> theory) {
      return Text.plain(type());
    }

    @Override
    public String type() {
      return "steps";
    }

    @Override
    public String stored() {
      return "";
    }
  }

  @ParameterizedTest
  @EnumSource
  void runsTheStepsOfARecipeWithNoSilentOverflow(ProgramLanguage language) throws Exception {
    Subject subject = Programs.subject("game g(a[], p[])\n -> ()");
    String source =
        new Emitter(language, VALUES, Heaps.ONE)
            .program(Programs.checked(subject, new Claim(Nimbers.THEORY, new Steps())));
    boolean fixed = language == ProgramLanguage.CPP;
    String input = "2 10 -10  5 0 0 1 2 0\n3" + " 1000000000000000000".repeat(3) + " 1 0";
    assertThat(
            Programs.execute(
                    Programs.build(language, source, folder), input, folder, source, fixed ? 1 : 0)
                .lines())
        .containsExactly(
            "-98",
            fixed
                ? "error at word 15 of the input: a number has grown past 2^95"
                : "1" + "0".repeat(54));
  }

  @Test
  void aChoiceOfListsIsRefused() {
    Finding finding =
        Programs.formula(
            Programs.subject("game g(a[])\n -> ()"),
            Wins.THEORY,
            "any(sum(s) == 3 for s in subsets(a))");
    assertThatThrownBy(
            () -> new Emitter(ProgramLanguage.PYTHON, Format.PLAIN, Heaps.ONE).program(finding))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("subsets");
  }
}
