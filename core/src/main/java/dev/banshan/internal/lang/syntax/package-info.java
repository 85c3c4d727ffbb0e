/** Reads rule files into syntax trees, and prints them. */
package dev.banshan.internal.lang.syntax;
