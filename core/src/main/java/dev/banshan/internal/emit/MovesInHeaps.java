package dev.banshan.internal.emit;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.lang.bounds.LinearExpr;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.MoveRule;
import dev.banshan.internal.lang.syntax.Place;
import dev.banshan.internal.lang.syntax.Relation;
import dev.banshan.internal.recipe.Recipes;
import dev.banshan.internal.sum.SumLayout;
import dev.banshan.internal.sum.SumPattern;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.work.Budget;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The winning moves of a sum of heaps: in a heap whose value can become the one that is needed. */
final class MovesInHeaps {
  private static final Expr ZERO = Exprs.num(0);
  private static final Expr ONE = Exprs.num(1);

  private final Subject heap;
  private final Claim values;
  private final Expr value;
  private final SumLayout layout;
  private final boolean misere;

  MovesInHeaps(SumPattern sum) {
    heap = sum.reduction().heap();
    values = new Claim(Nimbers.THEORY, sum.heap());
    value = Recipes.of(heap, values).value();
    layout = SumLayout.of(sum.reduction());
    misere = sum.reduction().subject().misere();
  }

  /**
   * Gives {@code attempt} the rules of the game that make such moves, each with the nest that it
   * belongs in.
   */
  void write(
      Nest top,
      Map<String, List<String>> hints,
      Budget budget,
      BiConsumer<Nest, MoveRule> attempt) {
    List<MoveChoices.Choice> choices =
        MoveChoices.of(heap, values, hints, budget)
            // Misère play may need a value to rise, for which a proof has no witness.
            .filter(
                some ->
                    !misere
                        || some.stream()
                            .map(MoveChoices.Choice::moves)
                            .toList()
                            .equals(heap.tree().moves()))
            .orElseThrow(WinningMoves::unsure);
    Expr list = Exprs.variable(layout.list());
    Clause each =
        new Clause.For(
            layout.index(),
            new Expr.Range(ZERO, Exprs.sub(Exprs.call(Builtin.LEN, list), ONE), Place.NOWHERE),
            Place.NOWHERE);
    Map<String, Expr> entry =
        Map.of(layout.entry(), Exprs.index(list, Exprs.variable(layout.index())));
    List<Expr> variables = Exprs.map(layout.values(), part -> Exprs.substitute(part, entry));
    Expr term = Exprs.conditional(Exprs.substitute(layout.filter(), entry), value(variables), ZERO);
    Expr all =
        top.named("values", top.at(new Expr.Comprehension(term, List.of(each), Place.NOWHERE)));
    Expr total = top.named("total", Exprs.call(Builtin.XOR, all));

    Nest nest = top.branch();
    nest.pass(each);
    Expr own = Exprs.index(all, nest.at(Exprs.variable(layout.index())));
    Expr goal =
        nest.named(
            "goal",
            misere
                ? Exprs.xor(Exprs.xor(total, own), othersSmall(all, own))
                : Exprs.xor(total, own));
    nest.mean(MoveChoices.GOAL, goal);
    nest.given(misere ? Exprs.or(Exprs.lt(goal, own), Exprs.eq(goal, ONE)) : Exprs.lt(goal, own));
    nest.given(nest.at(Exprs.substitute(layout.filter(), entry)));
    List<Expr> here =
        IntStream.range(0, variables.size())
            .mapToObj(i -> nest.named(heap.names().get(i), nest.at(variables.get(i))))
            .toList();
    for (MoveChoices.Choice choice : choices) {
      Nest inHeap = nest.branch();
      IntStream.range(0, here.size()).forEach(i -> inHeap.mean(heap.names().get(i), here.get(i)));
      choice.moves().clauses().forEach(inHeap::pass);
      List<List<Expr>> parts = WinningMoves.targets(inHeap, choice.moves(), heap);
      Expr left =
          parts.stream()
              .map(
                  part ->
                      value(Stream.concat(part.stream(), here.stream().skip(part.size())).toList()))
              .reduce(Exprs::xor)
              .orElse(ZERO);
      inHeap.given(Exprs.eq(left, goal));
      MoveRule lifted = lifted(choice, parts, inHeap, here);
      attempt.accept(inHeap.meaning(nest), lifted);
    }
  }

