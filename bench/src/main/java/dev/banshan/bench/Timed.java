package dev.banshan.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A finished process: its exit status, its wall-clock time, and the file that holds its output. */
record Timed(int status, double seconds, Path output) {
  static final Path ROOT = Path.of(System.getProperty("banshan.root", "."));

  /** The command line of this checkout's launcher. */
  static List<String> banshan(String... words) {
    List<String> command = new ArrayList<>(List.of(ROOT.resolve("banshan").toString()));
    command.addAll(List.of(words));
    return command;
  }

  static Timed run(List<String> command) throws IOException, InterruptedException {
    return run(new ProcessBuilder(command));
  }

  /** Runs a process whose input and environment the caller has set. */
  static Timed run(ProcessBuilder builder) throws IOException, InterruptedException {
    Path output = scratch(".out");
    builder.redirectOutput(output.toFile()).redirectError(ProcessBuilder.Redirect.INHERIT);
    long began = System.nanoTime();
    Process process = builder.start();
    process.getOutputStream().close();
    int status = process.waitFor();
    return new Timed(status, (System.nanoTime() - began) / 1e9, output);
  }

  /** The run of median length among several. */
  static Timed median(int runs, ProcessBuilder builder) throws IOException, InterruptedException {
    List<Timed> all = new ArrayList<>();
    for (int i = 0; i < runs; i++) {
      all.add(run(builder));
    }
    all.sort(Comparator.comparingDouble(Timed::seconds));
    return all.get(runs / 2);
  }

  /** A temporary file that goes when the benchmark ends. */
  static Path scratch(String suffix) throws IOException {
    Path file = Files.createTempFile("banshan-bench", suffix);
    file.toFile().deleteOnExit();
    return file;
  }

  /** Prints one figure with its target, and returns whether it was met. */
  static boolean report(String what, String figure, String target, boolean met) {
    System.out.printf("%-56s %16s  %-22s %s%n", what, figure, target, met ? "ok" : "MISSED");
    return met;
  }

  String text() throws IOException {
    return Files.readString(output);
  }
}
