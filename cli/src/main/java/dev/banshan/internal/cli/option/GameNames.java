package dev.banshan.internal.cli.option;

import dev.banshan.internal.question.Games;
import java.util.Iterator;

/** The names that the shell offers for a GAME. */
public final class GameNames implements Iterable<String> {
  @Override
  public Iterator<String> iterator() {
    return Games.names().iterator();
  }
}
