/** Tables of small positions, from which finders guess. */
package dev.banshan.internal.guess.sample;
