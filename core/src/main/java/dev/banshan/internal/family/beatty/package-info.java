/** Wythoff's game with a gap, whose losses are Beatty pairs. */
package dev.banshan.internal.family.beatty;
