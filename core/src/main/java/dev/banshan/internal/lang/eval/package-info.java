/** Evaluates checked rules on exact integers. */
package dev.banshan.internal.lang.eval;
