/** The input and output formats of online judges. */
package dev.banshan.internal.judge;
