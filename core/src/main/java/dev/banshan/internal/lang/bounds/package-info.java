/** What can be told of an expression without running it: bounds, trends, and where it fails. */
package dev.banshan.internal.lang.bounds;
