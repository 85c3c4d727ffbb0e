/** Writes a claim as a stand-alone program in Java, C++ or Python. */
package dev.banshan.internal.emit;
