/** Proof by induction over play, as obligations for a decider. */
package dev.banshan.internal.proof.induction;
