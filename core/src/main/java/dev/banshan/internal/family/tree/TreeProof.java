package dev.banshan.internal.family.tree;

import dev.banshan.internal.family.ChosenMove;
import dev.banshan.internal.game.State;
import dev.banshan.internal.proof.induction.Attempt;
import java.math.BigInteger;
import java.util.Iterator;

/** One argument about a game on a tree. Its methods may throw {@link Untranslatable}. */
interface TreeProof {
  Attempt prove();

  /** Moves that should reach a value, where 0 also means lost, in a few passes over the tree. */
  Iterator<ChosenMove> moves(State state, BigInteger value);
}
