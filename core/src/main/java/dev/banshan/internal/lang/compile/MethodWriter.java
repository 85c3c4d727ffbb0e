package dev.banshan.internal.lang.compile;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ANEWARRAY;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.LLOAD;
import static org.objectweb.asm.Opcodes.LSTORE;
import static org.objectweb.asm.Opcodes.NEWARRAY;
import static org.objectweb.asm.Opcodes.T_LONG;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/**
 * Writes one generated method. Only numbers and the names of this package's own members reach it,
 * never a rule file's text.
 */
final class MethodWriter {
  /** The rules use something that has no compiled form. */
  static final class Unsupported extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Unsupported() {
      super(null, null, false, false);
    }
  }

  /** A local variable that holds a value of the given depth of list. */
  record Local(int slot, int depth) {}

  /** Working out stack frames takes memory as the product of these two. */
  private static final int MOST_SLOTS = 1_000;

  private static final int MOST_JUMPS = 2_000;

  private final MethodVisitor out;
  private int jumps;

  /** After {@code this} and one argument. */
  private int slots = 2;

  MethodWriter(MethodVisitor out) {
    this.out = out;
    out.visitCode();
  }

  static void require(boolean supported) {
    if (!supported) {
      throw new Unsupported();
    }
  }

  /** How a value of this depth is held. */
  static Class<?> holder(int depth) {
    return depth == 0 ? long.class : depth == 1 ? long[].class : Object[].class;
  }

  void op(int... opcodes) {
    for (int opcode : opcodes) {
      out.visitInsn(opcode);
    }
  }

  void pushLong(long value) {
    out.visitLdcInsn(value);
  }

  void pushInt(int value) {
    out.visitLdcInsn(value);
  }

  void self() {
    out.visitVarInsn(ALOAD, 0);
  }

  void local(int opcode, int slot) {
    out.visitVarInsn(opcode, slot);
  }

  /** Moves the top of the stack to a new local variable, with a store instruction. */
  int keep(int store) {
    require(slots < MOST_SLOTS);
    int slot = slots;
    slots += store == LSTORE ? 2 : 1;
    out.visitVarInsn(store, slot);
    return slot;
  }

  Local keepValue(int depth) {
    return new Local(keep(depth == 0 ? LSTORE : ASTORE), depth);
  }

  void load(Local local) {
    out.visitVarInsn(local.depth() == 0 ? LLOAD : ALOAD, local.slot());
  }

  void increment(int slot, int by) {
    out.visitIincInsn(slot, by);
  }

  void jump(int opcode, Label label) {
    require(++jumps < MOST_JUMPS);
    out.visitJumpInsn(opcode, label);
  }

  void mark(Label label) {
    out.visitLabel(label);
  }

  void cast(Class<?> type) {
    out.visitTypeInsn(CHECKCAST, Type.getInternalName(type));
  }

  /** Makes an array for a list of the given depth, whose length is on the stack. */
  void newList(int depth) {
    if (depth == 1) {
      out.visitIntInsn(NEWARRAY, T_LONG);
    } else {
      out.visitTypeInsn(ANEWARRAY, Type.getInternalName(Object.class));
    }
  }

  void field(int opcode, Class<?> owner, String name) {
    try {
      Field field = owner.getDeclaredField(name);
      out.visitFieldInsn(
          opcode, Type.getInternalName(owner), name, Type.getDescriptor(field.getType()));
    } catch (NoSuchFieldException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Pushes a field of the generated object. */
  void own(String name) {
    self();
    field(GETFIELD, Compiled.class, name);
  }

  /**
   * Calls a method and returns its result's type. With no such method, the rules are unsupported.
   */
  Class<?> call(Class<?> owner, String name, Class<?>... parameters) {
    try {
      Method method = owner.getDeclaredMethod(name, parameters);
      int opcode = Modifier.isStatic(method.getModifiers()) ? INVOKESTATIC : INVOKEVIRTUAL;
      call(opcode, Type.getInternalName(owner), name, Type.getMethodDescriptor(method));
      return method.getReturnType();
    } catch (NoSuchMethodException e) {
      throw new Unsupported();
    }
  }

  void call(int opcode, String owner, String name, String descriptor) {
    out.visitMethodInsn(opcode, owner, name, descriptor, false);
  }

  /** Returns an int or a boolean. */
  void exit(int result) {
    pushInt(result);
    op(IRETURN);
  }

  void end() {
    out.visitMaxs(0, 0);
    out.visitEnd();
  }
}
