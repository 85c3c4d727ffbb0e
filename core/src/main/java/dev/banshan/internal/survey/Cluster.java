package dev.banshan.internal.survey;

import dev.banshan.internal.text.Language;
import dev.banshan.internal.text.Text;
import java.util.function.Consumer;

/** The service that gives a runner on a cluster. Its provider lives outside the library. */
public interface Cluster {
  /**
   * A runner that connects to this master when it is first given work.
   *
   * @param language that in which the executors word their failures
   * @param notices hears, a line at a time, why the work is not going on
   */
  TaskRunner runner(String master, Language language, Consumer<Text> notices);
}
