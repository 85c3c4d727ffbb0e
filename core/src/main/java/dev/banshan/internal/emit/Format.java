package dev.banshan.internal.emit;

import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.game.Signature;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.judge.InputFormat;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a program reads and prints, which each judge decides.
 *
 * @param counted whether the number of tests comes first
 * @param zerosEnd whether a test of nothing but zeros ends the input
 * @param opening whether a position is given by the inputs of {@code start}, not by its state
 * @param win the line to print when the player to move wins
 * @param loss the line to print when that player loses
 * @param input the fields of a test as an {@link InputFormat} reads them, or null for the variables
 *     in order
 */
public record Format(
    boolean counted,
    boolean zerosEnd,
    boolean opening,
    String win,
    String loss,
    @Nullable String input,
    Print print) {
  /** Positions until the input ends, answered by "win" and "loss". */
  public static final Format PLAIN = new Format(false, false, false, "win", "loss");

  private static final int LONGEST_WORD = 1_000;

  /** The variables in order, answered by who wins. */
  public Format(boolean counted, boolean zerosEnd, boolean opening, String win, String loss) {
    this(counted, zerosEnd, opening, win, loss, null, Print.OUTCOME);
  }

  public Format {
    if (counted && zerosEnd) {
      throw new BadInput(Text.of("emit.format.testsZerosBoth"));
    }
    if (win.length() > LONGEST_WORD || loss.length() > LONGEST_WORD) {
      throw new BadInput(Text.of("emit.format.winLossTake"));
    }
    if (win.isBlank() || loss.isBlank() || win.strip().equals(loss.strip())) {
      throw new BadInput(Text.of("emit.format.winLossMust"));
    }
  }

  /**
   * The variables that stand for the state in the input.
   *
   * @throws BadInput if openings are asked of a game that has none
   */
  public List<Variable> state(Signature game) {
    if (!opening) {
      return game.state();
    }
    List<Variable> inputs = game.inputs();
    if (inputs == null) {
      throw new BadInput(Text.of("emit.format.openingNeedsStart", game.name()));
    }
    return inputs;
  }

  /**
   * How one test gives the subject's variables, or those of its openings if they are asked for.
   *
   * @throws BadInput if the fields do not suit them
   */
  public InputFormat layout(Subject subject) {
    state(subject.tree().signature());
    return layout((opening ? subject.openings() : subject).variables());
  }

  /** The same for the variables of a test. */
  public InputFormat layout(List<Variable> variables) {
    InputFormat layout =
        input == null ? InputFormat.plain(variables) : InputFormat.parse(input, variables);
    if (zerosEnd && input != null && layout.head().isEmpty()) {
      throw new BadInput(Text.of("emit.format.zerosNeedsTest"));
    }
    return layout;
  }
}
