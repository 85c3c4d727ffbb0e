/** Exact arithmetic on long numbers: roots, primes and digits. */
package dev.banshan.internal.math;
