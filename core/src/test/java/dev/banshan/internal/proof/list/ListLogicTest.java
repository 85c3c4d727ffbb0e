package dev.banshan.internal.proof.list;

import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.lang.eval.Formula;
import dev.banshan.internal.lang.syntax.RuleError;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Operation;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.logic.Total;
import dev.banshan.internal.proof.list.Grounding.Summand;
import dev.banshan.internal.proof.translate.ListGameLogic;
import dev.banshan.internal.proof.translate.Untranslatable;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the prover of summaries takes on trust, against plain evaluation on small lists. */
class ListLogicTest {
  private static final Term.Var EXCEPTION = new Term.Var("e");

  private final Random random = new Random(8);
  private final Budget budget = Budget.unlimited();

  private List<Integer> list(int length) {
    return random
        .ints(length, random.nextInt(3) == 0 ? -2 : 0, 2 + random.nextInt(4))
        .boxed()
        .toList();
  }

  private static Value value(List<Integer> list) {
    return Value.of(list.stream().map(entry -> Value.of(entry.longValue())).toList());
  }

  /**
   * A fault that is too wide is as wrong as one too narrow, since it takes states out of a region.
   */
  @Test
  void translationHasTheInterpretersValuesAndFaults() {
    RuleGame game = RuleGame.parse("g.game", "game g(a[], b[]; n)\n-> (a, b)");
    Subject subject = new Subject(game, game.tree(), Map.of(), game.convention());
    List<Variable> variables = subject.variables();
    ListGameLogic rules = new ListGameLogic(subject, ListDecider.plainlyImpossible(budget), budget);
    RandomExpressions expressions = new RandomExpressions(random);
    int values = 0;
    int errors = 0;
    for (int i = 0; i < 600; i++) {
      String text =
          i % 2 == 0 ? expressions.number(2 + i % 3 / 2) : expressions.summary(1 + i % 3 / 2);
      Formula formula = Formula.number(text, variables);
      List<Prop> faults = new ArrayList<>();
      Term term;
      try {
        term = rules.anywhere(faults).term(formula.expr());
      } catch (Untranslatable refused) {
        continue;
      }
      for (int trial = 0; trial < 12; trial++) {
        List<Integer> a = list(random.nextInt(5));
        List<Integer> b = trial % 4 == 0 ? a : list(random.nextInt(4));
        int n = random.nextInt(9) - 4;
        Meaning meaning =
            new Meaning(Map.of(), Map.of("a", a, "b", b))
                .with(ListGameLogic.size(variables.get(0)), a.size())
                .with(ListGameLogic.size(variables.get(1)), b.size())
                .with(ListGameLogic.size(variables.get(2)), n);
        String expected;
        try {
          expected = formula.number(List.of(value(a), value(b), Value.of(n)), budget).toString();
          values++;
        } catch (RuleError undefined) {
          expected = "fault";
          errors++;
        }
        assertThat(
                faults.stream().anyMatch(meaning::canHold)
                    ? "fault"
                    : String.valueOf(meaning.of(term)))
            .as("%s at a=%s b=%s n=%s", text, a, b, n)
            .isEqualTo(expected);
      }
    }
    assertThat(values).isGreaterThan(2500);
    assertThat(errors).isGreaterThan(600);
  }

  private Term index() {
    return Logic.number(random.nextInt(8) - 1);
  }

  private Summand summand(Total total) {
    Term entry = new Term.Entry("a", Grounding.INDEX);
    List<Term> bodies =
        List.of(
            entry,
            Logic.number(1),
            Grounding.INDEX,
            Logic.minus(new Term.Entry("a", Logic.plus(Grounding.INDEX, 1)), entry),
            Logic.apply(Operation.MOD, entry, Logic.number(2)),
            Logic.choice(Logic.less(Logic.number(1), entry), Logic.number(1), Logic.number(0)));
    return new Summand(total, bodies.get(random.nextInt(bodies.size())));
  }

  /** Of each shape that {@link LemmaSearch} makes. */
  private FoldLemma foldLemma() {
    int shape = random.nextInt(5);
    Map<Summand, Integer> parts = new LinkedHashMap<>();
    for (int i = random.nextInt(3); i >= 0; i--) {
      boolean xor = shape < 2 || (shape == 2 && random.nextBoolean());
      parts.put(summand(xor ? Total.XOR : Total.SUM), xor || random.nextBoolean() ? 1 : -1);
    }
    List<FoldLemma.Closed> properties =
        List.of(
            new FoldLemma.Natural(),
            new FoldLemma.Narrow(random.nextInt(4)),
            new FoldLemma.Multiples(BigInteger.TWO),
            new FoldLemma.Multiples(BigInteger.valueOf(3)),
            new FoldLemma.Natural());
    return new FoldLemma(
        index(),
        index(),
        shape < 2 ? Total.XOR : Total.SUM,
        parts,
        properties.get(shape),
        Stream.generate(this::index).limit(random.nextInt(3)).toList());
  }

  /** Also that the exception is often needed, so that the facts say something. */
  private void assertTrueForSomeException(Supplier<ListLemma> lemmas) {
    int needed = 0;
    for (int i = 0; i < 5000; i++) {
      ListLemma lemma = lemmas.get();
      Prop fact = lemma.fact(EXCEPTION);
      Meaning meaning = new Meaning(Map.of(), Map.of("a", list(6)));
      assertThat(meaning.canHold(fact)).as("%s on %s", lemma, meaning).isTrue();
      needed += meaning.with(EXCEPTION, -9).holds(fact) ? 0 : 1;
    }
    assertThat(needed).isGreaterThan(200);
  }

  @Test
  void foldLemmasAreTrue() {
    assertTrueForSomeException(this::foldLemma);
  }

  @Test
  void chainLemmasAreTrue() {
    assertTrueForSomeException(
        () ->
            new ChainLemma(
                "a", index(), index(), random.nextBoolean() ? 1 : -1, random.nextInt(2)));
  }
}
