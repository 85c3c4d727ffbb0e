/** The general finders of patterns. A finder only guesses. */
package dev.banshan.internal.guess;
