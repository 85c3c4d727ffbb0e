package dev.banshan.internal.check;

import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.io.Numerals;
import dev.banshan.internal.io.Typography;
import dev.banshan.internal.judge.InputField;
import dev.banshan.internal.judge.InputFormat;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.lang.bounds.Domain;
import dev.banshan.internal.lang.eval.Formula;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Place;
import dev.banshan.internal.question.Games;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers the {@link Constraints} from a statement's bounds, an input format and the rules. */
final class ConstraintReader {
  /** The greatest length where none is stated. */
  static final int USUAL_LENGTH = 200_000;

  /** Long enough to overflow a recursion, and as long as any of the judges allows. */
  private static final int LENGTH_WITHOUT_FORMAT = 49_998;

  private static final int MOST_LENGTH = 1_000_000;
  private static final int ROUNDS = 4;

  private final Ruleset rules;
  private final Map<String, Value> fixed;
  private final boolean opening;
  private final List<Variable> variables;

  /** What each name of a length in the format stands for. */
  private final Map<String, Expr> lengths = new LinkedHashMap<>();

  private final Map<String, InputField.Form> forms = new HashMap<>();
  private final Map<String, Constraints.Kind> kinds = new HashMap<>();
  private final Map<String, Integer> letters = new HashMap<>();
  private final List<Expr> implied = new ArrayList<>();

  ConstraintReader(Ruleset rules, Map<String, Value> fixed, boolean opening) {
    this.rules = rules;
    this.fixed = fixed;
    this.opening = opening;
    variables = Space.variables(rules, fixed, opening);
  }

  /** Keeps to the values that the format can write, and that do not end its input. */
  ConstraintReader within(InputFormat layout, boolean zerosEnd) {
    for (InputField field : layout.fields()) {
      forms.put(field.name(), field.form());
      if (field.form() == InputField.Form.TEXT
          || variables.stream()
              .anyMatch(v -> v.name().equals(field.name()) && v.letters() != null)) {
        letters.put(field.name(), layout.letters(field).length());
      }
      Expr list = Exprs.variable(field.name());
      Expr row = list;
      List<Clause> loops = new ArrayList<>();
      for (InputField.Length size : field.sizes()) {
        Expr least = Exprs.ge(Exprs.call(Builtin.LEN, row), Exprs.num(1));
        Expr test =
            size.isOwn() ? Exprs.TRUE : Exprs.eq(Exprs.call(Builtin.LEN, row), length(size, list));
        test =
            field.form() == InputField.Form.TEXT || field.form() == InputField.Form.EDGES
                ? Exprs.and(test, least)
                : test;
        implied.add(loops.isEmpty() ? test : Exprs.all(test, loops));
        String name = "row " + loops.size();
        loops.add(new Clause.For(name, row, Place.NOWHERE));
        row = Exprs.variable(name);
        list = Exprs.index(list, Exprs.num(0));
      }
    }
    layout
        .tree()
        .ifPresent(
            tree -> {
              kinds.put(tree.name(), Constraints.Kind.TREE);
              layout.fields().stream()
                  .filter(field -> field.form() == InputField.Form.VERTEX)
                  .forEach(
                      field ->
                          implied.add(
                              Exprs.lt(
                                  Exprs.variable(field.name()),
                                  Exprs.call(Builtin.LEN, Exprs.variable(tree.name())))));
            });
    if (zerosEnd) {
      implied.add(
          Exprs.or(
              layout.head().stream()
                  .map(
                      field -> {
                        Expr value =
                            lengths.getOrDefault(field.name(), Exprs.variable(field.name()));
                        return Exprs.ne(
                            field.depth() > 0 ? Exprs.call(Builtin.LEN, value) : value,
                            Exprs.num(0));
                      })
                  .toList()));
    }
    return this;
  }

  /** The length that a format gives a list. The first list to use a name defines it. */
  private Expr length(InputField.Length size, Expr list) {
    String name = size.name();
    Expr offset = Exprs.num(size.offset());
    if (name == null) {
      return offset;
    }
    Expr factor = Exprs.num(size.factor());
    if (forms.get(name) == InputField.Form.LENGTH && !lengths.containsKey(name)) {
      lengths.put(name, Exprs.div(Exprs.sub(Exprs.call(Builtin.LEN, list), offset), factor));
      implied.add(Exprs.ge(lengths.get(name), Exprs.num(0)));
    }
    return Exprs.add(Exprs.mul(factor, lengths.getOrDefault(name, Exprs.variable(name))), offset);
  }

