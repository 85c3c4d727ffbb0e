/** The proof of a period by the window theorems. */
package dev.banshan.internal.proof;
