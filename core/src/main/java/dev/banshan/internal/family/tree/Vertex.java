package dev.banshan.internal.family.tree;

import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Term;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * What a step of a proof knows of one vertex.
 *
 * @param parent its entry in the parent list
 * @param children how many it has
 * @param combined the terms of its children in the fold, combined
 * @param labels its entry in each list that is as long as the tree
 */
record Vertex(
    Term id, Term parent, Term depth, Term children, Term combined, Map<String, Term> labels) {
  static Vertex named(String name, List<String> lists) {
    Map<String, Term> labels = new LinkedHashMap<>();
    lists.forEach(list -> labels.put(list, new Term.Var(name + "_label" + labels.size())));
    Function<String, Term> part = what -> new Term.Var(name + "_" + what);
    return new Vertex(
        part.apply("id"),
        part.apply("parent"),
        part.apply("depth"),
        part.apply("children"),
        part.apply("combined"),
        labels);
  }

  Prop isRoot() {
    return Logic.zero(id);
  }

  Prop isChildOf(Term vertex) {
    return Logic.all(Logic.not(isRoot()), Logic.equal(parent, vertex));
  }

  Vertex placed(Term newId, Term newParent) {
    return new Vertex(newId, newParent, depth, children, combined, labels);
  }

  Vertex combining(Term terms) {
    return new Vertex(id, parent, depth, children, terms, labels);
  }

  Vertex labelled(String list, Term label) {
    Map<String, Term> changed = new LinkedHashMap<>(labels);
    changed.put(list, label);
    return new Vertex(id, parent, depth, children, combined, changed);
  }
}
