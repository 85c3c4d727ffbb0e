/** Proofs and winning moves by automata. */
package dev.banshan.internal.proof.automata;
