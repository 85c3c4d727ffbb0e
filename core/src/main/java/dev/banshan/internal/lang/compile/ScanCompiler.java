package dev.banshan.internal.lang.compile;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.BALOAD;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IALOAD;
import static org.objectweb.asm.Opcodes.IASTORE;
import static org.objectweb.asm.Opcodes.ICONST_1;
import static org.objectweb.asm.Opcodes.IDIV;
import static org.objectweb.asm.Opcodes.IFGE;
import static org.objectweb.asm.Opcodes.IF_ICMPGE;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.ISUB;
import static org.objectweb.asm.Opcodes.IXOR;
import static org.objectweb.asm.Opcodes.L2I;
import static org.objectweb.asm.Opcodes.LADD;
import static org.objectweb.asm.Opcodes.LALOAD;
import static org.objectweb.asm.Opcodes.LCMP;
import static org.objectweb.asm.Opcodes.LMUL;
import static org.objectweb.asm.Opcodes.NOP;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.SALOAD;

import dev.banshan.internal.lang.bounds.LinearExpr;
import dev.banshan.internal.lang.bounds.Trend;
import dev.banshan.internal.lang.plan.Knowledge;
import dev.banshan.internal.lang.plan.Plan;
import dev.banshan.internal.lang.plan.Planner;
import dev.banshan.internal.lang.plan.Step;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.objectweb.asm.Label;

/** Writes the method that does a {@link Scan} for one rule. */
final class ScanCompiler {
  private static final String FIRST = Planner.OWN + "first";
  private static final String LAST = Planner.OWN + "last";

  /** HotSpot inlines no method of more bytes than this. */
  private static final int LONGEST_INLINED = 325;

  private static final int LONGEST_BY_ENDS = 1 << 24;

  private final MethodWriter code;
  private final ExprCompiler exprs;
  private final List<MethodWriter.Local> sides = new ArrayList<>();
  private final Label stopped = new Label();
  private final int load;
  private final int cells;
  private final int seen;
  private final int stamp;
  private final int least;

  /** Begins the method by copying the scan's fields to local variables. */
  ScanCompiler(MethodWriter code, ExprCompiler exprs, int numbers, Class<?> cellType) {
    this.code = code;
    this.exprs = exprs;
    for (int i = 0; i < numbers; i++) {
      read("sides");
      code.pushInt(i);
      code.op(LALOAD);
      sides.add(code.keepValue(0));
    }
    load = cellType == byte[].class ? BALOAD : cellType == short[].class ? SALOAD : IALOAD;
    read("cells");
    code.cast(cellType);
    cells = code.keep(ASTORE);
    read("seen");
    seen = code.keep(ASTORE);
    read("stamp");
    stamp = code.keep(ISTORE);
    read("least");
    least = code.keep(ISTORE);
  }

  void compile(Plan plan, Knowledge known) {
    List<Step> steps = plan.steps();
    steps.forEach(known::learn);
    int at = steps.size() - 1;
    while (at >= 0 && !(steps.get(at) instanceof Step.Loop)) {
      at--;
    }
    if (at >= 0) {
      // Inlined into the search, a loop runs short of registers and takes twice as long.
      for (int i = 0; i < LONGEST_INLINED; i++) {
        code.op(NOP);
      }
    }
    if (at < 0 || !byEnds(plan, at, known)) {
      byCells(plan, this::checkedCell);
    }
    code.exit(0);
    code.mark(stopped);
    code.exit(1);
    code.end();
  }

  private void byCells(Plan plan, ToIntFunction<List<Expr>> cell) {
    read("nothing");
    RuleCompiler.moves(
        code,
        exprs,
        plan,
        (state, sum) -> part(cell.applyAsInt(state), sum, stopped),
        sum -> option(plan, sum, stopped));
  }

  /**
   * Where every test and number of the innermost loop moves one way only, what holds at both its
   * ends holds between them: no overflow, the tests, and being inside the box. So only the ends are
   * checked. Returns false, having written nothing, for any other rule.
   */
  private boolean byEnds(Plan plan, int at, Knowledge known) {
    Step.Loop loop = (Step.Loop) plan.steps().get(at);
    List<Step> outer = new ArrayList<>(plan.steps().subList(0, at));
    int loops = (int) outer.stream().filter(Step.Loop.class::isInstance).count();
    Expr first = Exprs.variable(FIRST);
    Expr last = Exprs.variable(LAST);
    Step bare = new Step.Loop(loop.name(), new Expr.Range(first, last, plan.place()));
    List<Step> inner = new ArrayList<>(List.of(bare));
    List<Expr> tests = new ArrayList<>();
    Predicate<Expr> monotone = e -> known.isSafe(e) && known.trend(e, loop.name()) != Trend.UNKNOWN;
    for (Step step : plan.steps().subList(at + 1, plan.steps().size())) {
      if (!(step instanceof Step.Test test)
          || test.kept() < loops
          || !monotone.test(test.condition())) {
        return false;
      }
      tests.add(test.condition());
      inner.add(new Step.Test(test.condition(), test.kept() - loops));
    }
    List<Expr> numbers = plan.parts().stream().flatMap(part -> part.state().stream()).toList();
    boolean linear = numbers.stream().allMatch(number -> isLinear(number, loop.name()));
    Expr.Range range = loop.source().asRange().orElse(null);
    if (range == null
        || !plan.parts().stream().allMatch(part -> part.steps().isEmpty())
        || !(linear || numbers.stream().allMatch(monotone))) {
      return false;
    }
    outer.add(new Step.Let(FIRST, range.first()));
    outer.add(new Step.Let(LAST, range.last()));
    outer.add(new Step.Test(Exprs.le(first, last), loops));
    exprs.nest(
        outer,
        next -> {
          Label checked = new Label();
          exprs.branch(
              Exprs.lt(Exprs.sub(last, first), Exprs.num(LONGEST_BY_ENDS)), false, checked);
          for (String end : List.of(FIRST, LAST)) {
            at(tests, loop.name(), end).forEach(test -> exprs.branch(test, false, checked));
          }
          if (linear) {
            linearLoop(plan, loop.name(), next);
          } else {
            monotoneLoop(plan.with(List.of(bare)), loop.name());
            code.jump(GOTO, next);
          }
          code.mark(checked);
          byCells(plan.with(inner), this::checkedCell);
        });
    return true;
  }

