/** Dynamic nim: the amount taken sets the next limit. */
package dev.banshan.internal.family.dynamic;
