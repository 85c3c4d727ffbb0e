/** Search from the definitions, and on compiled rules. */
package dev.banshan.internal.search;
