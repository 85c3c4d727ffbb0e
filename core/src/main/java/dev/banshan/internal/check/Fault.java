package dev.banshan.internal.check;

import dev.banshan.internal.text.Text;

/**
 * What a formula or a program did wrong.
 *
 * @param what in whole sentences
 * @param slow whether it is a lack of an answer in time, which is costly to see again
 * @param input all that the program was given, or nothing for a formula
 */
record Fault(Trial trial, Text what, boolean slow, String input) {}
