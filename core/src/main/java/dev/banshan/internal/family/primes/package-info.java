/** Games of divisors whose values depend on the exponents of the primes. */
package dev.banshan.internal.family.primes;
