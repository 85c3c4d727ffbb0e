package dev.banshan.internal.discovery;

import dev.banshan.internal.answer.Status;
import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.QuotientPattern;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Side;
import dev.banshan.internal.game.State;
import dev.banshan.internal.lang.eval.Formula;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Printer;
import dev.banshan.internal.proof.induction.Attempt;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A claim that is proved, or that fits a table and has not been refuted.
 *
 * @param proof null when it is only checked; if the subject has a limit, the proof stops there
 * @param account the steps of the proof; or how far it was checked, and why that is all
 */
public record Finding(
    Subject subject, Claim claim, Attempt.@Nullable Proved proof, List<Text> account) {
  /** As a claim about every position. */
  public Status status() {
    return proof == null || subject.limit() != null ? Status.CHECKED : Status.PROVED;
  }

  /** The position as its claim takes it; none outside the region, the limit or the openings. */
  public Optional<State> locate(Position position, Budget budget) {
    BigInteger limit = subject.limit();
    return subject
        .locate(position, budget)
        .filter(state -> limit == null || state.values().get(0).number().compareTo(limit) <= 0)
        .filter(state -> claim.region().holds(state, budget));
  }

  /** The claim, saying so if it is about the openings alone. */
  public Text words() {
    Text words =
        subject.opening() ? Text.of("discovery.finding.opening", claim.words()) : claim.words();
    if (!subject.rules().holdsTurn()) {
      return words;
    } else if (subject.opening()) {
      return Text.of("discovery.finding.leftMove", words);
    }
    String turn = subject.names().get(subject.stateSize() - 1);
    return claim
        .pattern()
        .expression()
        .filter(formula -> claim.theory() == Wins.THEORY && claim.region().isAll())
        .map(
            lost ->
                Text.of(
                    "discovery.finding.leftMovingFirst",
                    losses(lost, turn, Side.LEFT),
                    losses(lost, turn, Side.RIGHT)))
        .orElseGet(() -> Text.of("discovery.finding.whereLeftMove", words, turn));
  }

  private static Text losses(Expr lost, String turn, Side mover) {
    Expr own = settled(Exprs.substitute(lost, Map.of(turn, Exprs.num(mover.number()))));
    return own.equals(Exprs.FALSE)
        ? Text.of("discovery.finding.alwaysWins")
        : own.equals(Exprs.TRUE)
            ? Text.of("discovery.finding.alwaysLoses")
            : Text.of("discovery.finding.losesExactlyWhen", Printer.print(own));
  }

  /** Folding keeps the x of "x and false", which might fail. Words need no such care. */
  private static Expr settled(Expr condition) {
    Expr folded = Formula.fold(Exprs.mapChildren(condition, Finding::settled), Budget.unlimited());
    Expr deciding = folded instanceof Expr.And ? Exprs.FALSE : Exprs.TRUE;
    boolean joins = folded instanceof Expr.And || folded instanceof Expr.Or;
    return joins && Exprs.children(folded).contains(deciding) ? deciding : folded;
  }

  public Optional<Certificate> certificate() {
    return Optional.ofNullable(proof)
        .filter(
            proved -> status() == Status.PROVED && !(claim.pattern() instanceof QuotientPattern))
        .map(proved -> Certificate.of(subject, claim, proved));
  }

  /** The text of its certificate, which for a quotient is of another kind. */
  public Optional<String> certificateText() {
    return claim.pattern() instanceof QuotientPattern sums
        ? Optional.of(sums.stored() + "\n")
        : certificate().map(Certificate::write);
  }
}
