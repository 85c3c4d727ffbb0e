package dev.banshan.internal.value;

import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.game.Side;
import dev.banshan.internal.text.Text;
import java.math.BigInteger;
import java.util.Optional;

/** Who wins, and no more. */
public enum Wins implements IntegerTheory<Wins.OutcomeClass> {
  THEORY;

  /** Who wins: the next player, the previous one, Left or Right. */
  public enum OutcomeClass {
    N,
    P,
    L,
    R
  }

  @Override
  public String field() {
    return "outcome";
  }

  @Override
  public OutcomeClass of(Options<OutcomeClass> options) {
    boolean left = winsMovingFirst(options, Side.LEFT);
    boolean right = winsMovingFirst(options, Side.RIGHT);
    return left
        ? (right ? OutcomeClass.N : OutcomeClass.L)
        : (right ? OutcomeClass.R : OutcomeClass.P);
  }

  private boolean winsMovingFirst(Options<OutcomeClass> options, Side mover) {
    for (Options.Option<OutcomeClass> option : options.of(mover)) {
      if (decides(option.value(), mover)) {
        return true;
      }
    }
    return options.of(mover).isEmpty() && options.stuck() == Outcome.WIN;
  }

  @Override
  public Outcome outcome(OutcomeClass value, Side mover) {
    return Outcome.of(
        value == OutcomeClass.N || value == (mover == Side.LEFT ? OutcomeClass.L : OutcomeClass.R));
  }

  @Override
  public boolean decides(OutcomeClass option, Side mover) {
    return outcome(option, mover.other()) == Outcome.LOSS;
  }

  /** Only impartial games have codes. Any but 0 is a loss, as the provers and programs read it. */
  @Override
  public OutcomeClass decode(BigInteger code) {
    return code.signum() == 0 ? OutcomeClass.N : OutcomeClass.P;
  }

  @Override
  public Optional<Text> show(OutcomeClass value) {
    return Optional.empty();
  }
}
