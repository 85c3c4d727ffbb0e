package dev.banshan.internal.guess.list;

import dev.banshan.internal.claim.ClaimRegion;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.game.State;
import dev.banshan.internal.value.IntegerTheory;
import java.math.BigInteger;
import java.util.List;

/**
 * Positions of a region with their searched values, as codes of the theory.
 *
 * @param states the values of the subject's variables, the smaller ones first
 */
public record ListSamples(
    Subject subject,
    IntegerTheory<?> theory,
    ClaimRegion region,
    List<State> states,
    List<BigInteger> values) {}
