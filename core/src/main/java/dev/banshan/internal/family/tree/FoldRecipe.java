package dev.banshan.internal.family.tree;

import static dev.banshan.internal.lang.syntax.Exprs.add;
import static dev.banshan.internal.lang.syntax.Exprs.call;
import static dev.banshan.internal.lang.syntax.Exprs.eq;
import static dev.banshan.internal.lang.syntax.Exprs.index;
import static dev.banshan.internal.lang.syntax.Exprs.ne;
import static dev.banshan.internal.lang.syntax.Exprs.num;
import static dev.banshan.internal.lang.syntax.Exprs.variable;

import dev.banshan.internal.claim.ClaimFormula;
import dev.banshan.internal.family.LocalLogic;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Place;
import dev.banshan.internal.recipe.Recipe;
import dev.banshan.internal.recipe.Routine;
import dev.banshan.internal.recipe.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A fold as a program: one loop that takes each vertex after those that feed it. */
final class FoldRecipe {
  private static final Expr VERTEX = variable("#v");
  private static final Expr CHILD = variable("#c");
  private static final Expr VALUES = variable("#f");
  private static final Expr COMBINED = variable("#s");
  private static final Expr TERMS = variable("#terms");
  private static final Expr TOWARD = variable("#toward");

  private final TreeFold fold;
  private final Expr tree;
  private final List<Statement> steps = new ArrayList<>();

  FoldRecipe(TreeFold fold) {
    this.fold = fold;
    tree = variable(fold.tree());
  }

  Recipe recipe() {
    FoldNames names = fold.names();
    Map<String, Expr> own =
        Map.of(
            names.vertex(),
            VERTEX,
            names.child(),
            CHILD,
            names.value(),
            index(VALUES, CHILD),
            names.combined(),
            COMBINED,
            names.values(),
            VALUES);
    Function<ClaimFormula, Expr> part = formula -> Exprs.substitute(formula.expr(), own);
    Expr order = reversed(Routine.VERTICES_BELOW.listOf(Routine.CHILD_LISTS.listOf(tree), num(0)));
    List<Clause> feeders =
        new ArrayList<>(
            List.of(
                each(
                    "#c",
                    call(
                        fold.top() == null ? Builtin.CHILDREN : Builtin.NEIGHBOURS,
                        tree,
                        VERTEX))));
    if (fold.top() != null) {
      order = hang(variable(fold.top()), order);
      feeders.add(new Clause.If(ne(CHILD, index(TOWARD, VERTEX))));
    }
    if (!fold.filter().expr().equals(Exprs.TRUE)) {
      feeders.add(new Clause.If(part.apply(fold.filter())));
    }
    steps.add(new Statement.Let("#f", forEachVertex(num(0))));
    List<Statement> body =
        new ArrayList<>(
            combine(new Expr.Comprehension(part.apply(fold.term()), feeders, Place.NOWHERE)));
    body.add(new Statement.Assign("#f", VERTEX, part.apply(fold.step())));
    steps.add(new Statement.Loop(List.of(each("#v", order)), body));
    return new Recipe(part.apply(fold.result()), List.of(), Map.of(), steps);
  }

  /**
   * Turns the path from the root to the top round. Its vertices then come last, from the root on.
   */
  private Expr hang(Expr top, Expr upwards) {
    Expr path = variable("#path");
    Expr parent = index(tree, VERTEX);
    steps.add(
        new Statement.Let(
            "#path", add(reversed(call(Builtin.ANCESTORS, tree, top)), Exprs.list(List.of(top)))));
    steps.add(new Statement.Let("#toward", forEachVertex(parent)));
    steps.add(
        new Statement.Loop(
            List.of(each("#v", path), new Clause.If(ne(VERTEX, num(0)))),
            List.of(new Statement.Assign("#toward", parent, VERTEX))));
    steps.add(new Statement.Assign("#toward", top, num(-1)));
    Clause offPath = new Clause.If(Exprs.and(ne(VERTEX, top), eq(index(TOWARD, VERTEX), parent)));
    steps.add(
        new Statement.Let(
            "#order",
            add(
                new Expr.Comprehension(
                    VERTEX, List.of(each("#v", upwards), offPath), Place.NOWHERE),
                path)));
    return variable("#order");
  }

  /** Steps that leave the combination of a list in {@code #s}. */
  private List<Statement> combine(Expr terms) {
    Statement named = new Statement.Let("#terms", terms);
    Expr term = variable("#term");
    return switch (fold.combine()) {
      case XOR -> List.of(new Statement.Let("#s", call(Builtin.XOR, terms)));
      case SUM -> List.of(new Statement.Let("#s", call(Builtin.SUM, terms)));
      case MAX ->
          Statement.scan(
              "#s", num(0), List.of(each("#term", terms)), call(Builtin.MAX, COMBINED, term));
      case MIN ->
          List.of(
              named,
              new Statement.Let(
                  "#s",
                  Exprs.conditional(
                      eq(call(Builtin.LEN, TERMS), num(0)), num(0), call(Builtin.MIN, TERMS))));
      case MEX ->
          Statement.scan(
              "#s",
              num(0),
              List.of(
                  each("#term", call(Builtin.SORTED, terms)), new Clause.If(eq(term, COMBINED))),
              add(COMBINED, num(1)));
    };
  }

  private Expr forEachVertex(Expr entry) {
    return new Expr.Comprehension(
        entry, List.of(each("#v", LocalLogic.indexes(tree))), Place.NOWHERE);
  }

  private static Clause each(String name, Expr list) {
    return new Clause.For(name, list, Place.NOWHERE);
  }

  private static Expr reversed(Expr list) {
    return new Expr.Slice(list, null, null, num(-1), Place.NOWHERE);
  }
}
