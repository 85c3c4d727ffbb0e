package dev.banshan.internal.lang.plan;

import dev.banshan.internal.game.Variable;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Operator;
import dev.banshan.internal.lang.syntax.Relation;
import dev.banshan.internal.lang.syntax.RuleFile;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What can be told about the expressions of one move rule without running it. */
public final class Knowledge {
  /** How a number moves as a variable grows. A condition counts as 1 or 0. */
  public enum Trend {
    FLAT,
    RISING,
    FALLING,
    UNKNOWN;

    Trend flipped() {
      return this == RISING ? FALLING : this == FALLING ? RISING : this;
    }

    Trend and(Trend other) {
      return this == FLAT || this == other ? other : other == FLAT ? this : UNKNOWN;
    }
  }

  private static final Set<Builtin> RISING_LISTS =
      Set.of(Builtin.DIVISORS, Builtin.FACTORS, Builtin.FIBS, Builtin.PRIMES, Builtin.POWERS);
  private static final Set<Builtin> NATURAL_RESULTS =
      Set.of(Builtin.ABS, Builtin.LEN, Builtin.ISQRT, Builtin.GCD, Builtin.POPCOUNT);
  private static final BigInteger MOST_SAFE_EXPONENT = BigInteger.valueOf(64);

  private final Map<String, Integer> depths = new HashMap<>();
  private final Set<String> naturals = new HashSet<>();
  private final Map<String, Expr> definitions = new HashMap<>();

  /** What holds at any position that exists. */
  public Knowledge(RuleFile file) {
    for (Variable variable : file.signature().variables()) {
      depths.put(variable.name(), variable.depth());
    }
    for (Variable variable : file.state()) {
      if (variable.depth() == 0) {
        naturals.add(variable.name());
      }
    }
    for (Expr where : file.wheres()) {
      for (Expr condition : Exprs.conjuncts(where)) {
        if (condition instanceof Expr.Compare e) {
          learn(e);
        }
      }
    }
  }

  private void learn(Expr.Compare e) {
    boolean atLeast = e.relation() == Relation.GE || e.relation() == Relation.GT;
    boolean atMost = e.relation() == Relation.LE || e.relation() == Relation.LT;
    if ((atLeast || atMost)
        && (atLeast ? e.left() : e.right()) instanceof Expr.Var larger
        && isNatural(atLeast ? e.right() : e.left())) {
      naturals.add(larger.name());
    }
  }

  /** Takes note of the variable that a step binds. */
  public void learn(Step step) {
    if (step instanceof Step.Loop loop) {
      depths.put(loop.name(), Math.max(0, depth(loop.source()) - 1));
      naturals.remove(loop.name());
      if (loop.source() instanceof Expr.Range range
          ? isNatural(range.first())
          : rises(loop.source())) {
        naturals.add(loop.name());
      }
    } else if (step instanceof Step.Let let) {
      depths.put(let.name(), depth(let.value()));
      definitions.put(let.name(), let.value());
      if (isNatural(let.value())) {
        naturals.add(let.name());
      }
    }
  }

  /** Whether the entries of a list never fall. */
  static boolean rises(Expr list) {
    return list instanceof Expr.Range
        || (list instanceof Expr.Call call && RISING_LISTS.contains(call.function()));
  }

  /** 0 for a number or a condition, 1 for a list, 2 for a list of lists. */
  int depth(Expr expr) {
    return depth(expr, depths);
  }

  private static int depth(Expr expr, Map<String, Integer> depths) {
    if (expr instanceof Expr.Var e) {
      return depths.getOrDefault(e.name(), 0);
    } else if (expr instanceof Expr.Binary e && e.operator() == Operator.ADD) {
      return Math.max(depth(e.left(), depths), depth(e.right(), depths));
    } else if (expr instanceof Expr.Conditional e) {
      return Math.max(depth(e.then(), depths), depth(e.otherwise(), depths));
    } else if (expr instanceof Expr.Index e) {
      return Math.max(0, depth(e.list(), depths) - 1);
    } else if (expr instanceof Expr.Slice e) {
      return depth(e.list(), depths);
    } else if (expr instanceof Expr.ListOf e) {
      return 1 + e.items().stream().mapToInt(item -> depth(item, depths)).max().orElse(0);
    } else if (expr instanceof Expr.Comprehension e) {
      Map<String, Integer> inner = new HashMap<>(depths);
      for (Clause clause : e.clauses()) {
        if (clause instanceof Clause.For each) {
          inner.put(each.name(), Math.max(0, depth(each.source(), inner) - 1));
        }
      }
      return 1 + depth(e.item(), inner);
    } else if (expr instanceof Expr.Call e
        && (e.function() == Builtin.PUT || e.function() == Builtin.SORTED)) {
      return depth(e.arguments().get(0), depths);
    }
    return rises(expr) || (expr instanceof Expr.Call e && e.function() == Builtin.DIGITS) ? 1 : 0;
  }