  private static boolean isLinear(Expr number, String name) {
    return LinearExpr.of(number).without(Exprs.variable(name)).terms().keySet().stream()
        .noneMatch(term -> Exprs.freeVariables(term).contains(name));
  }

  private void monotoneLoop(Plan plan, String name) {
    for (Plan.Part part : plan.parts()) {
      checkedCell(at(part.state(), name, FIRST));
      checkedCell(at(part.state(), name, LAST));
    }
    byCells(plan, state -> cell(state.stream().map(exprs::uncheckedNumber).toList()));
  }

  private void linearLoop(Plan plan, String name, Label next) {
    exprs.number(Exprs.sub(Exprs.variable(LAST), Exprs.variable(FIRST)));
    code.call(Math.class, "toIntExact", long.class);
    int left = code.keep(ISTORE);
    code.local(ILOAD, left);
    int all = code.keep(ISTORE);
    // Charged at the end, since most scans of a long range stop after a few cells.
    Runnable charge =
        () -> {
          code.self();
          code.local(ILOAD, all);
          code.local(ILOAD, left);
          code.op(ISUB);
          code.call(Compiled.class, "chargeReads", int.class);
        };
    Label end = new Label();
    List<Integer> places = new ArrayList<>();
    List<Integer> strides = new ArrayList<>();
    for (Plan.Part part : plan.parts()) {
      int first = checkedCell(at(part.state(), name, FIRST));
      code.local(ILOAD, checkedCell(at(part.state(), name, LAST)));
      code.local(ILOAD, first);
      code.op(ISUB, ICONST_1);
      code.local(ILOAD, left);
      code.call(Math.class, "max", int.class, int.class);
      code.op(IDIV);
      places.add(first);
      strides.add(code.keep(ISTORE));
    }
    Label pass = new Label();
    code.mark(pass);
    if (plan.parts().isEmpty()) {
      read("nothing");
    } else {
      code.pushInt(0);
    }
    int sum = code.keep(ISTORE);
    for (int i = 0; i < places.size(); i++) {
      part(places.get(i), sum, end);
      code.local(ILOAD, places.get(i));
      code.local(ILOAD, strides.get(i));
      code.op(IADD);
      code.local(ISTORE, places.get(i));
    }
    option(plan, sum, end);
    code.increment(left, -1);
    code.local(ILOAD, left);
    code.jump(IFGE, pass);
    charge.run();
    code.jump(GOTO, next);
    code.mark(end);
    charge.run();
    code.exit(1);
  }

  private static List<Expr> at(List<Expr> exprs, String variable, String end) {
    return Exprs.map(exprs, e -> Exprs.substitute(e, Map.of(variable, Exprs.variable(end))));
  }

  /** Adds the value in a cell to the sum. A value below the least stops the scan. */
  private void part(int cell, int sum, Label stop) {
    code.local(ALOAD, cells);
    code.local(ILOAD, cell);
    code.op(load, ICONST_1, ISUB);
    int value = code.keep(ISTORE);
    stopIfLow(value, cell, stop);
    code.local(ILOAD, value);
    code.local(ILOAD, sum);
    code.op(IXOR);
    code.local(ISTORE, sum);
  }

  private void stopIfLow(int value, int cell, Label stop) {
    Label plain = new Label();
    code.local(ILOAD, value);
    code.local(ILOAD, least);
    code.jump(IF_ICMPGE, plain);
    write("stopper", value);
    write("cell", cell);
    code.jump(GOTO, stop);
    code.mark(plain);
  }

  private void option(Plan plan, int sum, Label stop) {
    if (plan.parts().isEmpty()) {
      code.pushInt(-1);
      stopIfLow(sum, code.keep(ISTORE), stop);
    }
    code.local(ALOAD, seen);
    code.local(ILOAD, sum);
    code.local(ILOAD, stamp);
    code.op(IASTORE);
  }

  private void write(String field, int variable) {
    code.local(ALOAD, 1);
    code.local(ILOAD, variable);
    code.field(PUTFIELD, Scan.class, field);
  }

  private void read(String field) {
    code.local(ALOAD, 1);
    code.field(GETFIELD, Scan.class, field);
  }

  /** The cell of a state that has no negative number. One outside the box stops the scan. */
  private int checkedCell(List<Expr> state) {
    List<MethodWriter.Local> numbers = new ArrayList<>();
    for (int i = 0; i < state.size(); i++) {
      exprs.number(state.get(i));
      numbers.add(code.keepValue(0));
      code.load(numbers.get(i));
      code.load(sides.get(i));
      code.op(LCMP);
      code.jump(IFGE, stopped);
    }
    return cell(numbers);
  }

  /** Works out a cell into the int variable that it returns. */
  private int cell(List<MethodWriter.Local> numbers) {
    code.load(numbers.get(0));
    for (int i = 1; i < numbers.size(); i++) {
      code.load(sides.get(i));
      code.op(LMUL);
      code.load(numbers.get(i));
      code.op(LADD);
    }
    code.op(L2I);
    return code.keep(ISTORE);
  }
}
