/** A match between a person and the computer, with no input or output. */
package dev.banshan.internal.play;
