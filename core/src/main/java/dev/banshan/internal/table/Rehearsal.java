package dev.banshan.internal.table;

import java.util.concurrent.locks.LockSupport;

/**
 * Has the JIT compile a vector loop, on made-up input that takes every branch, and times it beside
 * the plain one. Most calls have nothing to do: they count towards compiling the loop, without
 * running the slow stand-ins for vector instructions often enough to get those compiled too.
 */
final class Rehearsal {
  /** Calls one of the loops on about this many steps. */
  interface Piece {
    void play(Loops loops, int steps);
  }

  private static final int CALLS = 8192;
  static final int EVERY = Integer.getInteger("every", 256);
  private static final int STEPS = 64;
  private static final int ROUNDS = 12;
  private static final long FIRST_PAUSE_NANOS = 10_000_000;

  private final Loops words;
  private final Loops vectors;
  private final long[] rows = new long[STEPS + 2 * Loops.WORDS];
  private final long[] out = new long[Loops.WORDS];
  private final int[][] programs = new int[STEPS + 1][];
  private final byte[] zeros = new byte[64 * STEPS + 1];
  private final byte[] page = new byte[zeros.length];
  private int turn;

  Rehearsal(Loops words, Loops vectors) {
    this.words = words;
    this.vectors = vectors;
    for (int length = 0; length <= STEPS; length++) {
      programs[length] = new int[length];
      for (int at = 0; at < length; at++) {
        programs[length][at] = at % 8 == 1 ? ~(at % 6) : at;
      }
    }
    page[1] = 1;
    page[64] = 2;
  }

  /** The vector loops once they play the piece faster, or the plain ones after a few seconds. */
  Loops faster(Piece piece) {
    long t0 = System.nanoTime();
    for (int round = 0; round < ROUNDS; round++) {
      for (int call = 0; call < CALLS; call++) {
        piece.play(vectors, call % EVERY == 0 ? 1 + (call >> 8) % 8 : 0);
      }
      LockSupport.parkNanos(FIRST_PAUSE_NANOS << (round * 2 / 3));
      // Boxed vectors are too slow to be worth the longer comparison.
      if (nanos(piece, vectors, 1) < 20_000
          && nanos(piece, vectors, 4096) < nanos(piece, words, 4096)) {
        if (Boolean.getBoolean("v"))
          System.out.print("[won " + round + " " + (System.nanoTime() - t0) / 1000000 + "] ");
        return vectors;
      }
    }
    return words;
  }

  /** The best of some runs, which leaves out the time when the thread was not running. */
  private static long nanos(Piece piece, Loops loops, int runs) {
    long best = Long.MAX_VALUE;
    for (int run = 0; run < runs; run++) {
      long start = System.nanoTime();
      piece.play(loops, STEPS);
      best = Math.min(best, System.nanoTime() - start);
    }
    return best;
  }

  void gather(Loops loops, int steps) {
    loops.gather(rows, programs[steps], 0, out);
  }

  void strike(Loops loops, int steps) {
    out[0] = out[2] = out[4] = out[6] = -1;
    loops.strike(rows, 1, programs[STEPS], 0, steps, out);
  }

  void findPair(Loops loops, int steps) {
    int count = steps == 0 ? 0 : 64 * steps + 1;
    int wanted = steps == 0 || steps == STEPS ? 3 : 1 + turn++ % 3;
    loops.findPair(page, zeros, 0, zeros, zeros, 64 * STEPS, count, wanted);
  }
}
