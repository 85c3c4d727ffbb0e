package dev.banshan.internal.lang.eval;

import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.lang.bounds.LinearExpr;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.MoveRule;
import dev.banshan.internal.lang.syntax.RuleFile;
import dev.banshan.internal.logic.Linear;
import dev.banshan.internal.text.Text;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Says what the moves of one rule do. It speaks of taking only where the rule subtracts. */
final class Wording {
  private final List<Variable> state;
  private final boolean byAmounts;

  Wording(RuleFile file, MoveRule rule) {
    this.state = file.state();
    this.byAmounts = byAmounts(file, rule);
  }

  /**
   * Whether each number of the target, or the total of a split heap, is the old one plus a change.
   */
  private static boolean byAmounts(RuleFile file, MoveRule rule) {
    if (rule.target().stream().anyMatch(MoveRule.Part::isMany)
        || (rule.splits() && !file.signature().oneHeap())) {
      return false;
    }
    for (int i = 0; i < file.state().size(); i++) {
      Variable variable = file.state().get(i);
      if (variable.depth() > 0) {
        return false;
      }
      Linear<Expr> total = Linear.of(BigInteger.ZERO);
      for (MoveRule.Part part : rule.target()) {
        total = total.plus(LinearExpr.of(part.state().get(i)));
      }
      if (!total.coefficient(Exprs.variable(variable.name())).equals(BigInteger.ONE)) {
        return false;
      }
    }
    return true;
  }

  Text text(Position from, List<Position> to, BigInteger gain) {
    Text text =
        to.isEmpty()
            ? Text.of("lang.wording.takeAllLeft")
            : to.size() > 1 ? split(from, to) : byAmounts ? amounts(from, to.get(0)) : goTo(to);
    return gain.signum() == 0 ? text : Text.of("lang.wording.gaining", text, gain);
  }

  private static Text goTo(List<Position> to) {
    return Text.of("lang.wording.go", sum(to));
  }

  private static Text sum(List<Position> parts) {
    List<Text> states = new ArrayList<>();
    for (Position part : parts) {
      states.add(Text.join(" ", part.shownState()));
    }
    return Text.join(" + ", states);
  }

  private Text split(Position from, List<Position> to) {
    if (!byAmounts) {
      return goTo(to);
    }
    BigInteger taken = from.number(0);
    for (Position part : to) {
      taken = taken.subtract(part.number(0));
    }
    return switch (taken.signum()) {
      case 0 -> Text.of("lang.wording.splitInto", sum(to));
      case 1 -> Text.of("lang.wording.takeLeave", taken, sum(to));
      default -> goTo(to);
    };
  }

  private Text amounts(Position from, Position to) {
    List<Text> taken = new ArrayList<>(2);
    List<Text> added = new ArrayList<>(0);
    for (int i = 0; i < state.size(); i++) {
      Value before = from.values().get(i);
      BigInteger change = to.number(i).subtract(before.number());
      String name = state.get(i).name();
      if (state.size() == 1 && change.signum() != 0) {
        return Text.of(
            change.signum() < 0 ? "lang.wording.take" : "lang.wording.add", change.abs());
      } else if (change.signum() < 0) {
        taken.add(Text.of("lang.wording.from", change.negate(), name));
      } else if (change.signum() > 0) {
        added.add(Text.of("lang.wording.to", change, name));
      }
    }
    if (added.isEmpty()) {
      return taken.isEmpty()
          ? Text.of("lang.wording.pass")
          : Text.of("lang.wording.take", all(taken));
    }
    return taken.isEmpty()
        ? Text.of("lang.wording.add", all(added))
        : Text.of("lang.wording.takeAdd", all(taken), all(added));
  }

  private static Text all(List<Text> phrases) {
    return Text.list("text.and", phrases);
  }
}
