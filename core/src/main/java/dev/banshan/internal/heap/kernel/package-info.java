/** The methods that fill a table of Grundy values, and the choice between them. */
package dev.banshan.internal.heap.kernel;
