package dev.banshan.internal.guess.list;

import dev.banshan.internal.claim.ClaimFormula;
import dev.banshan.internal.claim.ClaimRegion;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.game.State;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A condition of a region.
 *
 * @param weaker what may stand in its place in a wider region, or null for nothing
 */
record Restriction(ClaimFormula condition, @Nullable Restriction weaker) {
  static Restriction of(Subject subject, String text, @Nullable Restriction weaker) {
    return new Restriction(new ClaimFormula(Wins.THEORY, text, subject.variables()), weaker);
  }

  static ClaimRegion region(List<Restriction> all) {
    return new ClaimRegion(all.stream().map(Restriction::condition).toList());
  }

  boolean holds(State state, Budget budget) {
    return region(List.of(this)).holds(state, budget);
  }

  /** A region with this condition too, in place of any that it is stronger than. */
  List<Restriction> narrow(List<Restriction> region) {
    List<Restriction> narrower = new ArrayList<>(region);
    if (region.stream().noneMatch(other -> other.implies(this))) {
      narrower.removeIf(this::implies);
      narrower.add(this);
    }
    return narrower;
  }

  /** A region that has this condition, with the weaker one in its place. */
  List<Restriction> widen(List<Restriction> region) {
    return region.stream()
        .flatMap(other -> other.equals(this) ? Stream.ofNullable(weaker) : Stream.of(other))
        .toList();
  }

  private boolean implies(Restriction other) {
    return equals(other) || (weaker != null && weaker.implies(other));
  }
}
