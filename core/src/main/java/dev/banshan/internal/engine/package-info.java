/** Answers a question by whichever method gets there first. */
package dev.banshan.internal.engine;
