/** Checks the names and types of a syntax tree. */
package dev.banshan.internal.lang.check;
