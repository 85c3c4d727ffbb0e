package dev.banshan.internal.survey;

import dev.banshan.internal.heap.kernel.Values;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;

/** Why a game fell short of its heaps. Not a text, since it comes back from a cluster. */
public enum Stop {
  TIME("survey.stop.outTimeRun"),
  MEMORY("survey.stop.outMemoryRun"),
  LARGE_VALUE("survey.stop.valuePassesMost");

  private final String key;

  Stop(String key) {
    this.key = key;
  }

  static Stop of(OutOfBudget e, Budget budget) {
    return budget.spent() ? TIME : e.memory() ? MEMORY : LARGE_VALUE;
  }

  /** The reason, and what to do about it. */
  public Text text() {
    return this == LARGE_VALUE ? Text.of(key, Values.MOST) : Text.of(key);
  }
}
