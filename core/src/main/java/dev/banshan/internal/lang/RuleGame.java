package dev.banshan.internal.lang;

import dev.banshan.internal.game.Convention;
import dev.banshan.internal.game.HeapRules;
import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.game.Sample;
import dev.banshan.internal.game.Signature;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.lang.check.Checker;
import dev.banshan.internal.lang.check.FileChecker;
import dev.banshan.internal.lang.compile.Compilations;
import dev.banshan.internal.lang.eval.Interpreter;
import dev.banshan.internal.lang.eval.ListBuilder;
import dev.banshan.internal.lang.eval.NoValue;
import dev.banshan.internal.lang.eval.Passes;
import dev.banshan.internal.lang.eval.Scope;
import dev.banshan.internal.lang.eval.Wording;
import dev.banshan.internal.lang.plan.Plan;
import dev.banshan.internal.lang.plan.Planner;
import dev.banshan.internal.lang.shape.HeapShapes;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.MoveRule;
import dev.banshan.internal.lang.syntax.Parser;
import dev.banshan.internal.lang.syntax.Printer;
import dev.banshan.internal.lang.syntax.RuleError;
import dev.banshan.internal.lang.syntax.RuleFile;
import dev.banshan.internal.lang.syntax.Source;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The game that a rule file describes, on exact integers. Running its rules throws {@link
 * RuleError} for a mistake such as a division by zero.
 */
public final class RuleGame implements Ruleset {
  private record Rule(MoveRule written, Plan plan, Wording wording) {}

  private record Shape(List<Value> parameters, Optional<HeapRules> rules) {}

  private static final int MOST_QUOTED = 48;

  private final Source source;
  private final RuleFile tree;
  private final Signature signature;
  private final List<Variable> variables;
  private final int lists;
  private final List<Rule> rules = new ArrayList<>();
  private final Compilations compilations;
  private volatile @Nullable Shape shape;

  private RuleGame(Source source, @Nullable String name) {
    Checker checker = new Checker(source);
    this.source = source;
    this.tree = new FileChecker(Parser.file(source), checker).checked();
    this.lists = checker.lists();
    Signature own = tree.signature();
    this.signature =
        name == null ? own : new Signature(name, own.state(), own.parameters(), own.inputs());
    this.variables = signature.variables();
    for (MoveRule rule : tree.moves()) {
      rules.add(new Rule(rule, Planner.plan(tree, rule), new Wording(tree, rule)));
    }
    this.compilations = new Compilations(tree, plans(), lists);
  }

  /**
   * Reads and checks a rule file.
   *
   * @param fileName what errors call it
   * @throws RuleError for the first mistake
   */
  public static RuleGame parse(String fileName, String text) {
    return new RuleGame(new Source(fileName, text), null);
  }

  /** A game whose name, such as {@code octal:0.77}, could not stand in its file. */
  static RuleGame named(String name, String text) {
    return new RuleGame(new Source(name, text), name);
  }

  /** The checked tree. */
  public RuleFile tree() {
    return tree;
  }

  /** The text as written, with plain line ends. */
  public String source() {
    return source.text();
  }

  public List<Plan> plans() {
    return rules.stream().map(Rule::plan).toList();
  }

  Compilations compilations() {
    return compilations;
  }

  public Interpreter interpreter(Budget budget) {
    return new Interpreter(source, lists, budget);
  }

  private Scope scope(Position position) {
    return Scope.EMPTY.with(variables, position.values());
  }

  @Override
  public Signature signature() {
    return signature;
  }

  @Override
  public Convention convention() {
    return tree.convention();
  }

  @Override
  public Optional<Text> objection(Position position, Budget budget) {
    for (Expr where : tree.wheres()) {
      for (Expr condition : Exprs.conjuncts(where)) {
        if (!interpreter(budget).holds(condition, scope(position))) {
          return Optional.of(Text.plain(requirement(where, condition)));
        }
      }
    }
    return Optional.empty();
  }

