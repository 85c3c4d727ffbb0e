package dev.banshan.internal.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.banshan.internal.report.Json;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class JobsTest {
  private static final Duration LONG = Duration.ofMinutes(5);
  private static final Reply DONE = new Reply(200, "{}\n");
  private static final Json.Fields NOTHING = json -> {};

  private final ExecutorService clients = Executors.newCachedThreadPool();
  private final CountDownLatch release = new CountDownLatch(1);

  @AfterEach
  void stop() {
    clients.shutdownNow();
  }

  private Json.Fields held(Budget budget) {
    budget.report(Text.plain("holding"), 1, 2);
    while (release.getCount() > 0) {
      budget.check();
      LockSupport.parkNanos(1_000_000);
    }
    return NOTHING;
  }

  /** Starts a job that runs until the release, and waits for a report with the given label. */
  private Future<Reply> hold(Jobs jobs, String label) throws InterruptedException {
    CountDownLatch heard = new CountDownLatch(1);
    Jobs.Watcher watcher =
        progress -> {
          if (progress.label().toString().equals(label)) {
            heard.countDown();
          }
        };
    Future<Reply> reply = clients.submit(() -> jobs.run(this::held, LONG, watcher));
    heard.await();
    return reply;
  }

  @Test
  void runawaysPastTheirPlacesAreRefusedAndStallNobody() throws Exception {
    try (Jobs jobs = new Jobs(new Bounds(2, 4, 1, Duration.ofMillis(500)))) {
      CountDownLatch pastGrace = new CountDownLatch(5);
      Jobs.Watcher watcher =
          progress -> {
            if (progress.total() > 0) {
              pastGrace.countDown();
            }
          };
      Future<Reply> first = clients.submit(() -> jobs.run(this::held, LONG, watcher));
      pastGrace.await();
      assertThatThrownBy(() -> jobs.run(this::held, LONG, progress -> {}))
          .isInstanceOf(Refusal.class)
          .hasMessageContaining("too many long jobs");
      assertThat(jobs.run(budget -> NOTHING, LONG, progress -> {})).isEqualTo(DONE);
      release.countDown();
      assertThat(first.get()).isEqualTo(DONE);
    }
  }

  @Test
  void theQueueIsBounded() throws Exception {
    try (Jobs jobs = new Jobs(new Bounds(1, 1, 1, LONG))) {
      Future<Reply> running = hold(jobs, "holding");
      Future<Reply> waiting = hold(jobs, "");
      assertThatThrownBy(() -> jobs.run(budget -> NOTHING, LONG, progress -> {}))
          .isInstanceOf(Refusal.class)
          .hasMessageContaining("waiting");
      release.countDown();
      assertThat(List.of(running.get(), waiting.get())).containsOnly(DONE);
    }
  }

  @Test
  void aJobGetsItsShareOfTheHeap() throws Exception {
    try (Jobs jobs = new Jobs(Bounds.USUAL)) {
      Reply reply =
          jobs.run(
              budget -> json -> json.writeNumberField("bytes", budget.memory()),
              LONG,
              progress -> {});
      assertThat(Client.JSON.readTree(reply.json()).get("bytes").asLong() * Bounds.USUAL.workers())
          .isLessThanOrEqualTo(Runtime.getRuntime().maxMemory());
    }
  }
}
