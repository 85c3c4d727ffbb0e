package dev.banshan.internal.lang;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_SUPER;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.BALOAD;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.IALOAD;
import static org.objectweb.asm.Opcodes.IASTORE;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ICONST_1;
import static org.objectweb.asm.Opcodes.IFGE;
import static org.objectweb.asm.Opcodes.IFLT;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IF_ICMPGE;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.ISUB;
import static org.objectweb.asm.Opcodes.IXOR;
import static org.objectweb.asm.Opcodes.L2I;
import static org.objectweb.asm.Opcodes.LADD;
import static org.objectweb.asm.Opcodes.LALOAD;
import static org.objectweb.asm.Opcodes.LCMP;
import static org.objectweb.asm.Opcodes.LMUL;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.SALOAD;
import static org.objectweb.asm.Opcodes.V17;

import dev.banshan.internal.game.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.ObjIntConsumer;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Type;

/**
 * Compiles a rule file's plans to a subclass of {@link Compiled}. Each rule gets two methods of its
 * own, small enough for the JVM to compile well: a walk through {@link Options}, and a {@link
 * Scan}.
 */
final class RuleCompiler {
  private static final String PARENT = Type.getInternalName(Compiled.class);
  private static final String NAME = PARENT + "Rules";
  private static final String WALK = "()Z";
  private static final String SCAN = "(" + Type.getDescriptor(Scan.class) + ")Z";

  private final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
  private final RuleFile tree;
  private final List<Object> constants;

  private RuleCompiler(RuleFile tree, List<Object> constants) {
    this.tree = tree;
    this.constants = constants;
  }

  /**
   * The class file, or empty if the rules are too long or use lists of lists in other ways than to
   * read them.
   *
   * @param cells the type of array that its scans read
   * @param constants receives the literal lists that the code refers to
   */
  static Optional<byte[]> compile(
      RuleFile tree, List<Plan> plans, Class<?> cells, List<Object> constants) {
    try {
      return Optional.of(new RuleCompiler(tree, constants).compile(plans, cells));
    } catch (Code.Unsupported | MethodTooLargeException | ClassTooLargeException e) {
      return Optional.empty();
    }
  }

  private byte[] compile(List<Plan> plans, Class<?> cells) {
    int deepest = tree.state().stream().mapToInt(Variable::depth).max().orElse(0);
    Code.require(deepest <= 1);
    writer.visit(V17, ACC_FINAL | ACC_SUPER, NAME, null, PARENT, null);
    Code constructor = method("<init>", "()V");
    constructor.self();
    constructor.call(INVOKESPECIAL, PARENT, "<init>", "()V");
    constructor.op(RETURN);
    constructor.end();
    exists();
    ending();
    everyRule("walk", WALK, plans.size());
    everyRule("scan", SCAN, deepest == 0 ? plans.size() : 0);
    for (int i = 0; i < plans.size(); i++) {
      walk(method("walk" + i, WALK), plans.get(i));
      if (deepest == 0) {
        scan(method("scan" + i, SCAN), plans.get(i), cells);
      }
    }
    writer.visitEnd();
    return writer.toByteArray();
  }

  private Code method(String name, String descriptor) {
    return new Code(writer.visitMethod(0, name, descriptor, null, null));
  }

  private ExprCompiler expressions(Code code) {
    return new ExprCompiler(code, tree.signature().variables(), constants);
  }

  private void exists() {
    Code code = method("exists", "()Z");
    ExprCompiler exprs = expressions(code);
    Label absent = new Label();
    tree.wheres().forEach(where -> exprs.branch(where, false, absent));
    exprs.exit(1);
    code.mark(absent);
    exprs.exit(0);
    code.end();
  }

  private void ending() {
    Code code = method("ending", "()I");
    ExprCompiler exprs = expressions(code);
    for (RuleFile.Ending ending : tree.endings()) {
      Label next = new Label();
      exprs.branch(ending.condition(), false, next);
      exprs.exit(ending.wins() ? 1 : 0);
      code.mark(next);
    }
    exprs.exit(-1);
    code.end();
  }

  /** Calls the method of each rule until one stops. */
  private void everyRule(String name, String descriptor, int rules) {
    Code code = method(name, descriptor);
    Label stopped = new Label();
    for (int i = 0; i < rules; i++) {
      code.self();
      if (descriptor.equals(SCAN)) {
        code.local(ALOAD, 1);
      }
      code.call(INVOKEVIRTUAL, NAME, name + i, descriptor);
      code.jump(IFNE, stopped);
    }
    code.op(ICONST_0, IRETURN);
    code.mark(stopped);
    code.op(ICONST_1, IRETURN);
    code.end();
  }

