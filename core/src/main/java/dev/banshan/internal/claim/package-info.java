/** Claims about every position of a game, and the general kinds of pattern. */
package dev.banshan.internal.claim;
