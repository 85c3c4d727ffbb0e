package dev.banshan.internal.web;

import dev.banshan.internal.report.Json;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * Runs requests on a few threads with deep stacks. Nobody can tell a runaway game from a small one
 * beforehand, so every job starts at once, and one that outlasts the grace must take one of the few
 * places for long work or be refused. Small questions then always find a worker.
 */
final class Jobs implements AutoCloseable {
  private static final long STACK_BYTES = 64L << 20;
  private static final long REPORT_MILLIS = 200;

  /** Even "unknown" must be written out once the time is up, and huge numbers are slow to write. */
  private static final Duration WRITING = Duration.ofSeconds(20);

  /** The work of one request. */
  interface Work {
    Json.Fields run(Budget budget);
  }

  /** What a job last said of itself; {@code total} is 0 when it is not known. */
  record Progress(Text label, long done, long total) {}

  /** Hears of a job a few times a second. Throwing means that the client has gone. */
  interface Watcher {
    void hear(Progress progress) throws IOException;
  }

  private final Bounds bounds;
  private final ThreadPoolExecutor workers;
  private final Semaphore longPlaces;

  Jobs(Bounds bounds) {
    this.bounds = bounds;
    this.longPlaces = new Semaphore(bounds.longJobs());
    this.workers =
        new ThreadPoolExecutor(
            bounds.workers(),
            bounds.workers(),
            0,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>(bounds.waiting()),
            Jobs::thread);
  }

  private static Thread thread(Runnable work) {
    Thread thread = new Thread(null, work, "banshan-job", STACK_BYTES);
    thread.setDaemon(true);
    return thread;
  }

  /**
   * Runs the work and waits for it. However this ends, the work is cancelled.
   *
   * @throws ExecutionException with what the work threw
   * @throws Refusal if there is no room for it
   */
  Reply run(Work work, Duration time, Watcher watcher)
      throws IOException, ExecutionException, InterruptedException {
    Job job = new Job(work, time);
    try {
      return await(workers.submit(job), job, watcher);
    } catch (RejectedExecutionException e) {
      throw new Refusal(Refusal.BUSY, Text.of("web.jobs.tooManyRequests"));
    } finally {
      job.whole.cancel();
    }
  }

  private static Reply await(Future<Reply> reply, Job job, Watcher watcher)
      throws IOException, ExecutionException, InterruptedException {
    while (true) {
      try {
        return reply.get(REPORT_MILLIS, TimeUnit.MILLISECONDS);
      } catch (TimeoutException e) {
        job.claimPlaceIfLong();
        watcher.hear(job.progress);
      }
    }
  }

  @Override
  public void close() {
    workers.shutdownNow();
  }

  private final class Job implements Callable<Reply> {
    private final Work work;
    private final Duration time;
    private final Budget whole = Budget.unlimited().withMemory(bounds.memory());
    private volatile Progress progress = new Progress(Text.EMPTY, 0, 0);
    private boolean running;
    private long began;
    private boolean placed;

    Job(Work work, Duration time) {
      this.work = work;
      this.time = time;
    }

    @Override
    public Reply call() throws IOException {
      begin();
      try {
        whole.check();
        Budget.Listener listener =
            (label, done, total) -> progress = new Progress(label, done, total);
        Json.Fields answer = work.run(whole.atMost(time).withListener(listener));
        return Reply.of(answer, whole.atMost(WRITING));
      } finally {
        end();
      }
    }

    private synchronized void begin() {
      running = true;
      began = System.nanoTime();
    }

    /** The worker gives the place back, so it stays taken until the work has really stopped. */
    private synchronized void end() {
      running = false;
      if (placed) {
        longPlaces.release();
      }
    }

    synchronized void claimPlaceIfLong() {
      if (running && !placed && System.nanoTime() - began > bounds.grace().toNanos()) {
        placed = longPlaces.tryAcquire();
        if (!placed) {
          throw new Refusal(Refusal.BUSY, Text.of("web.jobs.tooManyLong"));
        }
      }
    }
  }
}
