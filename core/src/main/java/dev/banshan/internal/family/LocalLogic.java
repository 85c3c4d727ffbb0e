package dev.banshan.internal.family;

import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Place;
import dev.banshan.internal.lang.syntax.Printer;
import dev.banshan.internal.lang.syntax.Relation;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.proof.translate.Translator;
import dev.banshan.internal.proof.translate.Untranslatable;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Translates expressions that look at only a few places of their lists. A subclass puts a term for
 * each such look, and the {@link Translator} does the arithmetic that is left. It is exact, or it
 * throws {@link Untranslatable}.
 */
public abstract class LocalLogic {
  private static final int LONGEST_UNROLLED = 16;

  /** An expression whose evaluation fails, for a look outside a list. */
  protected static final Expr FAILURE = Exprs.div(Exprs.num(1), Exprs.num(0));

  /** The conditions under which something translated so far stops with an error. */
  public final List<Prop> faults = new ArrayList<>();

  private final Map<String, Expr> fixed = new HashMap<>();
  private final Set<String> lists;
  private Translator scope;
  private int standIns;

  /** The lists are the names that only the subclass can read. */
  protected LocalLogic(Subject subject, Set<String> lists, Budget budget) {
    this.lists = lists;
    subject.fixed().forEach((name, value) -> fixed.put(name, Exprs.literal(value)));
    scope = Translator.over(List.of(), faults, budget);
  }

  /** A plainer expression for one that mentions the lists; empty to go by its parts. */
  protected abstract Optional<Expr> look(Expr expr);

  public final Term term(Expr expr) {
    Expr plain = plain(expr);
    return scope.term(withFixed(plain));
  }

  public final Prop prop(Expr expr) {
    Expr plain = plain(expr);
    return scope.prop(withFixed(plain));
  }

  public final void bind(String name, Term term) {
    scope = scope.with(name, term);
  }

  /** From here on, evaluation gets only where this holds. */
  public final void assume(Prop condition) {
    scope = scope.given(condition);
  }

  public final Prop assumed() {
    return scope.path();
  }

  public final void failsIf(Prop condition) {
    scope.failsIf(condition);
  }

  /** Does some work, and then forgets what it bound and assumed. */
  public final void apart(Runnable work) {
    Translator before = scope;
    work.run();
    scope = before;
  }

  /** The entries of a list that is short, and whose length is known. */
  public final Optional<List<Term>> entries(Expr list) {
    Expr.Range range = list.asRange().orElse(null);
    if (range == null) {
      return withFixed(list).asList().map(all -> all.stream().map(this::term).toList());
    }
    Term first = term(range.first());
    BigInteger span = Logic.constant(Logic.minus(term(range.last()), first));
    if (span == null || span.compareTo(BigInteger.valueOf(LONGEST_UNROLLED)) >= 0) {
      return Optional.empty();
    }
    int count = span.signum() < 0 ? 0 : span.intValue() + 1;
    return Optional.of(IntStream.range(0, count).mapToObj(i -> Logic.plus(first, i)).toList());
  }

  /** An expression that stands for a term. */
  public final Expr standIn(Term term) {
    // No user's name has a space.
    String name = " term " + standIns++;
    bind(name, term);
    return Exprs.variable(name);
  }

  public static Untranslatable unread(Expr expr) {
    return new Untranslatable(Text.plain(BadInput.excerpt(Printer.print(expr))));
  }

  /** A loop variable of a claim may have the name of a fixed parameter, and then hides it. */
  private Expr withFixed(Expr expr) {
    Map<String, Expr> seen = new HashMap<>(fixed);
    seen.keySet().removeIf(scope.names()::containsKey);
    return Exprs.substitute(expr, seen);
  }

  private Expr plain(Expr expr) {
    if (Collections.disjoint(Exprs.freeVariables(expr), lists)) {
      return expr;
    }
    Optional<Expr> seen = look(expr);
    if (seen.isEmpty() && (expr.asName().isPresent() || expr.asComprehension().isPresent())) {
      throw unread(expr);
    }
    return seen.map(this::plain).orElseGet(() -> Exprs.mapChildren(expr, this::plain));
  }

  /** {@code 0..len(list)-1}. */
  public static Expr indexes(Expr list) {
    return new Expr.Range(
        Exprs.num(0), Exprs.sub(Exprs.call(Builtin.LEN, list), Exprs.num(1)), Place.NOWHERE);
  }

  /**
   * The loop of a condition that says that no pass of one {@code for} meets its item, as {@code
   * all} does.
   */
  public static Optional<Expr.Comprehension> noneOf(Expr condition) {
    return condition
        .asComparison()
        .filter(it -> it.relation() == Relation.EQ && it.right().equals(Exprs.num(0)))
        .flatMap(it -> Exprs.counted(it.left()))
        .filter(loop -> loop.clauses().size() == 1 && loop.clauses().get(0) instanceof Clause.For);
  }
}
