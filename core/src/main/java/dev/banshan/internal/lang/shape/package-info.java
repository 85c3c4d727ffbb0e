/** Recognises classic heap games by the structure of their rules. */
package dev.banshan.internal.lang.shape;
