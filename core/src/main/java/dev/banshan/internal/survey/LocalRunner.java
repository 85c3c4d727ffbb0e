package dev.banshan.internal.survey;

import dev.banshan.internal.work.Budget;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** Runs one game on each thread, or several threads on each game when the games are fewer. */
public final class LocalRunner implements TaskRunner {
  private static final long MILLIS_PER_UPDATE = 100;

  private final int threads;

  public LocalRunner(int threads) {
    this.threads = threads;
  }

  /** A task that fails cancels the budget, so that the others save their work and end. */
  @Override
  public void run(List<SurveyTask> tasks, Budget budget, Observer observer) throws IOException {
    int workers = Math.min(threads, tasks.size());
    Round round = new Round(tasks, budget.withMemory(budget.memory() / workers));
    ExecutorService pool = Executors.newFixedThreadPool(workers);
    List<Future<Boolean>> futures = new ArrayList<>();
    for (int worker = 0; worker < workers; worker++) {
      int share = (threads + worker) / workers;
      futures.add(pool.submit(() -> round.work(share)));
    }
    pool.shutdown();
    try {
      round.watch(pool, observer);
      for (Future<Boolean> future : futures) {
        future.get();
      }
    } catch (InterruptedException e) {
      budget.cancel();
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted");
    } catch (ExecutionException e) {
      if (e.getCause() instanceof IOException cause) {
        throw cause;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    }
  }

  private static final class Round {
    private final Queue<SurveyTask> waiting;
    private final Queue<SurveyTask.End> ended = new ConcurrentLinkedQueue<>();
    private final AtomicLong underWay = new AtomicLong();
    private final Budget budget;

    Round(List<SurveyTask> tasks, Budget budget) {
      waiting = new ConcurrentLinkedQueue<>(tasks);
      this.budget = budget;
    }

    boolean work(int threads) throws IOException {
      try {
        for (SurveyTask task = waiting.poll();
            task != null && !budget.spent();
            task = waiting.poll()) {
          run(task, threads);
        }
        return true;
      } catch (IOException | RuntimeException | Error e) {
        budget.cancel();
        throw e;
      }
    }

    private void run(SurveyTask task, int threads) throws IOException {
      AtomicLong reached = new AtomicLong(task.from());
      Budget.Listener meter =
          (label, done, total) -> underWay.addAndGet(done - reached.getAndSet(done));
      SurveyTask.End end = task.run(threads, budget.withListener(meter));
      underWay.addAndGet(task.from() - reached.get());
      ended.add(end);
    }

    void watch(ExecutorService pool, Observer observer) throws InterruptedException {
      try {
        boolean over;
        do {
          over = pool.awaitTermination(MILLIS_PER_UPDATE, TimeUnit.MILLISECONDS);
          List<SurveyTask.End> ends = new ArrayList<>();
          for (SurveyTask.End end = ended.poll(); end != null; end = ended.poll()) {
            ends.add(end);
          }
          observer.update(ends, underWay.get());
        } while (!over);
      } catch (RuntimeException e) {
        budget.cancel();
        pool.awaitTermination(1, TimeUnit.HOURS);
        throw e;
      }
    }
  }
}
