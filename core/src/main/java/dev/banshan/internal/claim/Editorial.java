package dev.banshan.internal.claim;

import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Operator;
import dev.banshan.internal.lang.syntax.Printer;
import dev.banshan.internal.lang.syntax.Relation;
import dev.banshan.internal.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Says a formula on lists as an editorial would. What has no such phrase stays in the rule
 * language.
 */
final class Editorial {
  private static final Expr TWO = Exprs.num(2);

  /** A loop over the entries of a named list, with no condition. */
  private record Each(String list, String entry, Expr item) {
    static Optional<Each> of(Expr.Comprehension nest) {
      return nest.clauses().size() == 1 && nest.clauses().get(0) instanceof Clause.For loop
          ? loop.source().asName().map(list -> new Each(list, loop.name(), nest.item()))
          : Optional.empty();
    }

    /** What the item says of the entry, to follow "is". */
    Optional<Text> quality() {
      Expr own = Exprs.variable(entry);
      if (item.equals(Exprs.and(Exprs.le(Exprs.num(0), own), Exprs.le(own, Exprs.num(1))))) {
        return Optional.of(Text.of("claim.editorial.or"));
      }
      return Statement.of(item)
          .filter(it -> it.subject.equals(own) && !Exprs.freeVariables(it.object).contains(entry))
          .map(Statement::predicate);
    }
  }

  /** A comparison, or with no relation a remainder by 2, as a subject and what is said of it. */
  private record Statement(Expr subject, @Nullable Relation relation, Expr object) {
    static Optional<Statement> of(Expr condition) {
      return condition
          .asComparison()
          .map(
              test -> {
                Optional<Expr> halved =
                    test.left()
                        .asBinary(Operator.MOD)
                        .filter(it -> it.right().equals(TWO))
                        .map(Expr.Binary::left);
                int bit = List.of(Exprs.num(0), Exprs.num(1)).indexOf(test.right());
                return halved.isPresent()
                        && bit >= 0
                        && (test.relation() == Relation.EQ || test.relation() == Relation.NE)
                    ? new Statement(
                        halved.get(),
                        null,
                        Exprs.num(test.relation() == Relation.EQ ? bit : 1 - bit))
                    : new Statement(test.left(), test.relation(), test.right());
              });
    }

    Text predicate() {
      Text other = number(object).orElse(formula(object));
      if (relation == null) {
        return object.equals(Exprs.num(0))
            ? Text.of("claim.editorial.even")
            : Text.of("claim.editorial.odd");
      }
      return switch (relation) {
        case EQ -> Text.of("claim.editorial.text", other);
        case NE -> Text.of("claim.editorial.not", other);
        case LT -> Text.of("claim.editorial.lessThan", other);
        case LE -> Text.of("claim.editorial.most", other);
        case GT -> Text.of("claim.editorial.moreThan", other);
        case GE -> Text.of("claim.editorial.least", other);
      };
    }
  }

  private Editorial() {}

  /**
   * Empty unless every part that speaks of a list has a phrase, and the parts nest at most two
   * deep.
   */
  static Optional<Text> condition(Expr whole) {
    List<Optional<Text>> cases =
        alternatives(whole)
            .map(
                one ->
                    joined(
                        Exprs.conjuncts(one).stream().map(Editorial::atom).toList(),
                        parts -> Text.list("text.andWhen", parts)))
            .toList();
    return joined(cases, parts -> Text.list("text.orWhen", parts));
  }

  private static Stream<Expr> alternatives(Expr condition) {
    return condition.asOr().isPresent()
        ? Exprs.children(condition).stream().flatMap(Editorial::alternatives)
        : Stream.of(condition);
  }

  private static Optional<Text> joined(
      List<Optional<Text>> parts, Function<List<Text>, Text> join) {
    return parts.stream().allMatch(Optional::isPresent)
        ? Optional.of(join.apply(parts.stream().map(Optional::orElseThrow).toList()))
        : Optional.empty();
  }

