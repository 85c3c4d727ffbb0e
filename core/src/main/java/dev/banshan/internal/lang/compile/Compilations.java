package dev.banshan.internal.lang.compile;

import dev.banshan.internal.game.Value;
import dev.banshan.internal.lang.plan.Plan;
import dev.banshan.internal.lang.syntax.RuleFile;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The classes made from one rule file, one for each width of cell. Threads may share it. */
public final class Compilations {
  private record Made(Constructor<?> constructor, List<Object> constants) {}

  private final RuleFile tree;
  private final List<Plan> plans;
  private final int lists;
  private final Map<Class<?>, Optional<Made>> made = new ConcurrentHashMap<>();

  public Compilations(RuleFile tree, List<Plan> plans, int lists) {
    this.tree = tree;
    this.plans = plans;
    this.lists = lists;
  }

  /** Whether the cost of compiling has been paid. */
  public boolean any() {
    return !made.isEmpty();
  }

  /** Empty if the rules or the parameters are beyond compiled code. */
  public Optional<Compiled> instance(Class<?> cells, List<Value> parameters) {
    Made found = made.computeIfAbsent(cells, this::make).orElse(null);
    if (found == null) {
      return Optional.empty();
    }
    try {
      Compiled compiled = (Compiled) found.constructor().newInstance();
      compiled.prepare(tree, parameters, found.constants().toArray(), lists);
      return Optional.of(compiled);
    } catch (ArithmeticException tooLarge) {
      return Optional.empty();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  private Optional<Made> make(Class<?> cells) {
    List<Object> constants = new ArrayList<>();
    Optional<byte[]> bytes = RuleCompiler.compile(tree, plans, cells, constants);
    if (bytes.isEmpty()) {
      return Optional.empty();
    }
    try {
      // A hidden class goes when its game does.
      Class<?> type = MethodHandles.lookup().defineHiddenClass(bytes.get(), true).lookupClass();
      return Optional.of(new Made(type.getDeclaredConstructor(), constants));
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