  /**
   * A range replaces the general bounds, and they or a condition replace the defaults.
   *
   * @param most the largest number that the user gave, if any
   * @param usual the largest number otherwise
   * @throws BadInput if a bound is mistyped, or leaves no value
   */
  Constraints read(
      StatementBounds bounds, Optional<BigInteger> most, BigInteger usual, Budget budget) {
    bounds
        .distinct()
        .forEach(name -> kinds.put(flatList("--distinct", name), Constraints.Kind.DISTINCT));
    bounds
        .permutations()
        .forEach(name -> kinds.put(flatList("--permutation", name), Constraints.Kind.PERMUTATION));
    List<Expr> ranges = bounds.ranges().stream().map(this::range).toList();
    List<Expr> wheres = bounds.conditions().stream().map(this::condition).toList();
    Aims ranged = new Aims(variables, checked(ranges));
    Aims said = new Aims(variables, checked(wheres));
    List<Expr> conditions =
        checked(
            Stream.of(implied, ranges, wheres)
                .flatMap(List::stream)
                .filter(test -> !test.equals(Exprs.TRUE))
                .toList());
    Aims aims =
        new Aims(variables, Stream.concat(conditions.stream(), ofRules().stream()).toList());
    Space.Span length = bounds.length() == null ? null : span("--length", bounds.length());
    if ((length != null || bounds.mostTotal() != null)
        && variables.stream().allMatch(v -> v.depth() == 0)) {
      throw new BadInput(Text.of("check.constraintReader.lengthMaxTotal"));
    }
    Map<String, Space.Span> spans = new LinkedHashMap<>();
    Set<String> signed = new HashSet<>();
    for (Variable variable : variables) {
      String name = variable.name();
      Ends stated = Ends.of(ranged, name, budget);
      if (letters.containsKey(name)
          || isVertex(name)
          || kinds.get(name) == Constraints.Kind.PERMUTATION) {
        spans.put(
            name,
            Space.Span.of(0, letters.containsKey(name) ? letters.get(name) - 1 : MOST_LENGTH));
      } else {
        stated =
            stated.or(new Ends(bounds.least(), most.orElse(null))).or(Ends.of(said, name, budget));
        spans.put(
            name,
            stated.or(bounds.negatives() ? most.orElse(usual).negate() : BigInteger.ZERO, usual));
        if (stated.least() != null && stated.least().signum() < 0) {
          signed.add(name);
        }
      }
      // A length is a number of the input too, unless it is that of a word.
      BigInteger longest =
          BigInteger.valueOf(forms.isEmpty() ? LENGTH_WITHOUT_FORMAT : USUAL_LENGTH);
      longest =
          forms.isEmpty() || forms.get(name) == InputField.Form.TEXT
              ? longest
              : longest.min(most.orElse(longest).max(BigInteger.ONE));
      for (String measure :
          List.of(MeasureNames.length(name), MeasureNames.width(name))
              .subList(0, Math.min(2, variable.depth()))) {
        boolean outer = measure.equals(MeasureNames.length(name));
        Ends ends =
            Ends.of(ranged, measure, budget)
                .or(outer && length != null ? new Ends(length.least(), length.most()) : Ends.OPEN)
                .or(Ends.of(said, measure, budget));
        Space.Span span =
            ends.or(
                    forms.isEmpty() ? BigInteger.ZERO : BigInteger.ONE,
                    ends.least() == null ? longest : longest.max(ends.least()))
                .cut(false, BigInteger.ZERO);
        spans.put(
            measure,
            outer && bounds.mostTotal() != null
                ? span.cut(true, BigInteger.valueOf(bounds.mostTotal()))
                : span);
      }
    }
    narrow(spans, aims, budget);
    if (!forms.isEmpty()) {
      spans.forEach(this::requireSome);
    }
    return new Constraints(
        variables,
        spans,
        kinds,
        signed,
        conditions.stream().map(test -> Formula.condition(test, variables)).toList(),
        aims);
  }

  private void narrow(Map<String, Space.Span> spans, Aims aims, Budget budget) {
    spans.replaceAll((measure, span) -> aims.narrow(measure, span, Map.of(), budget));
    for (int round = 0; round < ROUNDS; round++) {
      for (Variable list : variables.stream().filter(variable -> variable.depth() == 1).toList()) {
        Space.Span entries = Objects.requireNonNull(spans.get(list.name()));
        BigInteger room = entries.most().subtract(entries.least()).add(BigInteger.ONE);
        Constraints.Kind kind = kinds.get(list.name());
        if (kind == Constraints.Kind.DISTINCT || kind == Constraints.Kind.PERMUTATION) {
          spans.computeIfPresent(
              MeasureNames.length(list.name()),
              (measure, span) ->
                  span.cut(
                      true, room.min(kind == Constraints.Kind.DISTINCT ? room : entries.most())));
        }
        BigInteger total = Ends.of(aims, MeasureNames.sum(list.name()), budget).most();
        if (total != null && entries.least().signum() > 0) {
          spans.computeIfPresent(
              MeasureNames.length(list.name()),
              (measure, span) -> span.cut(true, total.divide(entries.least())));
        }
      }
      aims.propagate(spans);
    }
  }

  private void requireSome(String measure, Space.Span span) {
    if (span.isEmpty()) {
      throw new BadInput(
          Text.of(
              "check.constraintReader.thereNoPosition",
              measure,
              Numerals.excerpt(span.least()),
              Numerals.excerpt(span.most())));
    } else if (MeasureNames.of(variables).containsValue(measure)
        && span.most().compareTo(BigInteger.valueOf(MOST_LENGTH)) > 0) {
      throw new BadInput(
          Text.of(
              "check.constraintReader.mayReachTest",
              measure,
              Numerals.excerpt(span.most()),
              MOST_LENGTH));
    }
  }

