/** Rows whose value a small automaton gives, from classes of their entries. */
package dev.banshan.internal.family.scan;
