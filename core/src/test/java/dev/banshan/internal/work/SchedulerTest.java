package dev.banshan.internal.work;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SchedulerTest {
  private final List<String> log = new ArrayList<>();

  /** Starts afresh each time, and needs so many steps. */
  private Task needing(String name, long steps) {
    return turn -> {
      log.add(name + turn.stepsLeft());
      for (long i = 0; i < steps; i++) {
        turn.tick();
      }
      return true;
    };
  }

  private Scheduler two() {
    return new Scheduler().add(needing("a", 7000), 1000, 0).add(needing("b", 1500), 1000, 1);
  }

  @Test
  void turnsDoubleAndAlternate() {
    two().run(() -> false, Budget.unlimited());
    assertThat(log).containsExactly("a1000", "a2000", "b1000", "a4000", "b2000", "a8000");
  }

  @Test
  void aLongerRunExtendsAShorterOne() {
    two().run(() -> false, Budget.unlimited());
    List<Character> whole = log.stream().map(entry -> entry.charAt(0)).toList();
    for (long steps = 500; steps < 14_000; steps += 900) {
      log.clear();
      Budget budget = Budget.ofSteps(steps);
      assertThatThrownBy(() -> two().run(() -> false, budget)).isInstanceOf(OutOfBudget.class);
      assertThat(log.stream().map(entry -> entry.charAt(0)))
          .isEqualTo(whole.subList(0, log.size()));
    }
  }

  @Test
  void anInnerTurnIsNotCutShortByTheOuterOne() {
    new Scheduler().add(two(), 50, 0).run(() -> false, Budget.unlimited());
    assertThat(log).containsExactly("a1000", "a2000", "b1000", "a4000", "b2000", "a8000");
  }

  @Test
  void aTaskThatRunsOutOfMemoryLeavesTheOthersRunning() {
    Scheduler scheduler =
        two()
            .addFirst(
                turn -> {
                  throw OutOfBudget.ofMemory();
                },
                1000,
                0);
    scheduler.run(() -> false, Budget.unlimited());
    assertThat(log).endsWith("a8000");
    assertThat(scheduler.failure().orElseThrow().memory()).isTrue();
  }

  @Test
  void cancellingLeavesNoGrace() {
    Budget budget = Budget.ofSteps(0);
    assertThat(budget.withGrace().over()).isFalse();
    budget.cancel();
    assertThat(budget.withGrace().over()).isTrue();
  }
}
