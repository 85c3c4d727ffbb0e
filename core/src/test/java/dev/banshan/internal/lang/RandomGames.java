package dev.banshan.internal.lang;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/**
 * Writes random rule files, for tests that compare two methods. The same seed gives the same games.
 */
public final class RandomGames {
  /**
   * What the rules may use. Without {@link #CYCLES}, the total of the state falls with each move.
   */
  public enum Feature {
    /** One parameter k, of at least 1. */
    PARAMETER,
    WHERE,
    ENDINGS,
    SPLITS,
    MISERE,
    /** Products, powers, bits, primes and lists. Without it, rules use only sums and remainders. */
    NONLINEAR,
    /** Numbers that overflow a long on the way to a small result. */
    OVERFLOW,
    CYCLES
  }

  private static final List<String> NAMES = List.of("a", "b", "c");

  private final Random random;
  private final Set<Feature> allowed;
  private final List<String> visible = new ArrayList<>();
  private List<String> state = List.of();

  public RandomGames(long seed, Set<Feature> allowed) {
    this.random = new Random(seed);
    this.allowed = allowed;
  }

  /** A game whose state has from one to three numbers. Its rules never meet a mistake. */
  public RuleGame next(int numbers) {
    state = NAMES.subList(0, numbers);
    boolean parameter = sometimes(Feature.PARAMETER);
    boolean misere = sometimes(Feature.MISERE);
    List<String> variables = new ArrayList<>(state);
    StringJoiner lines = new StringJoiner("\n  ", "", "\n");
    lines.add(
        "game random(%s%s)%s"
            .formatted(String.join(", ", state), parameter ? "; k" : "", misere ? " misere" : ""));
    if (parameter) {
      variables.add("k");
      lines.add("where k >= 1");
    }
    see(variables);
    if (sometimes(Feature.WHERE)) {
      lines.add("where " + (random.nextBoolean() ? pick(state) + " >= 1" : condition(1)));
    }
    if (sometimes(Feature.ENDINGS)) {
      lines.add(
          pick("win", "lose") + " if " + pick(state) + " == " + small() + " and " + condition(1));
    }
    for (int rules = 1 + random.nextInt(3); rules > 0; rules--) {
      see(variables);
      lines.add(move(misere));
    }
    return RuleGame.parse("random.game", lines.toString());
  }

  private void see(List<String> variables) {
    visible.clear();
    visible.addAll(variables);
  }

  private String move(boolean misere) {
    if (random.nextInt(12) == 0) {
      return "-> () if " + condition(1);
    }
    if (sometimes(Feature.CYCLES)) {
      return "-> (" + changed(pick(state), "(" + number(1) + ") % 6") + ")";
    }
    String clauses = "";
    List<String> amounts = new ArrayList<>(List.of("1", "2", "3", "5"));
    for (String name : List.of("i", "j").subList(0, random.nextInt(3))) {
      clauses += " for " + name + " in " + source();
      visible.add(name);
      amounts.addAll(List.of(name, name, name, name, name, "2*" + name));
      if (allowed.contains(Feature.NONLINEAR)) {
        amounts.add(name + "*" + name);
      }
    }
    String heap = pick(state);
    String target = "(" + changed(heap, heap + " - " + pick(amounts)) + ")";
    if (!misere && sometimes(Feature.SPLITS)) {
      String cut = heap + " - " + pick(amounts);
      target =
          random.nextInt(4) == 0
              ? "{(" + changed(heap, cut + " - m") + ") for m in 0.." + pick(amounts) + " % 3}"
              : "(" + changed(heap, "m") + ") + (" + changed(heap, cut + " - m") + ")";
      clauses += target.startsWith("{") ? "" : " for m in " + pick("0", "1") + ".." + heap;
    } else if (state.size() > 1 && random.nextBoolean()) {
      StringJoiner each = new StringJoiner(", ", "(", ")");
      state.forEach(name -> each.add(name + " - " + pick(amounts)));
      target = each.toString();
    }
    return "-> " + target + clauses + (random.nextInt(3) == 0 ? " if " + condition(2) : "");
  }

  private String changed(String variable, String value) {
    return state.stream()
        .map(name -> name.equals(variable) ? value : name)
        .collect(Collectors.joining(", "));
  }

  /** A list of positive numbers. */
  private String source() {
    String name = pick(visible);
    if (sometimes(Feature.NONLINEAR)) {
      return pick(
              "primes(@)",
              "fibs(@)",
              "powers(2, @)",
              "divisors(@)",
              "factors(@)",
              "1..isqrt(@)",
              "[x + 1 for x in digits(@, 3)]",
              "[x for x in 1..@ if x % 3 != 1][::-1]")
          .replace("@", name);
    }
    return pick("1..@", "1..@", "1..@/2", "1..min(@, #)", "1..#", "2..# + @", "[#, 1 + #*2]")
        .replace("@", name)
        .replace("#", String.valueOf(1 + small()));
  }

  private String condition(int depth) {
    return switch (random.nextInt(depth == 0 ? 3 : 7)) {
      case 0 -> pick(visible) + " % " + (2 + small()) + pick(" == ", " != ") + random.nextInt(2);
      case 1, 2, 3 ->
          number(depth) + pick(" < ", " <= ", " > ", " >= ", " != ", " == ") + number(depth);
      case 4 -> "(" + condition(depth - 1) + pick(" and ", " or ") + condition(depth - 1) + ")";
      case 5 -> "not " + condition(depth - 1);
      default ->
          sometimes(Feature.NONLINEAR)
              ? pick("is_prime(" + number(1) + ")", number(0) + " in " + source())
              : condition(0);
    };
  }

  private String number(int depth) {
    if (depth == 0) {
      return random.nextInt(3) == 0 ? String.valueOf(small()) : pick(visible);
    }
    String form =
        pick(
            "(@ + #)",
            "(@ - #)",
            "(3*@ - #)",
            "((@ - #) / 2)",
            "(@ % 3)",
            "min(@, #)",
            "max(@, #)",
            "abs(@ - #)",
            "@");
    if (sometimes(Feature.NONLINEAR)) {
      form =
          pick(
              "(@ * #)",
              "(@ xor #)",
              "(@ & #)",
              "(@ | -#)",
              "(@ % -3)",
              "(@ / (-1 - abs(#)))",
              "gcd(@, #)",
              "popcount(@)",
              "(@**2)",
              "(@ >> abs(#) % 70)",
              "sum(put([@, 2, 3], -1, #))",
              "len((1..5)[@:#])",
              "max(sorted([@, #] + [1])[:2])",
              "(@ if # else 2)",
              "[[1, @], [#]][0][1]",
              "([@] == [#])");
    }
    if (sometimes(Feature.OVERFLOW)) {
      form = pick("(@**20 % 7)", "(@ * 2**61 / 2**61)", "(@ + 10**19 - 10**19)");
    }
    return form.replace("#", number(depth - 1)).replace("@", number(depth - 1));
  }

  private boolean sometimes(Feature feature) {
    return allowed.contains(feature) && random.nextInt(feature == Feature.OVERFLOW ? 12 : 3) == 0;
  }

  private int small() {
    return random.nextInt(5);
  }

  private String pick(String... choices) {
    return pick(List.of(choices));
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
