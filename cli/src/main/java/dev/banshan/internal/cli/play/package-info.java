/** The dialogue and pictures of a game in the terminal. */
package dev.banshan.internal.cli.play;
