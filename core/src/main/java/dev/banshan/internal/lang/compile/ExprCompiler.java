package dev.banshan.internal.lang.compile;

import static org.objectweb.asm.Opcodes.AALOAD;
import static org.objectweb.asm.Opcodes.AASTORE;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ARRAYLENGTH;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.DUP2;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.LADD;
import static org.objectweb.asm.Opcodes.LALOAD;
import static org.objectweb.asm.Opcodes.LAND;
import static org.objectweb.asm.Opcodes.LASTORE;
import static org.objectweb.asm.Opcodes.LMUL;
import static org.objectweb.asm.Opcodes.LOR;
import static org.objectweb.asm.Opcodes.LSUB;
import static org.objectweb.asm.Opcodes.LXOR;
import static org.objectweb.asm.Opcodes.SWAP;

import dev.banshan.internal.game.Variable;
import dev.banshan.internal.lang.plan.Step;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Operator;
import dev.banshan.internal.lang.syntax.ValueVisitor;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.objectweb.asm.Label;

/**
 * Compiles expressions, within one method, to code on longs. Each case pushes a value and returns
 * its depth of list.
 */
final class ExprCompiler implements ValueVisitor<Integer> {
  private final MethodWriter code;
  private final List<Object> constants;
  private boolean unchecked;

  private Map<String, MethodWriter.Local> locals = new HashMap<>();

  /** Begins the method by copying the game's variables to local ones. */
  ExprCompiler(MethodWriter code, List<Variable> variables, List<Object> constants) {
    this.code = code;
    this.constants = constants;
    for (int i = 0; i < variables.size(); i++) {
      int depth = variables.get(i).depth();
      code.own(depth == 0 ? "numbers" : "lists");
      code.pushInt(i);
      code.op(depth == 0 ? LALOAD : AALOAD);
      if (depth > 0) {
        code.cast(MethodWriter.holder(depth));
      }
      locals.put(variables.get(i).name(), code.keepValue(depth));
    }
  }

  /** Runs the body for each pass of the steps. It may jump to its label to end that pass. */
  void nest(List<Step> steps, Consumer<Label> body) {
    Map<String, MethodWriter.Local> outer = locals;
    locals = new HashMap<>(outer);
    new NestCompiler(code, this, locals).compile(steps, body);
    locals = outer;
  }

  /** Jumps if the condition has the given truth. */
  void branch(Expr expr, boolean when, Label target) {
    if (expr.accept(new ConditionCompiler(code, this, when, target))) {
      code.jump(when ? IFNE : IFEQ, target);
    }
  }

  void choose(Expr.Conditional e, Consumer<Expr> side) {
    Label otherwise = new Label();
    Label past = new Label();
    branch(e.condition(), false, otherwise);
    side.accept(e.then());
    code.jump(GOTO, past);
    code.mark(otherwise);
    side.accept(e.otherwise());
    code.mark(past);
  }

  void number(Expr expr) {
    MethodWriter.require(value(expr) == 0);
  }

  /** A number that the caller knows not to overflow on the way, in a new variable. */
  MethodWriter.Local uncheckedNumber(Expr expr) {
    unchecked = true;
    number(expr);
    unchecked = false;
    return code.keepValue(0);
  }

  private void arithmetic(int opcode, String exact) {
    if (unchecked) {
      code.op(opcode);
    } else {
      code.call(Math.class, exact, long.class, long.class);
    }
  }

  /** Pushes a list and returns its depth. */
  int list(Expr expr) {
    int depth = value(expr);
    MethodWriter.require(depth > 0);
    return depth;
  }

  /** Pushes a value and returns its depth of list. */
  int value(Expr expr) {
    return expr.accept(this);
  }

  @Override
  public Integer visit(Expr.Num e) {
    if (e.value().bitLength() < Long.SIZE) {
      code.pushLong(e.value().longValue());
    } else {
      // This overflows, but only if it is ever reached.
      code.pushLong(Long.MIN_VALUE);
      code.call(Math.class, "negateExact", long.class);
    }
    return 0;
  }

  @Override
  public Integer visit(Expr.Var e) {
    MethodWriter.Local local = Objects.requireNonNull(locals.get(e.name()));
    code.load(local);
    return local.depth();
  }

  @Override
  public Integer visit(Expr.Negate e) {
    number(e.operand());
    code.call(Math.class, "negateExact", long.class);
    return 0;
  }

  @Override
  public Integer visit(Expr.Conditional e) {
    Set<Integer> depths = new HashSet<>();
    choose(e, side -> depths.add(value(side)));
    MethodWriter.require(depths.size() == 1);
    return depths.iterator().next();
  }

  @Override
  public Integer visit(Expr.Index e) {
    int depth = list(e.list());
    number(e.index());
    code.call(LongFunctions.class, "at", MethodWriter.holder(depth), long.class);
    if (depth > 1) {
      code.cast(MethodWriter.holder(depth - 1));
    }
    return depth - 1;
  }

