package dev.banshan.internal.lang;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.BALOAD;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.IALOAD;
import static org.objectweb.asm.Opcodes.IASTORE;
import static org.objectweb.asm.Opcodes.ICONST_1;
import static org.objectweb.asm.Opcodes.IFGE;
import static org.objectweb.asm.Opcodes.IFLT;
import static org.objectweb.asm.Opcodes.IFNE;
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
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.SALOAD;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Label;

/** Writes the method that does a {@link Scan} for one rule. */
final class ScanCompiler {
  private static final String FIRST = Planner.OWN + "first";
  private static final String LAST = Planner.OWN + "last";

  private final Code code;
  private final ExprCompiler exprs;
  private final List<Code.Local> sides = new ArrayList<>();
  private final Label stopped = new Label();

  ScanCompiler(Code code, ExprCompiler exprs, int numbers) {
    this.code = code;
    this.exprs = exprs;
    for (int i = 0; i < numbers; i++) {
      read("sides");
      code.pushInt(i);
      code.op(LALOAD);
      sides.add(code.keepValue(0));
    }
  }

  void compile(Plan plan, Class<?> cells) {
    List<Step> steps = plan.steps();
    if (!steps.isEmpty()
        && steps.get(steps.size() - 1) instanceof Step.Loop loop
        && loop.source() instanceof Expr.Range range
        && isStraight(plan, loop.name())) {
      byLines(plan, loop.name(), range);
    } else {
      byCells(plan, cells);
    }
    code.exit(0);
    code.mark(stopped);
    code.exit(1);
    code.end();
  }

  /** Whether the target has one or two parts, and each moves along a straight line of the box. */
  private static boolean isStraight(Plan plan, String name) {
    Expr variable = Exprs.variable(name);
    for (Plan.Part part : plan.parts()) {
      for (Expr number : part.state()) {
        Set<Expr> terms = Linear.of(number).without(variable).terms().keySet();
        if (!part.steps().isEmpty()
            || terms.stream().anyMatch(term -> Exprs.freeVariables(term).contains(name))) {
          return false;
        }
      }
    }
    return plan.parts().size() == 1 || plan.parts().size() == 2;
  }

  /** A line is inside the box if both its ends are, so the innermost loop needs no other tests. */
  private void byLines(Plan plan, String name, Expr.Range range) {
    List<Step> steps = new ArrayList<>(plan.steps().subList(0, plan.steps().size() - 1));
    int loops = (int) steps.stream().filter(Step.Loop.class::isInstance).count();
    Expr first = Exprs.variable(FIRST);
    Expr last = Exprs.variable(LAST);
    steps.add(new Step.Let(FIRST, range.first()));
    steps.add(new Step.Let(LAST, range.last()));
    steps.add(new Step.Test(Exprs.le(first, last), loops));
    exprs.nest(
        steps,
        next -> {
          List<Integer> arguments = new ArrayList<>();
          for (Plan.Part part : plan.parts()) {
            for (Expr end : List.of(first, last)) {
              arguments.add(
                  cell(Exprs.map(part.state(), e -> Exprs.substitute(e, Map.of(name, end)))));
            }
          }
          exprs.number(Exprs.add(Exprs.sub(last, first), Exprs.num(1)));
          code.call(Math.class, "toIntExact", long.class);
          int count = code.keep(ISTORE);
          exprs.burn(count);
          arguments.add(count);
          code.local(ALOAD, 1);
          arguments.forEach(argument -> code.local(ILOAD, argument));
          Class<?>[] types = new Class<?>[arguments.size()];
          Arrays.fill(types, int.class);
          code.call(Scan.class, plan.parts().size() == 1 ? "line" : "lines", types);
          code.jump(IFNE, stopped);
        });
  }

  private void byCells(Plan plan, Class<?> cellType) {
    read("cells");
    code.cast(cellType);
    int cells = code.keep(ASTORE);
    read("seen");
    int seen = code.keep(ASTORE);
    read("stamp");
    int stamp = code.keep(ISTORE);
    read("least");
    int least = code.keep(ISTORE);
    read("nothing");
    RuleCompiler.moves(
        code,
        exprs,
        plan,
        (state, sum) -> {
          int cell = cell(state);
          code.local(ALOAD, cells);
          code.local(ILOAD, cell);
          code.op(cellType == byte[].class ? BALOAD : cellType == short[].class ? SALOAD : IALOAD);
          code.op(ICONST_1, ISUB);
          if (plan.parts().size() > 1 || !plan.parts().get(0).steps().isEmpty()) {
            code.op(DUP);
            code.local(ILOAD, sum);
            code.op(IXOR);
            code.local(ISTORE, sum);
            code.jump(IFLT, stopped);
          } else {
            code.local(ISTORE, sum);
          }
        },
        sum -> {
          Label plain = new Label();
          code.local(ILOAD, sum);
          code.local(ILOAD, least);
          code.jump(IF_ICMPGE, plain);
          code.local(ALOAD, 1);
          code.local(ILOAD, sum);
          code.field(PUTFIELD, Scan.class, "stopper");
          code.exit(1);
          code.mark(plain);
          code.local(ALOAD, seen);
          code.local(ILOAD, sum);
          code.local(ILOAD, stamp);
          code.op(IASTORE);
        });
  }

  private void read(String field) {
    code.local(ALOAD, 1);
    code.field(GETFIELD, Scan.class, field);
  }

  /**
   * Works out the cell of a state with no negative number, into the int variable that it returns.
   */
  private int cell(List<Expr> state) {
    List<Code.Local> numbers = new ArrayList<>();
    for (int i = 0; i < state.size(); i++) {
      exprs.number(state.get(i));
      numbers.add(code.keepValue(0));
      code.load(numbers.get(i));
      code.load(sides.get(i));
      code.op(LCMP);
      code.jump(IFGE, stopped);
    }
    code.load(numbers.get(0));
    for (int i = 1; i < state.size(); i++) {
      code.load(sides.get(i));
      code.op(LMUL);
      code.load(numbers.get(i));
      code.op(LADD);
    }
    code.op(L2I);
    return code.keep(ISTORE);
  }
}
