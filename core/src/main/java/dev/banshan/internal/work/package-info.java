/** Counted work, and the scheduler that shares it. */
package dev.banshan.internal.work;
