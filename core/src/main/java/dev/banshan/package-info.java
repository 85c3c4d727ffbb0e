/**
 * Solves two-player take-away games. Start at {@link dev.banshan.Banshan}.
 *
 * <p>This package is the whole public API. Classes under {@code dev.banshan.internal} may change in
 * any release.
 */
package dev.banshan;
