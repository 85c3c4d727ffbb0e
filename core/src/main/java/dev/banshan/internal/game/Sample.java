package dev.banshan.internal.game;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * Some of a position's moves.
 *
 * @param complete whether there are no others
 */
public record Sample(List<Move> moves, boolean complete) {
  /** The first {@code most} moves of each kind. */
  public static Sample of(List<Iterator<Move>> kinds, int most) {
    List<Move> moves = new ArrayList<>();
    boolean complete = true;
    for (Iterator<Move> kind : kinds) {
      moves.addAll(Lazy.take(kind, most));
      complete &= !kind.hasNext();
    }
    return new Sample(moves, complete);
  }
}