  private void walk(Code code, Plan plan) {
    ExprCompiler exprs = expressions(code);
    Label stopped = new Label();
    code.own("nothing");
    moves(
        code,
        exprs,
        plan,
        (state, sum) -> {
          code.self();
          code.call(Compiled.class, "begin");
          for (int i = 0; i < state.size(); i++) {
            int depth = tree.state().get(i).depth();
            code.self();
            Code.require(exprs.value(state.get(i)) == depth);
            code.call(Compiled.class, "add", Code.holder(depth));
          }
          code.self();
          code.call(Compiled.class, "value");
          code.local(ILOAD, sum);
          code.call(Compiled.class, "combine", int.class, int.class);
          code.local(ISTORE, sum);
        },
        sum -> {
          code.self();
          code.local(ILOAD, sum);
          code.call(Compiled.class, "option", int.class);
          code.jump(IFNE, stopped);
        });
    exprs.exit(0);
    code.mark(stopped);
    exprs.exit(1);
    code.end();
  }

  private void scan(Code code, Plan plan, Class<?> cellType) {
    ExprCompiler exprs = expressions(code);
    read(code, "cells");
    code.cast(cellType);
    int cells = code.keep(ASTORE);
    List<Code.Local> sides = new ArrayList<>();
    for (int i = 0; i < tree.state().size(); i++) {
      read(code, "sides");
      code.pushInt(i);
      code.op(LALOAD);
      sides.add(code.keepValue(0));
    }
    read(code, "seen");
    int seen = code.keep(ASTORE);
    read(code, "stamp");
    int stamp = code.keep(ISTORE);
    read(code, "least");
    int least = code.keep(ISTORE);
    Label unknown = new Label();
    read(code, "nothing");
    moves(
        code,
        exprs,
        plan,
        (state, sum) -> {
          cell(code, exprs, state, sides, cells, unknown);
          code.op(cellType == byte[].class ? BALOAD : cellType == short[].class ? SALOAD : IALOAD);
          code.op(ICONST_1, ISUB);
          if (plan.parts().size() > 1 || !plan.parts().get(0).steps().isEmpty()) {
            code.op(DUP);
            code.local(ILOAD, sum);
            code.op(IXOR);
            code.local(ISTORE, sum);
            code.jump(IFLT, unknown);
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
          exprs.exit(1);
          code.mark(plain);
          code.local(ALOAD, seen);
          code.local(ILOAD, sum);
          code.local(ILOAD, stamp);
          code.op(IASTORE);
        });
    exprs.exit(0);
    code.mark(unknown);
    exprs.exit(1);
    code.end();
  }

  private static void read(Code code, String field) {
    code.local(ALOAD, 1);
    code.field(GETFIELD, Scan.class, field);
  }

  /** Pushes the cells and the index of a state, whose numbers are known not to be negative. */
  private static void cell(
      Code code,
      ExprCompiler exprs,
      List<Expr> state,
      List<Code.Local> sides,
      int cells,
      Label outside) {
    List<Code.Local> numbers = new ArrayList<>();
    for (int i = 0; i < state.size(); i++) {
      exprs.number(state.get(i));
      numbers.add(code.keepValue(0));
      code.load(numbers.get(i));
      code.load(sides.get(i));
      code.op(LCMP);
      code.jump(IFGE, outside);
    }
    code.local(ALOAD, cells);
    code.load(numbers.get(0));
    for (int i = 1; i < state.size(); i++) {
      code.load(sides.get(i));
      code.op(LMUL);
      code.load(numbers.get(i));
      code.op(LADD);
    }
    code.op(L2I);
  }

  /**
   * The loops of a rule, with the value of {@code ()} on the stack.
   *
   * @param part adds the value of a state to the local variable that holds the sum
   * @param option deals with the sum
   */
  private static void moves(
      Code code,
      ExprCompiler exprs,
      Plan plan,
      ObjIntConsumer<List<Expr>> part,
      IntConsumer option) {
    int nothing = code.keep(ISTORE);
    exprs.nest(
        plan.steps(),
        noMove -> {
          for (Plan.Part each : plan.parts()) {
            if (!each.needs().isEmpty()) {
              exprs.nest(
                  each.steps(),
                  next -> each.needs().forEach(need -> exprs.branch(need, false, noMove)));
            }
          }
          if (plan.parts().isEmpty()) {
            code.local(ILOAD, nothing);
          } else {
            code.pushInt(0);
          }
          int sum = code.keep(ISTORE);
          for (Plan.Part each : plan.parts()) {
            exprs.nest(each.steps(), next -> part.accept(each.state(), sum));
          }
          option.accept(sum);
        });
  }
}
