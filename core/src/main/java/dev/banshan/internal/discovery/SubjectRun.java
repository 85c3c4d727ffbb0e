package dev.banshan.internal.discovery;

import dev.banshan.internal.work.Task;

/** The work on a subject that is more than a few numbers. */
interface SubjectRun extends Task {
  /** The steps that it has taken. */
  long spent();

  /** Whether a question has waited long enough for what may yet come. */
  boolean hasWaited();

  Discovery result();
}
