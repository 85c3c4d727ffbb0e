/** Games that rule files describe. */
package dev.banshan.internal.lang;
