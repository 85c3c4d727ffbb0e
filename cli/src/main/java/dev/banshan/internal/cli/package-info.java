/** The commands: their flags, streams and exit statuses. */
package dev.banshan.internal.cli;