  private static Optional<Text> atom(Expr condition) {
    Optional<Statement> statement = Statement.of(condition);
    Optional<Each> each =
        statement
            .filter(it -> it.object.equals(Exprs.num(0)))
            .flatMap(it -> Exprs.counted(it.subject))
            .flatMap(Each::of);
    Relation relation = statement.map(Statement::relation).orElse(null);
    if (each.isPresent() && relation == Relation.NE) {
      Each some = each.get();
      return Optional.of(
          some.quality()
              .map(is -> Text.of("claim.editorial.someEntry", some.list, is))
              .orElse(
                  Text.of(
                      "claim.editorial.someEntry2", some.entry, some.list, formula(some.item))));
    } else if (each.isPresent() && relation == Relation.EQ && each.get().item.asNot().isPresent()) {
      return Optional.of(
          every(
              new Each(
                  each.get().list, each.get().entry, each.get().item.asNot().get().operand())));
    }
    Optional<String> measured =
        statement
            .flatMap(it -> it.subject.asCall(Builtin.LEN))
            .flatMap(call -> call.arguments().get(0).asName());
    if (measured.isPresent() && condition.equals(Exprs.eq(statement.get().subject, Exprs.num(0)))) {
      return Optional.of(Text.of("claim.editorial.empty", measured.get()));
    } else if (isPlain(condition)) {
      return Optional.of(formula(condition)).filter(it -> statement.isPresent());
    }
    return statement
        .filter(it -> number(it.object).isPresent())
        .flatMap(
            it ->
                number(it.subject)
                    .map(subject -> Text.of("claim.editorial.is", subject, it.predicate())));
  }

  private static Text every(Each each) {
    Expr own = Exprs.variable(each.entry);
    if (each.item.equals(Exprs.ge(own, Exprs.num(0)))) {
      return Text.of("claim.editorial.noNegativeEntry", each.list);
    } else if (isUnique(each)) {
      return Text.of("claim.editorial.entriesDifferent", each.list);
    }
    return each.quality()
        .map(is -> Text.of("claim.editorial.everyEntry", each.list, is))
        .orElse(Text.of("claim.editorial.everyEntry2", each.entry, each.list, formula(each.item)));
  }

  private static boolean isUnique(Each each) {
    return each.item
        .asComparison()
        .filter(it -> it.relation() == Relation.EQ && it.right().equals(Exprs.num(1)))
        .flatMap(it -> Exprs.counted(it.left()))
        .flatMap(Each::of)
        .filter(
            inner ->
                inner.list.equals(each.list)
                    && inner.item.equals(
                        Exprs.eq(Exprs.variable(inner.entry), Exprs.variable(each.entry))))
        .isPresent();
  }

  /** A noun phrase for a summary, or the formula of a number that holds none. */
  static Optional<Text> number(Expr number) {
    if (isPlain(number)) {
      return Optional.of(formula(number));
    }
    Optional<Each> counted = Exprs.counted(number).flatMap(Each::of);
    if (counted.isPresent()) {
      Each each = counted.get();
      return Optional.of(
          each.quality()
              .map(is -> Text.of("claim.editorial.numberEntries", each.list, is))
              .orElse(
                  Text.of(
                      "claim.editorial.numberEntries2",
                      each.entry,
                      each.list,
                      formula(each.item))));
    }
    return Stream.of(Builtin.LEN, Builtin.SUM, Builtin.XOR, Builtin.MIN, Builtin.MAX)
        .flatMap(kind -> number.asCall(kind).stream())
        .findFirst()
        .flatMap(Editorial::summary);
  }

  private static Optional<Text> summary(Expr.Call call) {
    Expr list = call.arguments().get(0);
    if (call.function() == Builtin.LEN) {
      return list.asName().map(name -> Text.of("claim.editorial.length", name));
    }
    Optional<Text> of =
        call.arguments().size() == 1
            ? entries(list)
            : joined(
                call.arguments().stream().map(Editorial::number).toList(),
                parts -> Text.list("text.and", parts));
    return of.map(
        what ->
            switch (call.function()) {
              case SUM -> Text.of("claim.editorial.sum", what);
              case XOR -> Text.of("claim.editorial.xor", what);
              case MIN -> Text.of("claim.editorial.least2", what);
              default -> Text.of("claim.editorial.greatest", what);
            });
  }

  private static Optional<Text> entries(Expr list) {
    Optional<Expr.Slice> alternate =
        list.asSlice().filter(it -> TWO.equals(it.step()) && it.to() == null);
    Optional<String> name = alternate.map(Expr.Slice::list).orElse(list).asName();
    Expr first = alternate.map(Expr.Slice::from).orElse(Exprs.num(0));
    if (alternate.isEmpty() && name.isPresent()) {
      return Optional.of(Text.of("claim.editorial.entries", name.get()));
    } else if (name.isPresent() && first.equals(Exprs.num(0))) {
      return Optional.of(Text.of("claim.editorial.entriesEvenIndices", name.get()));
    } else if (name.isPresent() && first.equals(Exprs.num(1))) {
      return Optional.of(Text.of("claim.editorial.entriesOddIndices", name.get()));
    }
    return list.asComprehension()
        .flatMap(Each::of)
        .map(
            each ->
                Text.of("claim.editorial.overEntries", formula(each.item), each.entry, each.list));
  }

  /** Whether it summarises no list. */
  private static boolean isPlain(Expr expr) {
    return Expression.summaries(expr).isEmpty();
  }

  private static Text formula(Expr expr) {
    return Text.plain(Printer.print(expr));
  }
}
