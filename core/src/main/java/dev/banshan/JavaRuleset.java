package dev.banshan;

import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.game.Signature;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.Iterator;
import java.util.List;
import java.util.Set;

/** A user's {@link Rules}, as the engine sees them. */
final class JavaRuleset implements Ruleset {
  private final Signature signature;
  private final Rules rules;

  JavaRuleset(String name, List<String> variables, Rules rules) {
    if (variables.isEmpty() || Set.copyOf(variables).size() < variables.size()) {
      throw new BadInput(Text.of("api.javaRuleset.gameNeedsOne", variables));
    }
    this.signature =
        new Signature(name, variables.stream().map(Variable::number).toList(), List.of(), null);
    this.rules = rules;
  }

  @Override
  public Signature signature() {
    return signature;
  }

  @Override
  public Iterator<Move> moves(Position position, Budget budget) {
    Iterator<List<BigInteger>> options =
        rules.options(position.values().stream().map(Value::number).toList()).iterator();
    return Lazy.map(
        Lazy.filter(options, option -> exists(option, position, budget)),
        option ->
            new Move(
                Text.of("api.javaRuleset.go", Text.join(" ", List.copyOf(option))),
                position.withState(option.toArray(new BigInteger[0]))));
  }

  private static boolean exists(List<BigInteger> option, Position from, Budget budget) {
    budget.tick();
    if (option.size() != from.values().size()) {
      throw new BadInput(
          Text.of("api.javaRuleset.optionNeedsNumbers", option, from, from.values().size()));
    }
    return option.stream().allMatch(number -> number.signum() >= 0);
  }
}
