/** The theories of value: wins, nimbers, scores and the length of play. */
package dev.banshan.internal.value;
