package dev.banshan.internal.family.tree;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.family.ChosenMove;
import dev.banshan.internal.family.Descent;
import dev.banshan.internal.family.StepDecider;
import dev.banshan.internal.family.tree.VertexPair.Kin;
import dev.banshan.internal.game.State;
import dev.banshan.internal.logic.Contents;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Rewriter;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.proof.induction.Attempt;
import dev.banshan.internal.proof.induction.Obligation;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Proves a claim on a tree that stays as it is, while a token or stones go from vertex to vertex.
 * Each step is about two vertices. A needed move is sought towards the parent, an ancestor, a
 * child, or a vertex that the fold shows to exist.
 */
final class WalkProof implements TreeProof {
  /** A second vertex that exists where the condition holds. The choices are free to pick. */
  private record Witness(VertexPair pair, Prop exists, Prop facts, List<Term.Var> choices) {}

  private final TreeRegion region;
  private final TreeRules rules;
  private final TreeClaim claim;
  private final @Nullable FoldLogic fold;
  private final StepDecider decider;
  private final Budget budget;
  private final Vertex vertex;
  private final Term goal;

  /** Whether the fold's value falls along every edge downwards. */
  private boolean falls;

  WalkProof(TreeRegion region, Claim claimed, StepDecider decider, Budget budget) {
    this.region = region;
    this.decider = decider;
    this.budget = budget;
    rules = new TreeRules(region, budget);
    claim = new TreeClaim(claimed, region);
    fold = claim.fold;
    vertex = Vertex.named("v", region.labels);
    goal = claim.nimbers ? WalkMoves.GOAL : Logic.number(0);
  }

  @Override
  public Iterator<ChosenMove> moves(State state, BigInteger value) {
    return player(state).moves(value);
  }

  WalkMoves player(State state) {
    return new WalkMoves(region, rules, claim, state, decider, budget);
  }

  @Override
  public Attempt prove() {
    List<TreeMove> moves =
        Stream.of(Kin.values())
            .flatMap(kin -> rules.moves(VertexPair.of(vertex, kin, "u")).stream())
            .toList();
    TreeRules.Standing standing = rules.standing(vertex);
    if (!rules.faults.stream().allMatch(decider::never)) {
      return new Attempt.Declined(Text.of("family.mayFailOnTree"));
    } else if (!rules.escapes.stream().allMatch(decider::never)) {
      return new Attempt.Declined(Text.of("family.mayLeaveRegion"));
    } else if (!isDefined(standing) || !moves.stream().allMatch(this::keepsFold)) {
      return new Attempt.Declined(Text.of("family.walkProof.claimReadsMore"));
    }
    Term value = claim.value(vertex);
    Prop here = Logic.all(facts(vertex), standing.exists());
    if (!decider.implies(Logic.all(here, standing.won()), Logic.equal(value, Logic.number(1)))
        || !decider.implies(Logic.all(here, standing.lost()), Logic.zero(value))
        || !moves.stream()
            .allMatch(move -> decider.never(Logic.all(made(move), keepsValue(move))))) {
      return new Attempt.Declined(Text.of("family.mayKeepValue"));
    } else if (!hasMoves(moves, Logic.all(here, standing.open()))) {
      return new Attempt.Declined(Text.of("family.mayLackMove"));
    }
    return Descent.ending(
            moves, this::made, WalkTermination.measures(region, vertex, decider), decider)
        .<Attempt>map(ending -> new Attempt.Proved(TreeFold.TYPE, account(ending), Map.of()))
        .orElse(new Attempt.Declined(Text.of("proof.induction.noMeasureFound")));
  }

  private List<Text> account(Text ending) {
    Text steps =
        region.token == null
            ? Text.of("family.walkProof.moveChangesTerms")
            : claim.nimbers
                ? Text.of("family.walkProof.everyTwoVertices")
                : Text.of("family.walkProof.everyTwoVerticesNo");
    return List.of(steps, ending, decider.account());
  }