  private Expr value(List<Expr> variables) {
    Map<String, Expr> meaning = new HashMap<>();
    IntStream.range(0, variables.size())
        .forEach(i -> meaning.put(heap.names().get(i), variables.get(i)));
    return Exprs.substitute(value, meaning);
  }

  /** 1 if no other heap has a value above 1, where misère play turns the goal round. */
  private static Expr othersSmall(Expr all, Expr own) {
    Expr large =
        Exprs.count(
            Exprs.gt(Exprs.variable("#x"), ONE), List.of(new Clause.For("#x", all, Place.NOWHERE)));
    return Exprs.conditional(
        Exprs.eq(large, Exprs.conditional(Exprs.gt(own, ONE), ONE, ZERO)), ONE, ZERO);
  }

  /**
   * The rule of the game, cut down to the pass that makes the move which {@code inHeap} has
   * reached.
   */
  private MoveRule lifted(
      MoveChoices.Choice choice, List<List<Expr>> parts, Nest inHeap, List<Expr> here) {
    SumLayout.Lift lift = layout.lifts().get(choice.rule());
    List<Expr> tests = Exprs.conjuncts(lift.condition());
    for (int part = 0; part < parts.size(); part++) {
      for (int i = 0; i < parts.get(part).size(); i++) {
        tests.add(Exprs.eq(lift.parts().get(part).state().get(i), parts.get(part).get(i)));
      }
    }
    List<Clause.For> loops = loops(lift.rule());
    if (lift.parts().equals(choice.moves().target())) {
      loops(choice.moves()).stream()
          .map(Clause.For::name)
          .filter(name -> loops.stream().anyMatch(loop -> loop.name().equals(name)))
          .forEach(
              name ->
                  tests.add(0, Exprs.eq(Exprs.variable(name), inHeap.at(Exprs.variable(name)))));
    }
    Map<String, Expr> meaning = new HashMap<>();
    IntStream.range(0, here.size()).forEach(i -> meaning.put(heap.names().get(i), here.get(i)));
    List<Expr> known = Exprs.map(tests, test -> Exprs.substitute(test, meaning));
    MoveRule pinned = MoveChoices.pinned(lift.rule(), solved(loops, known));
    List<Clause> clauses = new ArrayList<>(pinned.clauses());
    clauses.add(new Clause.If(Exprs.substitute(lift.condition(), meaning)));
    return new MoveRule(pinned.target(), null, clauses, Place.NOWHERE);
  }

  private static List<Clause.For> loops(MoveRule rule) {
    return rule.clauses().stream()
        .filter(Clause.For.class::isInstance)
        .map(Clause.For.class::cast)
        .toList();
  }

  /**
   * The value that the equations give each loop variable, over the earlier ones. A loop that they
   * leave open must be short.
   */
  private static Map<String, Expr> solved(List<Clause.For> loops, List<Expr> tests) {
    Map<String, Expr> values = new HashMap<>();
    List<Expr> open = new ArrayList<>(tests);
    for (int i = loops.size() - 1; i >= 0; i--) {
      String name = loops.get(i).name();
      Optional<Expr> value =
          open.stream().flatMap(test -> solution(test, name).stream()).findFirst();
      if (value.isPresent()) {
        values.put(name, value.get());
        open.replaceAll(test -> Exprs.substitute(test, Map.of(name, value.get())));
      } else if (loops.get(i).source().asRange().isEmpty()
          || MoveChoices.isShort(loops.get(i).source())) {
        open.removeIf(test -> Exprs.freeVariables(test).contains(name));
      } else {
        throw WinningMoves.unsure();
      }
    }
    return values;
  }

  private static Optional<Expr> solution(Expr test, String name) {
    Expr unknown = Exprs.variable(name);
    return test.asComparison()
        .filter(equation -> equation.relation() == Relation.EQ)
        .map(equation -> LinearExpr.of(Exprs.sub(equation.left(), equation.right())))
        .filter(
            form ->
                form.coefficient(unknown).signum() != 0
                    && form.without(unknown).terms().keySet().stream()
                        .noneMatch(term -> Exprs.freeVariables(term).contains(name)))
        .map(form -> LinearExpr.end(form, unknown));
  }
}
