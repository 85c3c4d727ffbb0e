/** The flags that several commands share. */
package dev.banshan.internal.cli.option;
