/** Runs a survey's tasks on Apache Spark. */
package dev.banshan.internal.spark;
