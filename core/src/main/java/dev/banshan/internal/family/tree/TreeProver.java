package dev.banshan.internal.family.tree;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.family.StepDecider;
import dev.banshan.internal.game.Convention;
import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.proof.induction.Attempt;
import dev.banshan.internal.proof.induction.Decider;
import dev.banshan.internal.proof.induction.Prover;
import dev.banshan.internal.proof.translate.Untranslatable;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Proves a fold, or a formula in the depths or the size of a tree, for trees of every size. */
public record TreeProver(List<Decider> deciders) implements Prover {
  private static final List<Builtin> TREE_FUNCTIONS =
      List.of(
          Builtin.IS_TREE,
          Builtin.CHILDREN,
          Builtin.NEIGHBOURS,
          Builtin.SUBTREE,
          Builtin.ANCESTORS,
          Builtin.DEPTH,
          Builtin.PRUNE);

  @Override
  public String name() {
    return TreeFold.TYPE;
  }

  @Override
  public boolean suits(Subject subject, Claim claim) {
    return !subject.opening()
        && subject.convention() != Convention.SCORE
        && (claim.theory() == Wins.THEORY
            || (claim.theory() == Nimbers.THEORY && !subject.misere()))
        && tree(subject, claim).isPresent();
  }

  /** The fold's list, or else the first that the claim or the rules give to a tree function. */
  private static Optional<String> tree(Subject subject, Claim claim) {
    if (claim.pattern() instanceof TreeFold fold) {
      return Optional.of(fold.tree())
          .filter(
              name ->
                  fold.variables().equals(subject.names())
                      && fold.names().equals(FoldNames.of(subject)));
    }
    return claim.pattern().expression().stream()
        .flatMap(
            formula -> Stream.concat(Stream.of(formula), subject.tree().expressions().stream()))
        .flatMap(TreeProver::trees)
        .filter(subject.names()::contains)
        .findFirst();
  }

  private static Stream<String> trees(Expr expr) {
    return Stream.concat(
        TREE_FUNCTIONS.stream()
            .flatMap(
                function ->
                    expr
                        .asCall(function)
                        .flatMap(call -> call.arguments().get(0).asName())
                        .stream()),
        Exprs.children(expr).stream().flatMap(TreeProver::trees));
  }

  private TreeProof proof(Subject subject, Claim claim, Budget budget) {
    StepDecider decider = new StepDecider(deciders, budget);
    String tree = tree(subject, claim).orElseThrow();
    Optional<Expr.Comprehension> tokens = SeparateTokens.terms(subject, claim, tree);
    if (tokens.isPresent()) {
      return new SeparateTokens(subject, claim, tree, tokens.get(), decider, budget);
    }
    TreeRegion region = new TreeRegion(subject, tree, claim.region(), decider, budget);
    return region.changing.contains(region.tree)
        ? new CutProof(region, claim, decider, budget)
        : new WalkProof(region, claim, decider, budget);
  }

  @Override
  public Attempt prove(
      Subject subject, Claim claim, Map<String, List<String>> hints, Budget budget) {
    try {
      return proof(subject, claim, budget).prove();
    } catch (Untranslatable construct) {
      return new Attempt.Declined(
          Text.of("proof.induction.logicCannotExpress", construct.construct()));
    }
  }

  @Override
  public Iterator<Move> moves(
      Subject subject,
      Claim claim,
      Map<String, List<String>> hints,
      Position from,
      BigInteger value,
      Budget budget) {
    try {
      return Lazy.flatMap(
          proof(subject, claim, budget).moves(subject.state(from), value),
          move -> move.made(from, budget));
    } catch (Untranslatable notLocal) {
      return Collections.emptyIterator();
    }
  }
}
