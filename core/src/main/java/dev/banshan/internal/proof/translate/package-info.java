/** The exact translation of rules into logic. */
package dev.banshan.internal.proof.translate;
