package dev.banshan.internal.family.tree;

import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Term;
import java.util.List;

/** Two vertices, and what the second is to the first. */
record VertexPair(Vertex first, Vertex second, Kin kin) {
  /** Each two vertices of a tree stand in exactly one of these. */
  enum Kin {
    SAME,
    PARENT,
    CHILD,
    /** An ancestor other than the parent. */
    ABOVE,
    BELOW,
    APART;

    boolean isAbove() {
      return this == PARENT || this == ABOVE;
    }

    boolean isBelow() {
      return this == CHILD || this == BELOW;
    }

    boolean isEdge() {
      return this == PARENT || this == CHILD;
    }
  }

  /** With a new second vertex, whose variables have the given name. */
  static VertexPair of(Vertex first, Kin kin, String name) {
    Vertex other = Vertex.named(name, List.copyOf(first.labels().keySet()));
    return new VertexPair(
        first,
        switch (kin) {
          case SAME -> first;
          case PARENT -> other.placed(first.parent(), other.parent());
          case CHILD -> other.placed(other.id(), first.id());
          case ABOVE, BELOW, APART -> other;
        },
        kin);
  }

  VertexPair flipped() {
    return new VertexPair(
        /* first= */ second,
        /* second= */ first,
        switch (kin) {
          case PARENT -> Kin.CHILD;
          case CHILD -> Kin.PARENT;
          case ABOVE -> Kin.BELOW;
          case BELOW -> Kin.ABOVE;
          case SAME, APART -> kin;
        });
  }

  /** What follows from how they stand. */
  Prop facts() {
    if (kin == Kin.SAME) {
      return Logic.TRUE;
    } else if (kin.isAbove()) {
      return flipped().facts();
    }
    Term drop = Logic.minus(second.depth(), first.depth());
    return Logic.all(
        Logic.not(Logic.equal(first.id(), second.id())),
        Logic.not(Logic.equal(first.parent(), second.id())),
        Logic.not(second.isRoot()),
        kin == Kin.CHILD
            ? Logic.zero(Logic.plus(drop, -1))
            : Logic.not(Logic.equal(second.parent(), first.id())),
        kin == Kin.BELOW ? Logic.less(Logic.number(1), drop) : Logic.TRUE,
        kin == Kin.APART
            ? Logic.not(first.isRoot())
            : Logic.less(Logic.number(0), first.children()));
  }
}
