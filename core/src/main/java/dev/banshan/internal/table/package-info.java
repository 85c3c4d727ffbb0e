/**
 * Grundy tables of one-heap games: the tuned kernels, the period theorems and checkpoints. Start at
 * {@link dev.banshan.internal.table.GrundyTable}.
 */
package dev.banshan.internal.table;
