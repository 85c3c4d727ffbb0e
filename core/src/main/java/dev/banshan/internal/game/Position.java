package dev.banshan.internal.game;

import dev.banshan.internal.text.Shown;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;

/** A position of one game: its state and then its parameters. */
public record Position(Ruleset rules, List<Value> values) implements Shown {
  public Position {
    values = List.copyOf(values);
  }

  /** A position whose values are all numbers. */
  public static Position of(Ruleset rules, long... numbers) {
    List<Value> values = new ArrayList<>();
    for (long number : numbers) {
      values.add(Value.of(number));
    }
    return new Position(rules, values);
  }

  public BigInteger number(int index) {
    return values.get(index).number();
  }

  public List<Value> state() {
    return values.subList(0, rules.signature().state().size());
  }

  public List<Value> parameters() {
    return values.subList(rules.signature().state().size(), values.size());
  }

  /** The same game and parameters with another state. */
  public Position withState(List<Value> state) {
    List<Value> next = new ArrayList<>(state);
    next.addAll(parameters());
    return new Position(rules, next);
  }

  /** The same game and parameters with another state, made of numbers. */
  public Position withState(BigInteger... state) {
    Value[] next = values.toArray(new Value[0]);
    for (int i = 0; i < state.length; i++) {
      next[i] = Value.of(state[i]);
    }
    return new Position(rules, List.of(next));
  }

  /** Each value of the state, as it is typed. */
  public List<Shown> shownState() {
    return shown(rules.signature().state());
  }

  /** Each value, as it is typed. */
  public List<Shown> shown() {
    return shown(rules.signature().variables());
  }

  private List<Shown> shown(List<Variable> variables) {
    List<Shown> shown = new ArrayList<>(variables.size());
    for (int i = 0; i < variables.size(); i++) {
      shown.add(variables.get(i).shown(values.get(i)));
    }
    return shown;
  }

  /** As it is typed: {@code bash 10 3}. */
  @Override
  public String show(Function<BigInteger, String> numerals) {
    StringJoiner words = new StringJoiner(" ").add(rules.signature().name());
    for (Shown value : shown()) {
      words.add(value.show(numerals));
    }
    return words.toString();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Position that && rules.equals(that.rules) && values.equals(that.values);
  }

  /** A list's own hash, 31a + b, would put a whole grid of positions in a few buckets. */
  @Override
  public int hashCode() {
    return Value.hash(values);
  }

  @Override
  public String toString() {
    return show(BigInteger::toString);
  }
}