  /** By induction up the tree: the fold and the claim have values, and none is negative. */
  private boolean isDefined(TreeRules.Standing standing) {
    if (fold != null) {
      if (!decider.implies(
          facts(vertex),
          Logic.all(Logic.notNegative(fold.value(vertex)), Logic.not(Logic.any(fold.faults))))) {
        return false;
      }
      boolean positive = fold.fold.combine() == Combine.MIN;
      for (Kin kin : fold.feeders()) {
        VertexPair edge = VertexPair.of(vertex, kin, "u");
        fold.faults.clear();
        Prop given = Logic.all(region.facts(edge), fold.facts(edge.second()));
        Prop natural = Logic.implies(fold.passes(edge), Logic.notNegative(fold.term(edge)));
        if (!decider.implies(given, Logic.all(natural, Logic.not(Logic.any(fold.faults))))) {
          return false;
        }
        positive =
            positive
                && decider.never(Logic.all(given, fold.passes(edge), Logic.zero(fold.term(edge))));
      }
      fold.positive = positive;
      VertexPair edge = VertexPair.of(vertex, Kin.CHILD, "u");
      falls =
          !fold.hangs()
              && decider.implies(
                  facts(edge), Logic.less(fold.value(edge.second()), fold.value(vertex)));
    }
    Prop natural = Logic.notNegative(claim.value(vertex));
    return (fold == null || !fold.hangs() || Objects.equals(fold.fold.top(), region.token))
        && decider.implies(
            Logic.all(facts(vertex), standing.exists()),
            Logic.all(natural, Logic.not(Logic.any(claim.faults))));
  }

  /** Whether the fold's values after a move are known from those before. */
  private boolean keepsFold(TreeMove move) {
    if (fold == null || decider.never(made(move))) {
      return true;
    } else if (fold.hangs()) {
      return move.pair().kin().isEdge()
          && move.choices().isEmpty()
          && move.ends().equals(move.after().second());
    }
    return Collections.disjoint(fold.reads(), region.changing)
        || (region.token != null
            && move.pair().kin().isBelow()
            && move.ends().equals(move.pair().second()));
  }

  private Prop facts(Vertex of) {
    return Logic.all(region.facts(of), fold == null ? Logic.TRUE : fold.facts(of));
  }

  private Prop facts(VertexPair pair) {
    List<Prop> facts =
        new ArrayList<>(List.of(facts(pair.first()), facts(pair.second()), pair.facts()));
    if (fold != null) {
      VertexPair down = pair.kin().isAbove() && !fold.hangs() ? pair.flipped() : pair;
      if (fold.feeders().contains(down.kin())) {
        facts.add(fold.facts(down));
      } else if (falls && down.kin() == Kin.BELOW) {
        facts.add(Logic.less(fold.value(down.second()), fold.value(down.first())));
      }
    }
    return Logic.all(facts);
  }

  private Prop made(TreeMove move) {
    return Logic.all(facts(move.pair()), rules.standing(move.pair().first()).open(), move.guard());
  }

  /** Where the token is after a move. A move that is not along an edge never rehangs the tree. */
  private FoldLogic.Rehung arrival(TreeMove move, String name) {
    return fold != null && fold.hangs() && move.pair().kin().isEdge()
        ? fold.rehung(move, made(move), name, decider)
        : new FoldLogic.Rehung(move.ends(), Logic.TRUE);
  }

  private Prop keepsValue(TreeMove move) {
    if (region.token == null) {
      return Logic.equal(
          claim.change(move.pair().first(), move.after().first()),
          claim.otherChange(move.pair(), move.after()));
    }
    FoldLogic.Rehung arrival = arrival(move, "moved");
    Term after = claim.value(arrival.vertex());
    return Logic.all(
        arrival.facts(),
        Logic.equal(claim.value(vertex), after),
        claim.nimbers ? Logic.TRUE : Logic.zero(after));
  }

  /**
   * Each value below the claimed one is reached. In misère play a loss needs some move, and a win
   * may have none.
   */
  private boolean hasMoves(List<TreeMove> moves, Prop open) {
    List<Prop> known = new ArrayList<>(List.of(open, Logic.notNegative(goal)));
    List<Obligation.Way> toGoal = new ArrayList<>();
    List<Obligation.Way> anywhere = new ArrayList<>();
    for (Witness witness : witnesses(moves)) {
      Prop facts = Logic.all(facts(witness.pair), witness.facts);
      List<TreeMove> found = new ArrayList<>(rules.moves(witness.pair));
      int forwards = found.size();
      if (region.token == null) {
        found.addAll(rules.moves(witness.pair.flipped()));
      }
      for (int i = 0; i < found.size(); i++) {
        TreeMove move = found.get(i);
        FoldLogic.Rehung arrival = arrival(move, "way" + toGoal.size());
        Prop reaches =
            region.token != null
                ? Logic.equal(claim.value(arrival.vertex()), goal)
                : claim.lowers(
                    witness.pair, i < forwards ? move.after() : move.after().flipped(), goal);
        List<Term.Var> choices =
            Stream.concat(witness.choices.stream(), move.choices().stream()).toList();
        Prop legal = Logic.all(witness.exists, move.guard());
        if (witness.choices.isEmpty()) {
          known.add(Logic.implies(witness.exists, facts));
          known.add(
              arrival.facts().equals(Logic.TRUE)
                  ? Logic.TRUE
                  : Logic.implies(legal, arrival.facts()));
        } else if (readsMoreThanDepth(Logic.all(legal, reaches), witness.pair.second())) {
          continue;
        }
        toGoal.add(new Obligation.Way(choices, Logic.all(legal, reaches)));
        anywhere.add(new Obligation.Way(choices, legal));
      }
    }
    Term value = claim.value(vertex);
    Prop needs = Logic.all(Logic.all(known), Logic.less(goal, value));
    if (!region.subject.misere()) {
      return decider.shows(needs, toGoal);
    }
    return decider.shows(Logic.all(Logic.all(known), Logic.zero(value)), anywhere)
        && moves.stream().allMatch(move -> decider.shows(Logic.all(needs, renamed(move)), toGoal));
  }

