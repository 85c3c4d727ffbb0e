package dev.banshan.internal.sum;

import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.MoveRule;
import dev.banshan.internal.lang.syntax.Place;
import java.util.ArrayList;
import java.util.List;

/**
 * A {@link Reduction} as expressions, for a program to find a heap and to make a move of it in the
 * game.
 *
 * @param filter holds at the indices of the list that have a heap
 * @param values those of the heap's variables, over the index and the entry there
 * @param lifts one for each rule of the heap, in order
 */
public record SumLayout(
    String list, String index, String entry, Expr filter, List<Expr> values, List<Lift> lifts) {
  /**
   * The rule of the game that a rule of the heap comes from.
   *
   * @param condition holds in the passes that move at the heap, over its variables and its index
   * @param parts the heaps that such a pass leaves
   */
  public record Lift(MoveRule rule, Expr condition, List<MoveRule.Part> parts) {}

  public static SumLayout of(Reduction reduction) {
    HeapList heaps = reduction.heaps;
    List<Lift> lifts = new ArrayList<>();
    for (Origin origin : reduction.origins) {
      MoveRule rule =
          new MoveRule(
              List.of(Nests.part(Nests.state(origin.rule()))),
              null,
              origin.rule().clauses(),
              Place.NOWHERE);
      lifts.add(new Lift(rule, origin.condition(), origin.parts()));
    }
    return new SumLayout(
        heaps.list(), heaps.index(), heaps.entry(), heaps.filter(), heaps.values(), lifts);
  }
}
