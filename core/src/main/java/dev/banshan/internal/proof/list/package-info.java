/** Proves formulas over the summaries of lists, for every length, and finds their winning moves. */
package dev.banshan.internal.proof.list;