  @Override
  public Integer visit(Expr.Range e) {
    return function("range", List.of(e.first(), e.last()));
  }

  @Override
  public Integer visit(Expr.Binary e) {
    Operator operator = e.operator();
    int depth = value(e.left());
    if (depth > 0) {
      code.own("functions");
      code.op(SWAP);
      code.call(
          LongFunctions.class,
          "join",
          MethodWriter.holder(depth),
          MethodWriter.holder(value(e.right())));
      return 1;
    }
    Expr.Binary power = e.right().asBinary(Operator.POW).orElse(null);
    if (operator == Operator.DIV && power != null && power.left().equals(Exprs.num(2))) {
      number(power.right());
      code.call(LongFunctions.class, "shiftRight", long.class, long.class);
      return 0;
    }
    if (operator == Operator.POW && e.right().equals(Exprs.num(2))) {
      code.op(DUP2);
      operator = Operator.MUL;
    } else {
      number(e.right());
    }
    switch (operator) {
      case ADD -> arithmetic(LADD, "addExact");
      case SUB -> arithmetic(LSUB, "subtractExact");
      case MUL -> arithmetic(LMUL, "multiplyExact");
      case DIV -> code.call(LongFunctions.class, "div", long.class, long.class);
      case MOD -> code.call(Math.class, "floorMod", long.class, long.class);
      case POW -> code.call(LongFunctions.class, "pow", long.class, long.class);
      case XOR -> code.op(LXOR);
      case BIT_AND -> code.op(LAND);
      case BIT_OR -> code.op(LOR);
    }
    return 0;
  }

  @Override
  public Integer visit(Expr.Call e) {
    List<Expr> arguments = e.arguments();
    if (e.function() == Builtin.LEN) {
      list(arguments.get(0));
      code.op(ARRAYLENGTH, I2L);
      return 0;
    }
    if ((e.function() == Builtin.MIN || e.function() == Builtin.MAX) && arguments.size() > 1) {
      number(arguments.get(0));
      for (Expr argument : arguments.subList(1, arguments.size())) {
        number(argument);
        code.call(Math.class, e.function().toString(), long.class, long.class);
      }
      return 0;
    }
    return function(e.function().toString(), arguments);
  }

  /** Calls the method of that name in {@link LongFunctions}. */
  int function(String name, List<Expr> arguments) {
    code.own("functions");
    return code.call(LongFunctions.class, name, push(arguments)).isArray() ? 1 : 0;
  }

  /** Pushes the arguments of a call, and returns their types. */
  Class<?>[] push(List<Expr> arguments) {
    Class<?>[] types = new Class<?>[arguments.size()];
    for (int i = 0; i < types.length; i++) {
      types[i] = MethodWriter.holder(value(arguments.get(i)));
    }
    return types;
  }

  @Override
  public Integer visit(Expr.ListOf e) {
    List<Expr> items = e.items();
    long[] literal =
        items.stream()
            .flatMap(item -> item.asNumber().stream())
            .filter(number -> number.bitLength() < Long.SIZE)
            .mapToLong(BigInteger::longValue)
            .toArray();
    if (literal.length == items.size()) {
      code.own("constants");
      code.pushInt(constants.size());
      code.op(AALOAD);
      code.cast(long[].class);
      constants.add(literal);
      return 1;
    }
    List<MethodWriter.Local> values = new ArrayList<>();
    for (Expr item : items) {
      values.add(code.keepValue(value(item)));
    }
    int depth = values.get(0).depth();
    code.pushInt(items.size());
    code.newList(depth + 1);
    for (int i = 0; i < values.size(); i++) {
      MethodWriter.require(values.get(i).depth() == depth);
      code.op(DUP);
      code.pushInt(i);
      code.load(values.get(i));
      code.op(depth == 0 ? LASTORE : AASTORE);
    }
    return depth + 1;
  }

  @Override
  public Integer visit(Expr.Slice e) {
    code.own("functions");
    MethodWriter.require(value(e.list()) == 1);
    for (Expr part : Arrays.asList(e.from(), e.to(), e.step())) {
      number(part == null ? Exprs.num(1) : part);
    }
    code.pushInt((e.from() == null ? 0 : 1) + (e.to() == null ? 0 : 2));
    code.call(
        LongFunctions.class, "slice", long[].class, long.class, long.class, long.class, int.class);
    return 1;
  }

  @Override
  public Integer visit(Expr.Comprehension e) {
    code.own("functions");
    code.call(LongFunctions.class, "builder");
    int list = code.keep(ASTORE);
    nest(
        Step.of(e.clauses()),
        next -> {
          code.local(ALOAD, list);
          number(e.item());
          code.call(LongFunctions.Builder.class, "add", long.class);
        });
    code.local(ALOAD, list);
    code.call(LongFunctions.Builder.class, "finish");
    return 1;
  }
}
