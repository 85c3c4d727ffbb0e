package dev.banshan.bench;

import java.io.IOException;
import java.util.List;

/** A measurement of speed or memory, which prints its figures beside their targets. */
interface Benchmark {
  /** Returns whether every target was met. */
  boolean run(List<String> arguments) throws IOException, InterruptedException;
}
