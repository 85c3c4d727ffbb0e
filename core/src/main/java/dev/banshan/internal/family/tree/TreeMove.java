package dev.banshan.internal.family.tree;

import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Term;
import java.util.List;
import java.util.Map;

/**
 * The moves of one line between two vertices: one for each value of the choices that meets the
 * guard.
 *
 * @param rule the line, counting from 0
 * @param loops the value of each loop variable
 * @param after the two vertices with their new labels
 * @param ends which of those the token goes to, or is cut off; the first if neither happens
 */
record TreeMove(
    int rule,
    VertexPair pair,
    Prop guard,
    List<Term.Var> choices,
    Map<String, Term> loops,
    VertexPair after,
    Vertex ends) {}
