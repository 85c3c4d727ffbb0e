/** Rules, positions and moves, with nothing about how to solve them. */
package dev.banshan.internal.game;
