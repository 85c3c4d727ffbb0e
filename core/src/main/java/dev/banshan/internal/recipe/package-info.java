/** How a program computes a pattern, in no language yet. */
package dev.banshan.internal.recipe;
