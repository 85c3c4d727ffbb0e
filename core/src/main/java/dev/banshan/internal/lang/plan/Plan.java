package dev.banshan.internal.lang.plan;

import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Place;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A move rule as it is run, by the interpreter and by compiled code alike. Each pass of the steps
 * is a move, and its plain parts exist.
 */
public record Plan(List<Step> steps, List<Part> parts, @Nullable Expr gain, Place place) {
  /**
   * A state for each pass of the steps, of which a plain part has none.
   *
   * @param needs what must hold in every pass, or there is no move
   */
  public record Part(List<Step> steps, List<Expr> needs, List<Expr> state) {}

  public Plan with(List<Step> otherSteps) {
    return new Plan(otherSteps, parts, gain, place);
  }
}
