/** Deciding obligations with an SMT solver. */
package dev.banshan.internal.proof.smt;
