/** Answers, discoveries and tables as text, JSON and pictures. */
package dev.banshan.internal.report;
