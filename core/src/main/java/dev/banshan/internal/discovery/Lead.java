package dev.banshan.internal.discovery;

import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Task;
import java.util.List;

/**
 * One way of seeking claims about a subject with lists. It can be asked at any time what it has.
 */
interface Lead extends Task {
  /** At most one of each theory: what is proved, or else a guess that has passed its tests. */
  List<Finding> findings();

  /** How far it went and what went wrong, a sentence each, for when nothing is found. */
  List<Text> notes();
}
