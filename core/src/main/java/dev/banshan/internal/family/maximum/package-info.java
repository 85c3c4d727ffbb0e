/** Maximum nim: take from 1 to f(n). */
package dev.banshan.internal.family.maximum;
