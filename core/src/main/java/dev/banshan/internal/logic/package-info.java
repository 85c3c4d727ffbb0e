/** Terms and formulas over the integers, which every decider reads. */
package dev.banshan.internal.logic;
