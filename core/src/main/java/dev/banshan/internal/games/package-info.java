/** The built-in games, each with its rules, its theorem and the words that explain it. */
package dev.banshan.internal.games;