  /** Whether a number or condition is cheap and has a value everywhere, so that it can be moved. */
  public boolean isSafe(Expr expr) {
    if (expr instanceof Expr.Var e) {
      return depth(e) == 0 && !definitions.containsKey(e.name());
    } else if (expr instanceof Expr.Binary e) {
      BigInteger right = e.right() instanceof Expr.Num number ? number.value() : null;
      boolean defined =
          switch (e.operator()) {
            case DIV, MOD -> right != null && right.signum() != 0;
            case POW ->
                right != null && right.signum() >= 0 && right.compareTo(MOST_SAFE_EXPONENT) <= 0;
            default -> true;
          };
      return defined && isSafe(e.left()) && isSafe(e.right());
    } else if (expr instanceof Expr.Call e) {
      return switch (e.function()) {
        case LEN ->
            e.arguments().get(0) instanceof Expr.Var list && !definitions.containsKey(list.name());
        case MIN, MAX, ABS, POPCOUNT -> allSafe(e.arguments());
        case ISQRT -> allSafe(e.arguments()) && isNatural(e.arguments().get(0));
        default -> false;
      };
    }
    boolean lists = expr instanceof Expr.Index || expr instanceof Expr.In || depth(expr) > 0;
    return !lists && allSafe(Exprs.children(expr));
  }

  private boolean allSafe(List<Expr> exprs) {
    for (Expr expr : exprs) {
      if (!isSafe(expr)) {
        return false;
      }
    }
    return true;
  }

  /** Whether it is surely a number that is not negative. */
  boolean isNatural(Expr expr) {
    if (expr instanceof Expr.Num e) {
      return e.value().signum() >= 0;
    } else if (expr instanceof Expr.Var e) {
      return naturals.contains(e.name());
    } else if (expr instanceof Expr.Conditional e) {
      return isNatural(e.then()) && isNatural(e.otherwise());
    } else if (expr instanceof Expr.Binary e) {
      return switch (e.operator()) {
        case SUB -> false;
        case MOD -> isNatural(e.right());
        case POW -> isNatural(e.left());
        case BIT_AND -> isNatural(e.left()) || isNatural(e.right());
        default -> isNatural(e.left()) && isNatural(e.right());
      };
    } else if (expr instanceof Expr.Call e) {
      return switch (e.function()) {
        case MIN -> e.arguments().stream().allMatch(this::isNatural);
        case MAX -> e.arguments().stream().anyMatch(this::isNatural);
        default -> NATURAL_RESULTS.contains(e.function());
      };
    }
    return false;
  }

  /** The variables that it depends on, through any definitions. */
  Set<String> uses(Expr expr) {
    Set<String> used = new HashSet<>();
    for (String name : Exprs.freeVariables(expr)) {
      Expr definition = definitions.get(name);
      used.addAll(definition == null ? Set.of(name) : uses(definition));
    }
    return used;
  }

  /** How it moves as the variable grows, wherever it has a value. */
  public Trend trend(Expr expr, String variable) {
    if (expr instanceof Expr.Var e) {
      Expr definition = definitions.get(e.name());
      if (definition != null) {
        return trend(definition, variable);
      }
      return e.name().equals(variable) ? Trend.RISING : Trend.FLAT;
    } else if (expr instanceof Expr.Negate || expr instanceof Expr.Not) {
      return together(expr, variable).flipped();
    } else if (expr instanceof Expr.And || expr instanceof Expr.Or) {
      return together(expr, variable);
    } else if (expr instanceof Expr.Call e
        && Set.of(Builtin.MIN, Builtin.MAX, Builtin.ISQRT).contains(e.function())) {
      return together(expr, variable);
    } else if (expr instanceof Expr.Binary e) {
      return trend(e, trend(e.left(), variable), trend(e.right(), variable));
    } else if (expr instanceof Expr.Compare e) {
      Trend excess = trend(e.left(), variable).and(trend(e.right(), variable).flipped());
      return switch (e.relation()) {
        case GE, GT -> excess;
        case LE, LT -> excess.flipped();
        default -> excess == Trend.FLAT ? excess : Trend.UNKNOWN;
      };
    }
    return uses(expr).contains(variable) ? Trend.UNKNOWN : Trend.FLAT;
  }

  private Trend together(Expr expr, String variable) {
    Trend trend = Trend.FLAT;
    for (Expr child : Exprs.children(expr)) {
      trend = trend.and(trend(child, variable));
    }
    return trend;
  }

  private Trend trend(Expr.Binary e, Trend left, Trend right) {
    if (left == Trend.FLAT && right == Trend.FLAT) {
      return Trend.FLAT;
    }
    return switch (e.operator()) {
      case ADD -> left.and(right);
      case SUB -> left.and(right.flipped());
      case MUL -> scaled(left, e.right()).and(scaled(right, e.left()));
      case DIV -> right == Trend.FLAT ? scaled(left, e.right()) : Trend.UNKNOWN;
      case POW -> {
        boolean growing = e.left() instanceof Expr.Num base && base.value().signum() > 0;
        yield growing ? right : right == Trend.FLAT ? scaled(left, e.left()) : Trend.UNKNOWN;
      }
      default -> Trend.UNKNOWN;
    };
  }

  private Trend scaled(Trend trend, Expr factor) {
    return trend == Trend.FLAT || isNatural(factor) ? trend : Trend.UNKNOWN;
  }
}
