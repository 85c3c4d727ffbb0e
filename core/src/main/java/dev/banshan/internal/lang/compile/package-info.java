/** Compiles checked rules to JVM code on longs. */
package dev.banshan.internal.lang.compile;
