package dev.banshan.internal.lang.compile;

import static org.objectweb.asm.Opcodes.AALOAD;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ARRAYLENGTH;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.IFGE;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.IF_ICMPGE;
import static org.objectweb.asm.Opcodes.IF_ICMPLT;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.LADD;
import static org.objectweb.asm.Opcodes.LALOAD;
import static org.objectweb.asm.Opcodes.LCMP;
import static org.objectweb.asm.Opcodes.LSTORE;

import dev.banshan.internal.lang.eval.Choices;
import dev.banshan.internal.lang.plan.Step;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.objectweb.asm.Label;

/** Compiles one nest of loops and tests, as the interpreter runs it. */
final class NestCompiler {
  private static final int HALF_FIRST_CHUNK = 8;

  private final MethodWriter code;
  private final ExprCompiler exprs;
  private final Map<String, MethodWriter.Local> locals;

  /** The nest adds its variables to {@code locals}, where {@code exprs} looks for them. */
  NestCompiler(MethodWriter code, ExprCompiler exprs, Map<String, MethodWriter.Local> locals) {
    this.code = code;
    this.exprs = exprs;
    this.locals = locals;
  }

  void compile(List<Step> steps, Consumer<Label> body) {
    // Label k goes on with the innermost of the first k loops, and label 0 leaves the nest.
    List<Label> resume = new ArrayList<>(List.of(new Label()));
    List<Runnable> closers = new ArrayList<>();
    for (Step step : steps) {
      if (step instanceof Step.Loop loop) {
        closers.add(open(loop, resume.get(resume.size() - 1)));
        resume.add(new Label());
      } else if (step instanceof Step.Let let) {
        locals.put(let.name(), code.keepValue(exprs.value(let.value())));
      } else if (step instanceof Step.Test test) {
        exprs.branch(test.condition(), false, resume.get(test.kept()));
      }
    }
    body.accept(resume.get(closers.size()));
    for (int level = closers.size(); level > 0; level--) {
      code.mark(resume.get(level));
      closers.get(level - 1).run();
    }
    code.mark(resume.get(0));
  }

  /** Writes the head of a loop, and returns what writes its foot. */
  private Runnable open(Step.Loop loop, Label done) {
    Expr.Range range = loop.source().asRange().orElse(null);
    if (range != null) {
      return open(loop.name(), range, done);
    }
    Expr.Call choice = loop.source().asChoice().orElse(null);
    if (choice != null) {
      return open(loop.name(), choice, done);
    }
    Label top = new Label();
    MethodWriter.Local list = code.keepValue(exprs.list(loop.source()));
    code.self();
    code.load(list);
    code.op(ARRAYLENGTH);
    code.call(Compiled.class, "charge", int.class);
    code.pushInt(0);
    int index = code.keep(ISTORE);
    code.mark(top);
    code.local(ILOAD, index);
    code.load(list);
    code.op(ARRAYLENGTH);
    code.jump(IF_ICMPGE, done);
    code.load(list);
    code.local(ILOAD, index);
    code.op(list.depth() == 1 ? LALOAD : AALOAD);
    if (list.depth() > 1) {
      code.cast(MethodWriter.holder(list.depth() - 1));
    }
    locals.put(loop.name(), code.keepValue(list.depth() - 1));
    return () -> {
      code.increment(index, 1);
      code.jump(GOTO, top);
    };
  }

  private Runnable open(String name, Expr.Call choice, Label done) {
    Builtin function = choice.function();
    code.call(
        LongChoices.class,
        function == Builtin.DISTINCT_PARTITIONS ? "distinctPartitions" : function.toString(),
        exprs.push(choice.arguments()));
    int cursor = code.keep(ASTORE);
    Label top = new Label();
    code.mark(top);
    code.own("functions");
    code.local(ALOAD, cursor);
    code.call(LongFunctions.class, "next", Choices.Cursor.class);
    MethodWriter.Local list = code.keepValue(1);
    code.load(list);
    code.jump(IFNULL, done);
    locals.put(name, list);
    return () -> code.jump(GOTO, top);
  }

  /** A range is walked in chunks with an int counter, the kind of loop that the JVM does best. */
  private Runnable open(String name, Expr.Range range, Label done) {
    exprs.number(range.first());
    MethodWriter.Local first = code.keepValue(0);
    exprs.number(range.last());
    code.call(Math.class, "incrementExact", long.class);
    MethodWriter.Local end = code.keepValue(0);
    code.pushInt(HALF_FIRST_CHUNK);
    int length = code.keep(ISTORE);
    Label chunk = new Label();
    Label pass = new Label();
    code.mark(chunk);
    code.load(first);
    code.load(end);
    code.op(LCMP);
    code.jump(IFGE, done);
    code.self();
    code.load(first);
    code.load(end);
    code.local(ILOAD, length);
    code.call(Compiled.class, "chunk", long.class, long.class, int.class);
    code.local(ISTORE, length);
    code.pushInt(0);
    int counter = code.keep(ISTORE);
    code.mark(pass);
    code.load(first);
    code.local(ILOAD, counter);
    code.op(I2L, LADD);
    locals.put(name, code.keepValue(0));
    return () -> {
      code.increment(counter, 1);
      code.local(ILOAD, counter);
      code.local(ILOAD, length);
      code.jump(IF_ICMPLT, pass);
      code.load(first);
      code.local(ILOAD, length);
      code.op(I2L, LADD);
      code.local(LSTORE, first.slot());
      code.jump(GOTO, chunk);
    };
  }
}
