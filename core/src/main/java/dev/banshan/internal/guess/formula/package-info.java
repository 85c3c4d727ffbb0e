/** The finder of formulas. */
package dev.banshan.internal.guess.formula;