  /** That a move is made, with its choices kept apart from those of the ways. */
  private Prop renamed(TreeMove move) {
    Map<Term.Var, Term> names = new HashMap<>();
    move.choices().forEach(choice -> names.put(choice, new Term.Var("some_" + choice.name())));
    return Rewriter.replacing(names).prop(made(move));
  }

  private static boolean readsMoreThanDepth(Prop body, Vertex of) {
    Set<Term> read = Contents.of(body).terms();
    return Stream.concat(
            Stream.of(of.id(), of.parent(), of.children(), of.combined()),
            of.labels().values().stream())
        .anyMatch(read::contains);
  }

  private List<Witness> witnesses(List<TreeMove> moves) {
    List<Witness> all = new ArrayList<>();
    Term zero = Logic.number(0);
    Prop hasParent = Logic.not(vertex.isRoot());
    all.add(new Witness(VertexPair.of(vertex, Kin.SAME, ""), Logic.TRUE, Logic.TRUE, List.of()));
    all.add(new Witness(VertexPair.of(vertex, Kin.PARENT, "up"), hasParent, Logic.TRUE, List.of()));
    all.add(
        new Witness(
            VertexPair.of(vertex, Kin.CHILD, "down"),
            Logic.less(zero, vertex.children()),
            Logic.TRUE,
            List.of()));
    VertexPair any = VertexPair.of(vertex, Kin.ABOVE, "any");
    Term.Var depth = (Term.Var) any.second().depth();
    all.add(
        new Witness(
            any,
            Logic.all(Logic.notNegative(depth), Logic.less(Logic.plus(depth, 1), vertex.depth())),
            Logic.TRUE,
            List.of(depth)));
    for (Term wanted :
        new LinkedHashSet<>(
            List.of(goal, Logic.plus(goal, Logic.minus(vertex.depth(), claim.value(vertex)))))) {
      VertexPair above = VertexPair.of(vertex, Kin.ABOVE, "above" + all.size());
      Prop exists =
          Logic.all(Logic.notNegative(wanted), Logic.less(Logic.plus(wanted, 1), vertex.depth()));
      all.add(new Witness(above, exists, Logic.equal(above.second().depth(), wanted), List.of()));
    }
    if (fold == null) {
      return all;
    }
    Prop fromParent = fold.hangs() ? Logic.zero(new Term.Var("side")) : Logic.FALSE;
    for (Kin kin : fold.feeders()) {
      VertexPair edge = VertexPair.of(vertex, kin, "feeds" + all.size());
      Prop exists =
          Logic.all(
              fold.hasWitness(vertex, goal),
              kin == Kin.PARENT ? fromParent : Logic.not(fromParent));
      all.add(new Witness(edge, exists, fold.witnesses(edge, goal), List.of()));
    }
    if (moves.stream().anyMatch(move -> !move.pair().kin().isEdge()) && fallsByOne(fold)) {
      VertexPair below = VertexPair.of(vertex, Kin.BELOW, "below");
      all.add(
          new Witness(
              below,
              Logic.less(Logic.plus(goal, 1), fold.value(vertex)),
              Logic.equal(fold.value(below.second()), goal),
              List.of()));
    }
    return all;
  }

  /**
   * If each value above 0 has a child with one less, then each smaller value is found further down.
   */
  private boolean fallsByOne(FoldLogic folded) {
    VertexPair edge = VertexPair.of(vertex, Kin.CHILD, "u");
    Term less = Logic.plus(folded.value(vertex), -1);
    Prop positive = Logic.all(facts(vertex), Logic.notNegative(less));
    return !folded.hangs()
        && decider.implies(positive, folded.hasWitness(vertex, less))
        && decider.implies(
            Logic.all(positive, facts(edge), folded.witnesses(edge, less)),
            Logic.equal(folded.value(edge.second()), less));
  }
}
