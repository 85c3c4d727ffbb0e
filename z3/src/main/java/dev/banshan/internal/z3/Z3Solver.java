package dev.banshan.internal.z3;

import com.microsoft.z3.Context;
import com.microsoft.z3.Global;
import com.microsoft.z3.IntNum;
import com.microsoft.z3.Model;
import com.microsoft.z3.Params;
import com.microsoft.z3.Solver;
import com.microsoft.z3.Statistics;
import com.microsoft.z3.Status;
import com.microsoft.z3.Z3Exception;
import dev.banshan.internal.proof.smt.SmtSolver;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Z3, in this process. Each check has a context of its own, so none depends on an earlier one. */
public final class Z3Solver implements SmtSolver {
  private static final Result UNKNOWN = new Result(Satisfiability.UNKNOWN, List.of());
  private static final long POLL_MILLIS = 25;

  /** Z3 counts its own work, in units that take about one step, or this many with products. */
  private static final int STEPS_PER_NONLINEAR_UNIT = 8;

  private static final long STEPS_PER_CONTEXT = Budget.SECOND / 100;

  /** Initialised on first use, since unpacking the native library takes a moment. */
  private static final class Library {
    static final boolean LOADED = link();
    static final ScheduledThreadPoolExecutor WATCH = watch();

    private static boolean link() {
      try {
        Global.setParameter("memory_max_size", "2048");
        return true;
      } catch (LinkageError | RuntimeException unsupported) {
        return false;
      }
    }

    private static ScheduledThreadPoolExecutor watch() {
      ScheduledThreadPoolExecutor watch =
          new ScheduledThreadPoolExecutor(
              1,
              task -> {
                Thread thread = new Thread(task, "z3-watch");
                thread.setDaemon(true);
                return thread;
              });
      watch.setRemoveOnCancelPolicy(true);
      return watch;
    }
  }

  /** A context that another thread may interrupt until it is closed, and never after. */
  static final class Session implements AutoCloseable {
    private final Context context = new Context();
    private boolean closed;
    private boolean interrupted;

    synchronized void interruptIfOver(Budget budget) {
      if (!closed && budget.over()) {
        interrupted = true;
        context.interrupt();
      }
    }

    /**
     * An interrupt may stop Z3 halfway through a step, so no answer that follows one is believed.
     */
    Result check(String script, List<String> constants, Budget budget) {
      try {
        Result result = Z3Solver.check(context, script, constants, budget);
        synchronized (this) {
          return interrupted ? UNKNOWN : result;
        }
      } catch (Z3Exception interruptedOrOutOfMemory) {
        return UNKNOWN;
      }
    }

    @Override
    public synchronized void close() {
      closed = true;
      context.close();
    }
  }

  @Override
  public boolean load() {
    return Library.LOADED;
  }

  @Override
  public Result check(String script, List<String> constants, Budget budget) {
    if (!load() || budget.spent()) {
      return UNKNOWN;
    }
    try (Session session = new Session()) {
      Future<?> watch =
          Library.WATCH.scheduleWithFixedDelay(
              () -> session.interruptIfOver(budget),
              POLL_MILLIS,
              POLL_MILLIS,
              TimeUnit.MILLISECONDS);
      try {
        return session.check(script, constants, budget);
      } finally {
        watch.cancel(false);
      }
    } catch (Z3Exception noContext) {
      return UNKNOWN;
    }
  }

  /** Several times as fast as the default on the many remainders that these proofs have. */
  private static Solver linearSolver(Context context) {
    Solver solver =
        context.mkSolver(
            context.andThen(
                context.mkTactic("simplify"),
                context.mkTactic("propagate-values"),
                context.mkTactic("solve-eqs"),
                context.mkTactic("smt")));
    Params params = context.mkParams();
    params.add("arith.solver", 2);
    solver.setParameters(params);
    return solver;
  }

  /** The default for products gives each of its methods seconds on the clock, so it is not used. */
  private static Solver nonlinearSolver(Context context) {
    return context.mkSolver(
        context.andThen(
            context.mkTactic("simplify"),
            context.mkTactic("propagate-values"),
            context.mkTactic("smt")));
  }

  private static Result check(
      Context context, String script, List<String> constants, Budget budget) {
    Solver solver = script.startsWith(LINEAR) ? linearSolver(context) : nonlinearSolver(context);
    int price = script.startsWith(LINEAR) ? 1 : STEPS_PER_NONLINEAR_UNIT;
    Params limit = context.mkParams();
    limit.add("rlimit", (int) Math.min(Integer.MAX_VALUE, budget.stepsLeft() / price + 1));
    solver.setParameters(limit);
    solver.fromString(script);

    Status status = solver.check();
    Statistics.Entry units = solver.getStatistics().get("rlimit count");
    long used = units == null ? 0 : Long.parseLong(units.getValueString());

    budget.charge(STEPS_PER_CONTEXT + price * used);
    if (status != Status.SATISFIABLE) {
      return status == Status.UNKNOWN ? UNKNOWN : new Result(Satisfiability.UNSAT, List.of());
    }
    Model model = solver.getModel();
    List<BigInteger> values = new ArrayList<>();
    for (String name : constants) {
      if (!(model.eval(context.mkIntConst(name), true) instanceof IntNum number)) {
        return UNKNOWN;
      }
      values.add(number.getBigInteger());
    }
    return new Result(Satisfiability.SAT, values);
  }
}
