/** The finder of formulas over sums, xors, counts and other summaries of lists. */
package dev.banshan.internal.guess.list.summary;
