/** Tables of answers over ranges of positions. */
package dev.banshan.internal.table;
