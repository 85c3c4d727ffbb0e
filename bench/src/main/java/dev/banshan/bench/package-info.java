/** The benchmarks, which are not shipped. */
package dev.banshan.bench;
