package dev.banshan;

import java.math.BigInteger;
import java.util.List;

/** The moves of a game, written in Java. Whoever cannot move loses. */
@FunctionalInterface
public interface Rules {
  /**
   * Lists the positions one move away. It must give the same options each time it is asked.
   *
   * @param position one number for each of the game's variables, none negative
   * @return the options, each as long as the position; one with a negative number is no move
   */
  Iterable<List<BigInteger>> options(List<BigInteger> position);
}