  private boolean isVertex(String name) {
    return forms.get(name) == InputField.Form.EDGES || forms.get(name) == InputField.Form.VERTEX;
  }

  /** The ends of a span, as far as they are stated. */
  private record Ends(@Nullable BigInteger least, @Nullable BigInteger most) {
    static final Ends OPEN = new Ends(null, null);

    /** Past every number that can be typed. */
    private static final BigInteger FAR = BigInteger.ONE.shiftLeft(4 * Numerals.MAX_DIGITS);

    private static final Space.Span ALL = new Space.Span(FAR.negate(), FAR);

    static Ends of(Aims aims, String measure, Budget budget) {
      Space.Span span = aims.narrow(measure, ALL, Map.of(), budget);
      return new Ends(
          span.least().equals(ALL.least()) ? null : span.least(),
          span.most().equals(FAR) ? null : span.most());
    }

    Ends or(Ends other) {
      return new Ends(least == null ? other.least : least, most == null ? other.most : most);
    }

    Space.Span or(BigInteger usualLeast, BigInteger usualMost) {
      return new Space.Span(least == null ? usualLeast : least, most == null ? usualMost : most);
    }
  }

  private List<Expr> checked(List<Expr> conditions) {
    return conditions.stream().map(test -> Formula.condition(test, variables).expr()).toList();
  }

  /** The {@code where} lines, over what is typed. */
  private List<Expr> ofRules() {
    return Games.ruleGame(rules)
        .map(RuleGame::tree)
        .map(
            tree -> {
              Map<String, Expr> typed = new HashMap<>();
              List<Variable> own =
                  opening && tree.start() != null ? tree.start().inputs() : tree.state();
              for (int i = 0; opening && tree.start() != null && i < tree.state().size(); i++) {
                typed.put(
                    tree.state().get(i).name(), Domain.fix(tree.start().state().get(i), fixed));
              }
              return !variables.containsAll(own)
                  ? List.<Expr>of()
                  : Domain.conditions(tree, fixed).stream()
                      .map(test -> Exprs.substitute(test, typed))
                      .toList();
            })
        .orElse(List.of());
  }

  private Expr condition(String text) {
    List<Variable> visible = new ArrayList<>(variables);
    rules.signature().parameters().stream()
        .filter(v -> fixed.containsKey(v.name()))
        .forEach(visible::add);
    lengths.keySet().stream().map(Variable::number).forEach(visible::add);
    return Domain.fix(Exprs.substitute(Formula.condition(text, visible).expr(), lengths), fixed);
  }

  private String flatList(String flag, String typed) {
    String name = Typography.ascii(typed).strip();
    if (isVertex(name)
        || variables.stream().noneMatch(v -> v.depth() == 1 && v.name().equals(name))) {
      throw new BadInput(
          Text.of(
              "check.constraintReader.takesNameList",
              flag,
              BadInput.excerpt(typed),
              Text.list("text.and", variables.stream().map(Variable::toString).toList())));
    }
    return name;
  }

  /** {@code NAME=LEAST..MOST} as a condition. */
  private Expr range(String typed) {
    String[] sides = Typography.ascii(typed).split("=", 2);
    Map<String, Expr> known = new LinkedHashMap<>(lengths);
    variables.forEach(variable -> known.put(variable.name(), Exprs.variable(variable.name())));
    MeasureNames.of(variables).forEach((expr, measure) -> known.put(measure, expr));
    String name = sides[0].replace(" ", "");
    Expr value = known.get(name);
    if (sides.length < 2 || value == null) {
      throw new BadInput(
          Text.of(
              "check.constraintReader.rangeTakesName",
              Text.join(", ", List.copyOf(known.keySet())),
              BadInput.excerpt(typed)));
    } else if (isVertex(name)) {
      throw new BadInput(Text.of("check.constraintReader.rangeCannotBound", name));
    }
    Space.Span span = span("--range", sides[1]);
    List<Clause> loops = new ArrayList<>();
    for (Variable variable : variables) {
      while (variable.name().equals(name) && loops.size() < variable.depth()) {
        String entry = "entry " + loops.size();
        loops.add(new Clause.For(entry, value, Place.NOWHERE));
        value = Exprs.variable(entry);
      }
    }
    Expr test =
        Exprs.and(
            Exprs.ge(value, Exprs.num(span.least())), Exprs.le(value, Exprs.num(span.most())));
    return loops.isEmpty() ? test : Exprs.all(test, loops);
  }

  private static Space.Span span(String flag, String typed) {
    String[] ends = Typography.ascii(typed).split("\\.\\.", -1);
    if (ends.length != 2 || ends[0].isBlank() || ends[1].isBlank()) {
      throw new BadInput(
          Text.of("check.constraintReader.needsBothEnds", flag, BadInput.excerpt(typed)));
    }
    return new Space.Span(Numerals.parse(ends[0]), Numerals.parse(ends[1]));
  }
}
