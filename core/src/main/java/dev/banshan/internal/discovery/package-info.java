/** The loop from rules to a proved claim, and the certificates that store one. */
package dev.banshan.internal.discovery;
