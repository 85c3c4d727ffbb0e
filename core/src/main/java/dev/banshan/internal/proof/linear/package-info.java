/** A quick decider for small formulas, by linear inequalities and lemmas on other operations. */
package dev.banshan.internal.proof.linear;
