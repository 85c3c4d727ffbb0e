/** Samples of games on lists, and the finder of formulas over their summaries. */
package dev.banshan.internal.guess.list;
