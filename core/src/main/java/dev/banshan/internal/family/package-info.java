/** What a family of games with one theorem must give, and the moves and premises that all use. */
package dev.banshan.internal.family;
