package dev.banshan.internal.sum;

import dev.banshan.internal.claim.ClaimRegion;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.game.HeapRules;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.State;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.lang.eval.Interpreter;
import dev.banshan.internal.lang.eval.Scope;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Printer;
import dev.banshan.internal.proof.induction.Decider;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A game on lists as a sum of games of one heap. On its region, which no move leaves, each move of
 * the game is a move in one of the heaps and the reverse, up to heaps that cancel or have no move.
 */
public final class Reduction {

  private static final List<Derivation<Reduction>> KINDS =
      List.of(IndependentHeaps.KIND, CoinTurning.ROW, CoinTurning.SET);

  final HeapList heaps;
  private final ListRules rules;
  private final Subject heap;
  final List<Origin> origins;
  private final List<Text> premises;

  /** The premises are sentences that say what was shown. */
  Reduction(
      ListRules rules, Subject heap, HeapList heaps, List<Origin> origins, List<Text> premises) {
    this.rules = rules;
    this.heap = heap;
    this.heaps = heaps;
    this.origins = origins;
    this.premises = premises;
  }

  /** The reduction on the widest region that has one. The deciders are in the order to try them. */
  public static Optional<Reduction> find(Subject subject, List<Decider> deciders, Budget budget) {
    return Derivation.find(KINDS, subject, deciders, budget);
  }

  /** The reduction on exactly this region. */
  public static Optional<Reduction> on(
      Subject subject, ClaimRegion region, List<Decider> deciders, Budget budget) {
    return Derivation.on(KINDS, subject, region, deciders, budget);
  }

  public Subject subject() {
    return rules.subject;
  }

  public ClaimRegion region() {
    return rules.region;
  }

  /** The game of one heap, in normal play and with every parameter open. */
  public Subject heap() {
    return heap;
  }

  /**
   * Whether the heaps' Grundy values decide the game. In misère play they do for subtraction games,
   * where by Ferguson's pairing a heap of value 0 that has a move has one to the value 1.
   */
  public boolean isDecidedByValues(Budget budget) {
    return !subject().misere()
        || heap.heapRules(budget).filter(HeapRules.Subtraction.class::isInstance).isPresent();
  }

  /** What was shown of the rules, a sentence each. */
  public List<Text> account() {
    List<String> lines = Printer.print(heap.tree()).lines().skip(1).map(String::strip).toList();
    Text game =
        Text.of("sum.reduction.soGameSum", Text.join(", ", heap.names()), Text.join("; ", lines));
    return Nests.join(premises, List.of(game));
  }

  /** The entries of the list that holds the heaps. */
  List<Value> entries(State state) {
    return state.values().get(subject().names().indexOf(heaps.list())).items();
  }

  /** For each entry of a state in the region, its heap; or null where it has none. */
  public List<@Nullable State> heaps(State state, Budget budget) {
    List<Value> entries = entries(state);
    Scope outer = Scope.EMPTY.with(subject().variables(), state.values());
    Interpreter interpreter = ((RuleGame) heap.rules()).interpreter(budget);
    return new AbstractList<>() {
      @Override
      public int size() {
        return entries.size();
      }

      @Override
      public @Nullable State get(int index) {
        budget.tick();
        Scope scope =
            outer.with(heaps.index(), Value.of(index)).with(heaps.entry(), entries.get(index));
        return interpreter.holds(heaps.filter(), scope)
            ? new State(interpreter.values(heaps.values(), scope))
            : null;
      }
    };
  }

  /**
   * Legal moves of the game, among which is the one that makes this move in the heap at an index.
   * Each costs a few passes over the lists.
   */
  public Iterator<Move> lift(Position from, int index, Move move, Budget budget) {
    List<Value> values =
        Objects.requireNonNull(heaps(subject().state(from), budget).get(index)).values();
    Map<String, Expr> known = new HashMap<>(Map.of(heaps.index(), Exprs.num(index)));
    for (int i = 0; i < values.size(); i++) {
      known.put(heap.names().get(i), Exprs.literal(values.get(i)));
    }
    return Origin.moves(
        origins, from, known, move.to().stream().map(Position::state).toList(), budget);
  }

  /** Whether both take the same heaps from every state, and give them the same rules. */
  public boolean sameHeaps(Reduction other) {
    return heaps.equals(other.heaps)
        && heap.tree().equals(other.heap.tree())
        && subject().equals(other.subject());
  }

  /** The state of the game that has just this heap, where a list of one number is that. */
  public Optional<State> alone(State one, Budget budget) {
    List<Value> values = new ArrayList<>();
    for (Variable variable : subject().variables()) {
      int place =
          heaps
              .values()
              .indexOf(
                  Exprs.variable(
                      variable.name().equals(heaps.list()) ? heaps.entry() : variable.name()));
      if (place < 0) {
        return Optional.empty();
      }
      values.add(
          variable.name().equals(heaps.list())
              ? Value.of(List.of(one.values().get(place)))
              : one.values().get(place));
    }
    return Optional.of(new State(values))
        .filter(
            state ->
                region().holds(state, budget)
                    && subject()
                        .rules()
                        .objection(subject().position(state, budget), budget)
                        .isEmpty()
                    && one.equals(heaps(state, budget).get(0)));
  }
}
