/** Samples of games on lists: their regions, and the tests of a guess made from them. */
package dev.banshan.internal.guess.list;
