/** Games on lists that are sums in disguise, reduced by checked premises to a game of one heap. */
package dev.banshan.internal.sum;
