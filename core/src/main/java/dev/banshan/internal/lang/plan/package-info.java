/** Arranges the loops and tests of a move rule for running. */
package dev.banshan.internal.lang.plan;
