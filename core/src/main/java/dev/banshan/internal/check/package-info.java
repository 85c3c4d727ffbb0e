/** Finds where a user's formula or program is wrong about a game. */
package dev.banshan.internal.check;
