/** A command's streams, files, progress and exit status. */
package dev.banshan.internal.cli.console;
