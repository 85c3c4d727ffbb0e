package dev.banshan.internal.lang.compile;

import static org.objectweb.asm.Opcodes.DUP_X2;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFGE;
import static org.objectweb.asm.Opcodes.IFGT;
import static org.objectweb.asm.Opcodes.IFLE;
import static org.objectweb.asm.Opcodes.IFLT;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.LCMP;
import static org.objectweb.asm.Opcodes.POP;

import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.ConditionVisitor;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Relation;
import java.util.List;
import org.objectweb.asm.Label;

/**
 * Compiles a jump to the target, taken when a condition has the given truth. A case returns true if
 * it has only pushed the truth, and left the jump to {@link ExprCompiler#branch}.
 */
record ConditionCompiler(MethodWriter code, ExprCompiler exprs, boolean when, Label target)
    implements ConditionVisitor<Boolean> {
  @Override
  public Boolean visit(Expr.Bool e) {
    code.pushInt(e.value() ? 1 : 0);
    return true;
  }

  @Override
  public Boolean visit(Expr.Compare e) {
    Relation relation = when ? e.relation() : e.relation().negated();
    int depth = exprs.value(e.left());
    MethodWriter.require(exprs.value(e.right()) == depth && depth <= 1);
    if (depth == 1) {
      code.own("functions");
      code.op(DUP_X2, POP);
      code.call(LongFunctions.class, "same", long[].class, long[].class);
      code.jump(relation == Relation.EQ ? IFNE : IFEQ, target);
      return false;
    }
    code.op(LCMP);
    code.jump(
        switch (relation) {
          case EQ -> IFEQ;
          case NE -> IFNE;
          case LT -> IFLT;
          case LE -> IFLE;
          case GT -> IFGT;
          case GE -> IFGE;
        },
        target);
    return false;
  }

  @Override
  public Boolean visit(Expr.And e) {
    return shortCircuit(e.left(), false, e.right());
  }

  @Override
  public Boolean visit(Expr.Or e) {
    return shortCircuit(e.left(), true, e.right());
  }

  @Override
  public Boolean visit(Expr.Not e) {
    exprs.branch(e.operand(), !when, target);
    return false;
  }

  @Override
  public Boolean visit(Expr.Conditional e) {
    exprs.choose(e, side -> exprs.branch(side, when, target));
    return false;
  }

  @Override
  public Boolean visit(Expr.In e) {
    e.list()
        .asRange()
        .ifPresentOrElse(
            range -> exprs.function("within", List.of(e.item(), range.first(), range.last())),
            () -> exprs.function("contains", List.of(e.item(), e.list())));
    return true;
  }

  @Override
  public Boolean visit(Expr.Call e) {
    exprs.function(e.function() == Builtin.IS_TREE ? "isTree" : "isPrime", e.arguments());
    return true;
  }

  private boolean shortCircuit(Expr left, boolean decisive, Expr right) {
    Label past = new Label();
    exprs.branch(left, decisive, when == decisive ? target : past);
    exprs.branch(right, when, target);
    code.mark(past);
    return false;
  }
}
