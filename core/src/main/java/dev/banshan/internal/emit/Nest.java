package dev.banshan.internal.emit;

import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.recipe.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Builds statements that each stand inside the loops and conditions before them. */
final class Nest {
  private final Set<String> taken;
  private final Map<String, Expr> meaning;
  private List<Statement> block;
  private Known known;

  /**
   * @param block where the first statement goes
   * @param meaning what the names in the expressions that it is given stand for
   * @param taken the names of the variables so far, which it adds to
   */
  Nest(List<Statement> block, Known known, Map<String, Expr> meaning, Set<String> taken) {
    this.block = block;
    this.known = known;
    this.meaning = new HashMap<>(meaning);
    this.taken = taken;
  }

  /** One that goes on from here. Whatever it nests does not enclose this one's later statements. */
  Nest branch() {
    return new Nest(block, known, meaning, taken);
  }

  /** One that goes on from here, with the names of another. */
  Nest meaning(Nest other) {
    return new Nest(block, known, other.meaning, taken);
  }

  Expr at(Expr expr) {
    return Exprs.substitute(expr, meaning);
  }

  void mean(String name, Expr value) {
    meaning.put(name, value);
  }

  void add(Statement step) {
    block.add(step);
    known = known.after(step);
  }

  /** A variable for a value, which is in the program's names already. */
  Expr named(String stem, Expr value) {
    if (value.asName().isPresent() || value.asNumber().isPresent()) {
      return value;
    }
    String name = fresh(stem);
    add(new Statement.Let(name, value));
    return Exprs.variable(name);
  }

  /** Goes on only where a condition, in the program's names, holds. */
  void given(Expr condition) {
    enter(new Clause.If(condition));
  }

  /** Goes on only where an expression, in the program's names, has a value. */
  void givenValue(Expr expr) {
    known.defined(expr).forEach(this::given);
  }

  /** Goes on for each pass of a clause. A loop over one value that is undefined has no pass. */
  void pass(Clause clause) {
    if (!(clause instanceof Clause.For loop)) {
      given(at(((Clause.If) clause).condition()));
      return;
    }
    Expr source = at(loop.source());
    List<Expr> items = source.asList().orElse(List.of());
    if (items.size() == 1) {
      givenValue(items.get(0));
      mean(loop.name(), named(loop.name(), items.get(0)));
    } else {
      String name = fresh(loop.name());
      enter(new Clause.For(name, source, loop.place()));
      mean(loop.name(), Exprs.variable(name));
    }
  }

  private void enter(Clause clause) {
    List<Statement> body = new ArrayList<>();
    block.add(new Statement.Loop(List.of(clause), body));
    block = body;
    known = known.inside(clause);
  }

  private String fresh(String stem) {
    String name = "##" + stem.strip();
    while (!taken.add(name)) {
      name += "#";
    }
    return name;
  }
}
