/** Turns typed words and the rows of a batch into positions and tables to solve. */
package dev.banshan.internal.question;
