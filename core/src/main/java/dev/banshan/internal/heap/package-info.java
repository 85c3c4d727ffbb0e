/** Tables of Grundy values for one heap, with their periods and checkpoints. */
package dev.banshan.internal.heap;