  /**
   * Refuses values for some parameters that leave no position, since every claim would be true.
   *
   * @throws BadInput if a {@code where} on those parameters alone fails
   */
  public void requireParameters(Map<String, Value> fixed, Budget budget) {
    Scope scope = Scope.EMPTY;
    for (Map.Entry<String, Value> parameter : fixed.entrySet()) {
      scope = scope.with(parameter.getKey(), parameter.getValue());
    }
    for (Expr where : tree.wheres()) {
      for (Expr condition : Exprs.conjuncts(where)) {
        if (scope.binds(condition) && fails(condition, scope, budget)) {
          throw new BadInput(signature.name() + ": " + requirement(where, condition));
        }
      }
    }
  }

  private boolean fails(Expr condition, Scope scope, Budget budget) {
    try {
      return !interpreter(budget).holds(condition, scope);
    } catch (RuleError | OutOfBudget undecided) {
      // Each position meets the condition again, behind whatever guards it.
      return false;
    }
  }

  /** A short condition is quoted; a long one may have been written with helpers or shorthands. */
  private static String requirement(Expr where, Expr failed) {
    String printed = Printer.print(failed);
    return printed.length() <= MOST_QUOTED
        ? "the rules require " + printed
        : "the 'where' on line " + where.place().line() + " of the rules excludes this position";
  }

  @Override
  public List<Value> start(List<Value> inputs, List<Value> parameters, Budget budget) {
    RuleFile.Start start = tree.start();
    if (start == null) {
      return inputs;
    }
    Scope scope = Scope.EMPTY.with(start.inputs(), inputs).with(tree.parameters(), parameters);
    return interpreter(budget).values(start.state(), scope);
  }

  @Override
  public boolean endsOutright() {
    return !tree.endings().isEmpty();
  }

  @Override
  public Optional<Outcome> ending(Position position, Budget budget) {
    for (RuleFile.Ending ending : tree.endings()) {
      if (interpreter(budget).holds(ending.condition(), scope(position))) {
        return Optional.of(Outcome.of(ending.wins()));
      }
    }
    return Optional.empty();
  }

  @Override
  public Iterator<Move> moves(Position position, Budget budget) {
    return Lazy.flatMap(
        rules.iterator(), rule -> moves(rule.plan(), rule.wording(), position, budget));
  }

  @Override
  public Sample sample(Position position, int most, Budget budget) {
    return Sample.of(
        rules.stream().map(rule -> moves(rule.plan(), rule.wording(), position, budget)).toList(),
        most);
  }

  @Override
  public Optional<HeapRules> heapRules(List<Value> parameters, Budget budget) {
    Shape last = shape;
    if (last == null || !last.parameters().equals(parameters)) {
      last = new Shape(List.copyOf(parameters), HeapShapes.of(this, parameters, budget));
      shape = last;
    }
    return last.rules();
  }

  /**
   * The move from a position with no ending to the given sum, whose parts may come in any order.
   * Where the target is linear in the loop variables it solves for them, and so works at any size.
   */
  public Optional<Move> moveTo(Position from, List<Position> target, Budget budget) {
    Map<Position, Integer> wanted = counts(target);
    List<Position> reversed = new ArrayList<>(target);
    Collections.reverse(reversed);
    for (Rule rule : rules) {
      for (List<Position> order :
          target.size() == 2 ? List.of(target, reversed) : List.of(target)) {
        Optional<MoveRule> aimed = aimed(rule.written(), from, order);
        Iterator<Move> moves =
            aimed.isEmpty()
                ? Collections.emptyIterator()
                : moves(Planner.plan(tree, aimed.get()), rule.wording(), from, budget);
        moves = Lazy.filter(moves, move -> counts(move.to()).equals(wanted));
        if (moves.hasNext()) {
          return Optional.of(moves.next());
        }
      }
    }
    return Optional.empty();
  }

  private static Map<Position, Integer> counts(List<Position> parts) {
    Map<Position, Integer> counts = new HashMap<>();
    parts.forEach(part -> counts.merge(part, 1, Integer::sum));
    return counts;
  }

