package dev.banshan.internal.web;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.game.Signature;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.games.BuiltIn;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Relation;
import dev.banshan.internal.play.Introduction;
import dev.banshan.internal.report.Json;
import dev.banshan.internal.text.Language;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What the page must know of a game to draw its positions. */
record Shape(Ruleset rules) implements Json.Fields {
  @Override
  public void write(JsonGenerator json) throws IOException {
    Signature signature = rules.signature();
    json.writeStringField("name", signature.name());
    json.writeBooleanField("builtIn", BuiltIn.of(rules).isPresent());
    json.writeBooleanField("shipped", Introduction.of(rules, Language.ENGLISH).isPresent());
    variables(json, "state", signature.state());
    variables(json, "parameters", signature.parameters());
    if (signature.inputs() != null) {
      variables(json, "inputs", signature.inputs());
    }
    List<Expr> nodes =
        rules instanceof RuleGame file
            ? file.tree().expressions().stream().flatMap(Shape::nodes).toList()
            : List.of();
    json.writeBooleanField(
        "sorts", nodes.stream().anyMatch(node -> node.asCall(Builtin.SORTED).isPresent()));
    Optional<String> tree =
        nodes.stream()
            .flatMap(node -> parentList(node).stream())
            .filter(
                name ->
                    signature.variables().stream()
                        .anyMatch(v -> v.name().equals(name) && v.depth() == 1))
            .findFirst();
    if (tree.isPresent()) {
      json.writeStringField("tree", tree.get());
      json.writeArrayFieldStart("tokens");
      for (Variable variable : signature.state()) {
        if (nodes.stream().anyMatch(node -> isVertex(variable.name(), tree.get(), node))) {
          json.writeString(variable.name());
        }
      }
      json.writeEndArray();
    }
  }

  private static Stream<Expr> nodes(Expr expr) {
    return Stream.concat(Stream.of(expr), Exprs.children(expr).stream().flatMap(Shape::nodes));
  }

  /** The list that this treats as a tree: by a function on trees, or as in {@code p[v] < v}. */
  private static Optional<String> parentList(Expr node) {
    if (node instanceof Expr.Call call && call.function().isOnTrees()) {
      return call.arguments().get(0).asName();
    }
    return node.asComparison()
        .filter(less -> less.relation() == Relation.LT)
        .flatMap(
            less ->
                less.left()
                    .asIndex()
                    .filter(
                        entry ->
                            entry.index().asName().isPresent()
                                && entry.index().asName().equals(less.right().asName())))
        .flatMap(entry -> entry.list().asName());
  }

  /** Whether this takes a number, or an entry of a list, for a vertex of the tree. */
  private static boolean isVertex(String name, String tree, Expr node) {
    boolean reads =
        node.asIndex().isPresent()
            || (node instanceof Expr.Call call && call.function().isOnTrees());
    List<Expr> arguments = Exprs.children(node);
    if (!reads || arguments.size() != 2 || !arguments.get(0).asName().equals(Optional.of(tree))) {
      return false;
    }
    Expr vertex = arguments.get(1);
    return !name.equals(tree)
        && vertex.asIndex().map(Expr.Index::list).orElse(vertex).asName().equals(Optional.of(name));
  }

  private static void variables(JsonGenerator json, String field, List<Variable> variables)
      throws IOException {
    json.writeArrayFieldStart(field);
    for (Variable variable : variables) {
      json.writeStartObject();
      json.writeStringField("name", variable.name());
      json.writeNumberField("depth", variable.depth());
      if (variable.letters() != null) {
        json.writeStringField("letters", variable.letters().alphabet());
      }
      json.writeEndObject();
    }
    json.writeEndArray();
  }
}
