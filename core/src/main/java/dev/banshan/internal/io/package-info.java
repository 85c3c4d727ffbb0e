/** Reads text and numbers as people save and type them, and replaces files whole. */
package dev.banshan.internal.io;