  /** The rule with conditions that pin its target; empty if it has the wrong number of parts. */
  private Optional<MoveRule> aimed(MoveRule rule, Position from, List<Position> target) {
    if (rule.target().stream().anyMatch(MoveRule.Part::isMany)) {
      return Optional.of(rule);
    }
    if (rule.target().size() != target.size()) {
      return Optional.empty();
    }
    Map<String, Expr> numbers = new HashMap<>();
    for (int i = 0; i < variables.size(); i++) {
      if (variables.get(i).depth() == 0) {
        numbers.put(variables.get(i).name(), Exprs.num(from.number(i)));
      }
    }
    List<Clause> clauses = new ArrayList<>();
    rule.clauses().forEach(clause -> clauses.addAll(asRange(clause, rule)));
    for (int part = 0; part < target.size() && target.size() <= 2; part++) {
      for (int i = 0; i < tree.state().size(); i++) {
        if (tree.state().get(i).depth() == 0) {
          Expr value = Exprs.substitute(rule.target().get(part).state().get(i), numbers);
          clauses.add(new Clause.If(Exprs.eq(value, Exprs.num(target.get(part).number(i)))));
        }
      }
    }
    return Optional.of(new MoveRule(rule.target(), rule.gain(), clauses, rule.place()));
  }

  /**
   * A loop over divisors or primes as a range and a test, where the target pins the variable down.
   * One number is quick to test, though the list may be out of all reach.
   */
  private static List<Clause> asRange(Clause clause, MoveRule rule) {
    if (!(clause instanceof Clause.For loop
        && loop.source() instanceof Expr.Call call
        && (call.function() == Builtin.DIVISORS || call.function() == Builtin.PRIMES))) {
      return List.of(clause);
    }
    Expr item = Exprs.variable(loop.name());
    Expr last = call.arguments().get(0);
    List<Expr> pinning = List.of(item, Exprs.sub(last, item), Exprs.add(last, item));
    if (rule.target().stream().allMatch(part -> Collections.disjoint(part.state(), pinning))
        || rule.target().size() > 2) {
      return List.of(clause);
    }
    return List.of(
        new Clause.For(loop.name(), new Expr.Range(Exprs.num(1), last, loop.place()), loop.place()),
        new Clause.If(
            call.function() == Builtin.PRIMES
                ? Exprs.call(Builtin.IS_PRIME, item)
                : Exprs.eq(Exprs.mod(last, item), Exprs.num(0))));
  }

  private Iterator<Move> moves(Plan plan, Wording wording, Position from, Budget budget) {
    Interpreter interpreter = interpreter(budget);
    Passes passes = new Passes(interpreter, plan.steps(), scope(from));
    Expr gain = plan.gain();
    return Lazy.from(
        () -> {
          for (Scope pass = passes.next(); pass != null; pass = passes.next()) {
            List<Position> to = target(plan, from, pass, interpreter);
            if (to != null) {
              BigInteger gained = gain == null ? BigInteger.ZERO : interpreter.number(gain, pass);
              return new Move(wording.text(from, to, gained), to, gained);
            }
          }
          return null;
        });
  }

  /** The sum that a pass leaves, or null if a part of it does not exist. */
  private static @Nullable List<Position> target(
      Plan plan, Position from, Scope pass, Interpreter interpreter) {
    List<Position> to = new ArrayList<>(plan.parts().size());
    ListBuilder weighed = null;
    for (Plan.Part part : plan.parts()) {
      if (part.steps().isEmpty()) {
        to.add(from.withState(interpreter.values(part.state(), pass)));
        continue;
      }
      weighed = weighed == null ? interpreter.newList() : weighed;
      Passes many = new Passes(interpreter, part.steps(), pass);
      for (Scope one = many.next(); one != null; one = many.next()) {
        for (Expr need : part.needs()) {
          if (!interpreter.holds(need, one)) {
            return null;
          }
        }
        List<Value> state = interpreter.values(part.state(), one);
        try {
          weighed.add(Value.of(state));
        } catch (NoValue fault) {
          throw interpreter.explain(fault, plan.place(), pass);
        }
        to.add(from.withState(state));
      }
    }
    return to;
  }
}
