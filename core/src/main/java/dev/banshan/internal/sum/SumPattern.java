package dev.banshan.internal.sum;

import dev.banshan.internal.claim.BitColumns;
import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Expression;
import dev.banshan.internal.claim.Pattern;
import dev.banshan.internal.claim.digits.AutomatonPattern;
import dev.banshan.internal.game.State;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Place;
import dev.banshan.internal.lang.syntax.Printer;
import dev.banshan.internal.recipe.HasRecipe;
import dev.banshan.internal.recipe.Recipe;
import dev.banshan.internal.recipe.Recipes;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.IntegerTheory;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The xor of one heap's Grundy values over the heaps of a position. In misère play it is the losses
 * of misère nim on those values.
 *
 * @param heap gives the Grundy values of the reduction's heap
 */
public record SumPattern(Reduction reduction, Pattern heap) implements Pattern, HasRecipe {
  public static final String TYPE = "sum";
  private static final int LONGEST_TERM = 90;

  /** The claim that it makes, on the reduction's region. */
  public Claim claim() {
    return new Claim(
        reduction.subject().misere() ? Wins.THEORY : Nimbers.THEORY, this, reduction.region());
  }

  public HeapValues values(State state, Budget budget) {
    Pattern quick = quickest();
    return new HeapValues(reduction, state, one -> quick.at(one, budget), budget);
  }

  /** An automaton that equals a known formula is slower than it. */
  private Pattern quickest() {
    Optional<Expr> known =
        heap instanceof AutomatonPattern digits ? digits.formula(Nimbers.THEORY) : Optional.empty();
    return known
        .flatMap(
            formula ->
                NoSum.<Pattern>attempt(
                    () -> Expression.of(reduction.heap(), Nimbers.THEORY, formula)))
        .orElse(heap);
  }

  @Override
  public BigInteger at(State state, Budget budget) {
    return values(state, budget).code();
  }

  @Override
  public List<Text> working(State state, Budget budget) {
    return values(state, budget).working();
  }

  @Override
  public List<BitColumns> columns(State state, Budget budget) {
    return List.of(values(state, budget).columns());
  }

  @Override
  public Optional<Expr> expression() {
    return heap.expression().map(this::over);
  }

  @Override
  public Recipe recipe(Predicate<Expr> natural) {
    Recipe one = Recipes.of(reduction.heap(), new Claim(Nimbers.THEORY, heap));
    return one.with(over(one.value()));
  }

  /** The pattern as a formula over the subject's names, given one for the value of a heap. */
  private Expr over(Expr value) {
    Expr.Comprehension all = reduction.heaps.of(value, reduction.heap().names());
    boolean whole =
        all.clauses().size() == 1 && all.item().equals(Exprs.variable(reduction.heaps.entry()));
    Expr xor = Exprs.call(Builtin.XOR, whole ? Exprs.variable(reduction.heaps.list()) : all);
    return reduction.subject().misere()
        ? Exprs.eq(
            xor,
            Exprs.conditional(
                Exprs.any(Exprs.gt(all.item(), Exprs.num(1)), all.clauses()),
                Exprs.num(0),
                Exprs.num(1)))
        : xor;
  }

  private Optional<Expr> term() {
    return heap.expression()
        .filter(
            term -> term.asConditional().isEmpty() && Printer.print(term).length() <= LONGEST_TERM);
  }

  @Override
  public Text words(IntegerTheory<?> theory) {
    List<String> names = reduction.heap().names();
    Expr named =
        new Expr.Apply(
            "G",
            names.stream().limit(reduction.heap().stateSize()).map(Exprs::variable).toList(),
            Place.NOWHERE);
    Text xor = reduction.heaps.xor(term().orElse(named), names);
    Text words =
        reduction.subject().misere()
            ? Text.of("sum.sumPattern.lostExactlyWhen", xor)
            : Text.of("sum.sumPattern.lostExactlyWhen2", xor);
    if (reduction.heaps.dropsNegative()) {
      words = Text.of("sum.sumPattern.leavingOutAny", words);
    }
    List<String> meanings = new ArrayList<>();
    for (int i = reduction.heap().stateSize(); i < names.size(); i++) {
      String value = Printer.print(reduction.heaps.values().get(i));
      if (!value.equals(names.get(i))) {
        meanings.add(names.get(i) + " = " + value);
      }
    }
    Text where =
        Text.list("text.and", Nests.<Object>join(meanings, List.of(heap.words(Nimbers.THEORY))));
    return term().isPresent() ? words : Text.of("sum.sumPattern.where", words, where);
  }

  @Override
  public List<Text> details() {
    List<Text> own =
        reduction.subject().misere()
            ? List.of()
            : List.of(Text.of("sum.sumPattern.xorGrundyValue"));
    return Nests.join(own, term().isPresent() ? List.of() : heap.details());
  }

  @Override
  public String type() {
    return TYPE;
  }

  /** The type and the stored form of the heap's pattern. The reduction is derived again. */
  @Override
  public String stored() {
    return heap.type() + ": " + heap.stored();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SumPattern that && heap.equals(that.heap);
  }

  @Override
  public int hashCode() {
    return heap.hashCode();
  }
}
