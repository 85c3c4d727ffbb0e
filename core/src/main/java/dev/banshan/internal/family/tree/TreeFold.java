package dev.banshan.internal.family.tree;

import dev.banshan.internal.claim.ClaimFormula;
import dev.banshan.internal.claim.Pattern;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.game.State;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Printer;
import dev.banshan.internal.recipe.HasRecipe;
import dev.banshan.internal.recipe.Recipe;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.IntegerTheory;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A pattern that gives each vertex v of a tree the value f[v] = step(combine(term for the children
 * c that pass the filter)), and is then a formula in the list f.
 *
 * @param variables the subject's names
 * @param top the number that says which vertex the tree is hung from; null for its own root
 * @param filter over the subject's names, v, c and the child's value x, as is the term
 * @param step over the subject's names, v and the combined terms s
 */
public record TreeFold(
    List<String> variables,
    FoldNames names,
    String tree,
    @Nullable String top,
    Combine combine,
    ClaimFormula filter,
    ClaimFormula term,
    ClaimFormula step,
    ClaimFormula result)
    implements Pattern, HasRecipe {
  public static final String TYPE = "fold";
  private static final int MOST_SHOWN = 24;

  /** For each vertex, the combined terms of its children, and its value. */
  @SuppressWarnings("ArrayRecordComponent")
  record Folded(RootedTree tree, BigInteger[] combined, BigInteger[] values) {}

  /** Reads what {@link #stored} wrote. Throws {@link BadInput} if it makes no sense here. */
  public static TreeFold read(Subject subject, IntegerTheory<?> theory, String stored) {
    String[] parts = stored.split("; ", -1);
    String[] head = parts[0].split(" from ", -1);
    Optional<Combine> combine =
        Stream.of(Combine.values())
            .filter(it -> parts.length == 6 && it.toString().equals(parts[1]))
            .findFirst();
    if (combine.isEmpty()
        || head.length > 2
        || !subject.variables().contains(Variable.list(head[0], 1))
        || (head.length == 2 && !subject.variables().contains(Variable.number(head[1])))) {
      throw new BadInput(Text.of("family.treeFold.noFoldOver", BadInput.excerpt(stored)));
    }
    FoldNames names = FoldNames.of(subject);
    List<Variable> edge =
        with(
            subject, Stream.of(names.vertex(), names.value(), names.child()).map(Variable::number));
    return new TreeFold(
        subject.names(),
        names,
        head[0],
        head.length == 2 ? head[1] : null,
        combine.get(),
        new ClaimFormula(Wins.THEORY, parts[2], edge),
        new ClaimFormula(Nimbers.THEORY, parts[3], edge),
        new ClaimFormula(
            Nimbers.THEORY,
            parts[4],
            with(subject, Stream.of(names.vertex(), names.combined()).map(Variable::number))),
        new ClaimFormula(
            theory, parts[5], with(subject, Stream.of(Variable.list(names.values(), 1)))));
  }

  private static List<Variable> with(Subject subject, Stream<Variable> more) {
    return Stream.concat(subject.variables().stream(), more).toList();
  }

  /**
   * Works up from the leaves, in time linear in the tree. Throws {@link BadInput} if there is no
   * tree.
   */
  Folded fold(State state, Budget budget) {
    BigInteger from =
        top == null ? BigInteger.ZERO : state.values().get(variables.indexOf(top)).number();
    RootedTree rooted =
        RootedTree.of(state.values().get(variables.indexOf(tree)), from, budget)
            .orElseThrow(() -> new BadInput(Text.of("family.treeFold.notParentList", tree, from)));
    int size = rooted.order().length;
    Folded folded = new Folded(rooted, new BigInteger[size], new BigInteger[size]);
    Part passes = new Part(filter, state, budget);
    Part terms = new Part(term, state, budget);
    Part steps = new Part(step, state, budget);
    List<BigInteger> given = new ArrayList<>();
    for (int at = size - 1; at >= 0; at--) {
      int v = rooted.order()[at];
      given.clear();
      for (int c : rooted.children()[v]) {
        if (passes.at(v, folded.values[c], c).signum() != 0) {
          given.add(terms.at(v, folded.values[c], c));
        }
      }
      folded.combined[v] = combine.of(given);
      folded.values[v] = steps.at(v, folded.combined[v], v);
    }
    return folded;
  }

  /**
   * One of the formulas in one state. One that reads no vertex is worked out once for each number.
   */
  private final class Part {
    private final ClaimFormula formula;
    private final List<Value> values;
    private final Budget budget;
    private final boolean local;
    private final Map<BigInteger, BigInteger> known = new HashMap<>();

    Part(ClaimFormula formula, State state, Budget budget) {
      this.formula = formula;
      this.budget = budget;
      values = new ArrayList<>(state.values());
      values.addAll(Collections.nCopies(3, Value.of(0)));
      local =
          !Collections.disjoint(
              Exprs.freeVariables(formula.expr()), List.of(names.vertex(), names.child()));
    }

    BigInteger at(int vertex, BigInteger number, int child) {
      budget.tick(local ? 4 : 1);
      values.set(variables.size(), Value.of(vertex));
      values.set(variables.size() + 1, Value.of(number));
      values.set(variables.size() + 2, Value.of(child));
      return local
          ? formula.at(values, budget)
          : known.computeIfAbsent(number, same -> formula.at(values, budget));
    }
  }

  @Override
  public BigInteger at(State state, Budget budget) {
    List<Value> values = new ArrayList<>(state.values());
    values.add(Value.of(Stream.of(fold(state, budget).values).map(Value::of).toList()));
    return result.at(values, budget);
  }

  @Override
  public Text words(IntegerTheory<?> theory) {
    Text claim =
        theory == Wins.THEORY
            ? Text.of("claim.lostWhen", result.toString())
            : Text.symbols("G = {}", result.toString());
    Expr inline =
        Exprs.substitute(step.expr(), Map.of(names.combined(), Exprs.variable(combination())));
    String start = names.values() + "[" + names.vertex() + "] = ";
    Text value =
        uses(step.expr()) > 1
            ? Text.of("family.treeFold.with", start + step, names.combined(), combination())
            : Text.plain(start + Printer.print(inline));
    return top == null
        ? Text.of("family.primeSignature.where", claim, value)
        : Text.of("family.treeFold.whereTreeHung", claim, tree, top, value);
  }

  private int uses(Expr expr) {
    return expr.equals(Exprs.variable(names.combined()))
        ? 1
        : Exprs.children(expr).stream().mapToInt(this::uses).sum();
  }

  private String combination() {
    Map<String, Expr> child =
        Map.of(
            names.value(),
            Exprs.index(Exprs.variable(names.values()), Exprs.variable(names.child())));
    String loop =
        " for %s in children(%s%s)"
            .formatted(names.child(), top == null ? tree + ", " : "", names.vertex());
    String test = Printer.print(Exprs.substitute(filter.expr(), child));
    boolean filters = !filter.expr().equals(Exprs.TRUE);
    return filters
            && term.expr().equals(Exprs.num(1))
            && (combine == Combine.MAX || combine == Combine.SUM)
        ? (combine == Combine.MAX ? "any(" : "count(") + test + loop + ")"
        : combine
            + "("
            + Printer.print(Exprs.substitute(term.expr(), child))
            + loop
            + (filters ? " if " + test : "")
            + ")";
  }

  @Override
  public List<Text> details() {
    if (combine == Combine.MEX) {
      return List.of(Text.of("family.treeFold.mexSomeNumbers"));
    }
    return combination().startsWith(combine + "(")
            && (combine == Combine.MAX || combine == Combine.MIN)
        ? List.of(Text.of("family.treeFold.noNumbersCounts", combine.toString()))
        : List.of();
  }

  @Override
  public List<Text> working(State state, Budget budget) {
    Folded folded = fold(state, budget);
    int shown = shown(state, folded.tree.order());
    return List.of(
        folded.values.length <= MOST_SHOWN
            ? Text.of(
                "family.treeFold.workingUpFrom",
                names.values(),
                Value.of(Stream.of(folded.values).map(Value::of).toList()))
            : Text.of(
                "family.treeFold.workingUpFromLeaves",
                folded.values.length,
                names.values(),
                shown,
                folded.values[shown]));
  }

  /** The token's vertex if the result reads its value, or else the top. */
  private int shown(State state, int[] vertices) {
    return Stream.concat(Stream.of(result.expr()), Exprs.children(result.expr()).stream())
        .flatMap(part -> part.asIndex().stream())
        .filter(entry -> entry.list().equals(Exprs.variable(names.values())))
        .flatMap(entry -> entry.index().asName().stream())
        .map(name -> state.values().get(variables.indexOf(name)).number())
        .map(vertex -> vertex.mod(BigInteger.valueOf(vertices.length)).intValue())
        .findFirst()
        .orElse(vertices[0]);
  }

  @Override
  public Recipe recipe(Predicate<Expr> natural) {
    return new FoldRecipe(this).recipe();
  }

  @Override
  public String type() {
    return TYPE;
  }

  /**
   * The tree, the combination, the filter, the term, the step and the result: "p; xor; true; x + 1;
   * s; f[0]".
   */
  @Override
  public String stored() {
    return Stream.of(
            top == null ? tree : tree + " from " + top, combine, filter, term, step, result)
        .map(String::valueOf)
        .collect(Collectors.joining("; "));
  }
}
