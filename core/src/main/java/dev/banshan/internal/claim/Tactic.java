package dev.banshan.internal.claim;

import dev.banshan.internal.game.Variable;
import dev.banshan.internal.lang.eval.Formula;
import dev.banshan.internal.lang.shape.VectorChoices;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.MoveRule;
import dev.banshan.internal.lang.syntax.Parser;
import dev.banshan.internal.lang.syntax.Place;
import dev.banshan.internal.lang.syntax.Printer;
import dev.banshan.internal.lang.syntax.RuleFile;
import dev.banshan.internal.lang.syntax.Source;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A way to choose a move: a rule, counting from 0, and a value for each of its loops that is too
 * long to try in full. It is written as {@code 1: i where a[i] is largest; v = xor(a) xor a[i]}.
 */
public record Tactic(int rule, List<Tactic.Pick> picks) {
  /**
   * The hint under which a proof lists tactics, one of which reaches each value that a claim needs.
   */
  public static final String HINT = "winning moves";

  private static final java.util.regex.Pattern PICK =
      java.util.regex.Pattern.compile(" *(\\S+) (?:= (.*)|where (.*) is largest)");

  /**
   * The value of a loop variable, over the position, the earlier ones and the {@link #goal}.
   *
   * @param largest whether it is instead any value of its loop at which the expression is largest
   */
  public record Pick(String name, Expr value, boolean largest) {
    Text words() {
      Optional<Expr> condition =
          value
              .asConditional()
              .filter(it -> it.then().equals(Exprs.num(1)) && it.otherwise().equals(Exprs.num(0)))
              .map(Expr.Conditional::condition);
      if (!largest) {
        return Text.symbols("{} = {}", name, Printer.print(value));
      }
      return condition.isPresent()
          ? Text.of("claim.tactic.with", name, Printer.print(condition.get()))
          : Text.of("claim.tactic.largest", name, Printer.print(value));
    }

    /** The list of the one value, or none if the loop has none. */
    Expr only(Expr source) {
      if (!largest) {
        return Exprs.list(List.of(value));
      }
      Clause loop = new Clause.For(name, source, Place.NOWHERE);
      Expr most =
          Exprs.substitute(
              Exprs.call(Builtin.MAX, new Expr.Comprehension(value, List.of(loop), Place.NOWHERE)),
              Map.of(name, Exprs.variable(name)));
      Expr ties =
          new Expr.Comprehension(
              Exprs.variable(name),
              List.of(loop, new Clause.If(Exprs.eq(value, most))),
              Place.NOWHERE);
      return new Expr.Slice(ties, null, Exprs.num(1), null, Place.NOWHERE);
    }
  }

  public Tactic {
    picks = List.copyOf(picks);
  }

  /** The move rules that tactics speak of, in which each choice of a subset is one of flags. */
  public static List<MoveRule> rules(RuleFile tree) {
    List<String> variables = tree.signature().variables().stream().map(Variable::name).toList();
    return tree.moves().stream().map(rule -> VectorChoices.of(rule, variables)).toList();
  }

  /** The name of the Grundy value that a move is to reach, which is 0 for a loss. */
  public static String goal(RuleFile tree) {
    Set<String> taken = new HashSet<>();
    tree.signature().variables().forEach(variable -> taken.add(variable.name()));
    rules(tree).forEach(rule -> taken.addAll(VectorChoices.names(rule)));
    return Stream.iterate("goal", name -> name + "_")
        .filter(name -> !taken.contains(name))
        .findFirst()
        .orElseThrow();
  }

  public Optional<Pick> pick(String name) {
    return picks.stream().filter(pick -> pick.name.equals(name)).findFirst();
  }

  /** Its rule, cut down to the moves that it chooses when this value is to be reached. */
  public MoveRule moves(RuleFile tree, Expr goal) {
    MoveRule whole = rules(tree).get(rule);
    List<Clause> clauses =
        new ArrayList<>(
            List.of(new Clause.For(goal(tree), Exprs.list(List.of(goal)), whole.place())));
    for (Clause clause : whole.clauses()) {
      if (clause instanceof Clause.For loop && pick(loop.name()).isPresent()) {
        clauses.add(
            new Clause.For(loop.name(), pick(loop.name()).get().only(loop.source()), loop.place()));
        clauses.add(new Clause.If(Exprs.in(Exprs.variable(loop.name()), loop.source())));
      } else {
        clauses.add(clause);
      }
    }
    return new MoveRule(whole.target(), whole.gain(), clauses, whole.place());
  }

  /** Its picks as a phrase, to follow "choose". */
  public Text words() {
    return Text.list("text.and", picks.stream().map(Pick::words).toList());
  }

  public String stored() {
    return (rule + 1)
        + ": "
        + picks.stream()
            .map(
                pick ->
                    pick.name
                        + (pick.largest
                            ? " where " + Printer.print(pick.value) + " is largest"
                            : " = " + Printer.print(pick.value)))
            .collect(Collectors.joining("; "));
  }

  /** Those of the stored tactics that make sense for these rules. */
  public static List<Tactic> read(RuleFile tree, List<String> stored) {
    return stored.stream().flatMap(text -> read(tree, text).stream()).toList();
  }

  private static Optional<Tactic> read(RuleFile tree, String text) {
    String[] parts = text.split(":", 2);
    int rule =
        parts.length == 2 && parts[0].matches("\\d{1,6}") ? Integer.parseInt(parts[0]) - 1 : -1;
    if (rule < 0 || rule >= tree.moves().size()) {
      return Optional.empty();
    }
    List<Variable> known = tree.signature().variables();
    known.add(Variable.number(goal(tree)));
    Iterator<String> written =
        parts[1].isBlank()
            ? Collections.emptyIterator()
            : List.of(parts[1].split(";", -1)).iterator();
    Matcher next = PICK.matcher(written.hasNext() ? written.next() : "");
    List<Pick> picks = new ArrayList<>();
    try {
      for (Clause clause : rules(tree).get(rule).clauses()) {
        if (clause instanceof Clause.For loop
            && next.matches()
            && next.group(1).equals(loop.name())) {
          Expr value =
              Parser.expression(new Source(HINT, next.group(next.group(2) == null ? 3 : 2)));
          checked(loop, new Pick(loop.name(), value, next.group(2) == null), known)
              .ifPresent(picks::add);
          known.add(variable(loop));
          next = PICK.matcher(written.hasNext() ? written.next() : "");
        }
      }
    } catch (BadInput senseless) {
      return Optional.empty();
    }
    return Optional.of(new Tactic(rule, picks));
  }

  /** What a loop that has a pick ranges over: lists of flags or amounts, or else numbers. */
  public static Variable variable(Clause.For loop) {
    return Variable.list(loop.name(), loop.source().asCall(Builtin.VECTORS).isPresent() ? 1 : 0);
  }

  /**
   * The pick for a loop with its expression checked, unless that is of the wrong type or uses other
   * names.
   */
  public static Optional<Pick> checked(Clause.For loop, Pick pick, List<Variable> known) {
    boolean list = variable(loop).depth() > 0;
    List<Variable> names = new ArrayList<>(known);
    if (pick.largest) {
      names.add(variable(loop));
    }
    try {
      Expr number =
          Formula.number(list ? Exprs.call(Builtin.SUM, pick.value) : pick.value, names).expr();
      return Optional.of(
              new Pick(loop.name(), list ? Exprs.children(number).get(0) : number, pick.largest))
          .filter(it -> !(list && it.largest));
    } catch (BadInput senseless) {
      return Optional.empty();
    }
  }
}
