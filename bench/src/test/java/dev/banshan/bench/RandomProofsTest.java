package dev.banshan.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.answer.Status;
import dev.banshan.internal.work.Budget;
import org.junit.jupiter.api.Test;

/** A seeded sample of what the benchmark does with thousands. */
class RandomProofsTest {
  @Test
  void searchConfirmsWhateverIsProved() {
    int proved = 0;
    for (long seed = 0; seed < 14; seed++) {
      Trial trial = Trial.of(new DeceptiveGames(seed).next(), Budget.SECOND);
      assertThat(trial.faults()).isEmpty();
      proved += trial.status() == Status.PROVED ? 1 : 0;
    }
    assertThat(proved).isGreaterThanOrEqualTo(4);
  }
}
