/** Automata over the digits of numbers: building them from formulas, and learning them. */
package dev.banshan.internal.automata;
