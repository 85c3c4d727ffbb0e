/** Z3 as the SMT solver. */
package dev.banshan.internal.z3;
