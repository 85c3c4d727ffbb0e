package dev.banshan.internal.survey;

import java.util.function.Consumer;

/** The service that gives a crew on a cluster. Its provider lives outside the library. */
public interface Cluster {
  /**
   * A crew that connects to this master when it is first given work.
   *
   * @param notices hears, a line at a time, why the work is not going on
   */
  TaskRunner crew(String master, Consumer<String> notices);
}
