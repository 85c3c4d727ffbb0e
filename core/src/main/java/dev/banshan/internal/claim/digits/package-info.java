/** Claims that an automaton reads off the digits, and their words. */
package dev.banshan.internal.claim.digits;
