package dev.banshan.internal.logic;

import dev.banshan.internal.game.State;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;

/** A number for each state, which a {@link Term.Claimed} stands for. */
public interface StateFunction {
  BigInteger at(State state, Budget budget);
}
