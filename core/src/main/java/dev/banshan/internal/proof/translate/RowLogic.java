package dev.banshan.internal.proof.translate;

import static dev.banshan.internal.logic.Logic.all;
import static dev.banshan.internal.logic.Logic.atMost;
import static dev.banshan.internal.logic.Logic.choice;
import static dev.banshan.internal.logic.Logic.equal;
import static dev.banshan.internal.logic.Logic.less;
import static dev.banshan.internal.logic.Logic.minus;
import static dev.banshan.internal.logic.Logic.not;
import static dev.banshan.internal.logic.Logic.number;
import static dev.banshan.internal.logic.Logic.plus;

import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Operator;
import dev.banshan.internal.lang.syntax.Relation;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Operation;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Rewriter;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.logic.Total;
import dev.banshan.internal.proof.translate.Row.Stretch;
import dev.banshan.internal.proof.translate.Translator.Items;
import dev.banshan.internal.proof.translate.Translator.Scalar;
import dev.banshan.internal.proof.translate.Translator.Symbol;
import dev.banshan.internal.proof.translate.Translator.Truth;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;

/** The nodes that mean more where lists may have any length. */
final class RowLogic extends NodeLogic {
  private static final Term ZERO = number(0);

  private final Folds folds;

  RowLogic(Translator scope) {
    super(scope);
    folds = new Folds(scope);
  }

  Row row(Expr list) {
    return row(scope.symbol(list));
  }

  static Row row(Symbol list) {
    if (list instanceof Items known) {
      return Row.joined(
          known.items().stream().map(item -> Row.single(Translator.term(item))).toList());
    } else if (list instanceof Row row) {
      return row;
    }
    throw unknownForm();
  }

  @Override
  public Symbol visit(Expr.Binary e) {
    Symbol first = scope.symbol(e.left());
    if (!(first instanceof Scalar scalar)) {
      return Row.joined(List.of(row(first), row(e.right())));
    }
    Term left = scalar.term();
    Term right = scope.term(e.right());
    BigInteger mask = Logic.constant(right);
    if (e.operator() == Operator.BIT_AND
        && mask != null
        && mask.signum() > 0
        && mask.bitCount() == mask.bitLength()) {
      return new Scalar(Logic.apply(Operation.MOD, left, plus(right, 1)));
    }
    return new Scalar(
        e.operator() == Operator.MUL
            ? product(left, right)
            : new OperatorLogic(scope).arithmetic(e.operator(), left, right));
  }

  /** A condition that counts as 1 or 0 chooses, which keeps the product linear. */
  private static Term product(Term left, Term right) {
    for (List<Term> pair : List.of(List.of(left, right), List.of(right, left))) {
      if (pair.get(0) instanceof Term.Choice flag
          && Logic.constant(flag.then()) != null
          && Logic.constant(flag.otherwise()) != null
          && Logic.constant(pair.get(1)) == null) {
        return choice(
            flag.test(), product(flag.then(), pair.get(1)), product(flag.otherwise(), pair.get(1)));
      }
    }
    return Logic.apply(Operation.TIMES, left, right);
  }

  @Override
  public Symbol visit(Expr.Compare e) {
    Optional<Prop> any =
        e.right().equals(Exprs.num(0))
                && EnumSet.of(Relation.EQ, Relation.NE, Relation.GT).contains(e.relation())
            ? positive(e.left())
            : Optional.empty();
    if (any.isPresent()) {
      return new Truth(e.relation() == Relation.EQ ? not(any.get()) : any.get());
    }
    Symbol left = scope.symbol(e.left());
    if (left instanceof Scalar number) {
      return compare(e.relation(), number.term(), scope.term(e.right()));
    }
    Prop same = same(row(left), row(e.right()));
    return new Truth(e.relation() == Relation.EQ ? same : not(same));
  }

  /** That a count or a length is not 0, which needs no counting. */
  private Optional<Prop> positive(Expr amount) {
    if (Exprs.counted(amount).isPresent()) {
      return amount
          .asCall(Builtin.SUM)
          .map(sum -> folds.some(row(sum.arguments().get(0)), RowLogic::isPositive));
    }
    return amount
        .asCall(Builtin.LEN)
        .map(length -> folds.some(row(length.arguments().get(0)), item -> Logic.TRUE));
  }

  private static Prop isPositive(Term term) {
    return term instanceof Term.Choice flag
        ? Logic.choice(flag.test(), isPositive(flag.then()), isPositive(flag.otherwise()))
        : less(ZERO, term);
  }

  private Prop same(Row a, Row b) {
    Term length = a.length(scope);
    Row differences =
        Row.of(Stretch.of(ZERO, length, place -> minus(a.at(place, scope), b.at(place, scope))));
    return all(
        equal(length, b.length(scope)),
        not(folds.some(differences, item -> not(Logic.zero(item)))));
  }

  @Override
  Symbol either(Prop test, Symbol then, Symbol otherwise) {
    return then instanceof Scalar || then instanceof Truth
        ? super.either(test, then, otherwise)
        : Row.joined(List.of(onlyIf(test, row(then)), onlyIf(not(test), row(otherwise))));
  }

  private static Row onlyIf(Prop test, Row row) {
    return row.map(
        stretch ->
            row.ordered()
                ? stretch.between(stretch.from(), choice(test, stretch.to(), stretch.from()))
                : stretch.with(test, stretch.item()));
  }

  @Override
  public Symbol visit(Expr.In e) {
    if (BuiltinLogic.isDescribed(e.list())) {
      return super.visit(e);
    }
    Term wanted = scope.term(e.item());
    return new Truth(folds.some(row(e.list()), item -> equal(item, wanted)));
  }

  @Override
  public Symbol visit(Expr.Call e) {
    Expr list = e.arguments().get(0);
    return switch (e.function()) {
      case LEN -> new Scalar(row(list).length(scope));
      case SUM -> new Scalar(folds.total(Total.SUM, row(list)));
      case XOR -> new Scalar(folds.total(Total.XOR, row(list)));
      case MIN, MAX ->
          e.arguments().size() > 1
              ? super.visit(e)
              : new Scalar(extreme(row(list), e.function() == Builtin.MAX ? 1 : -1));
      case SORTED -> row(list).shuffled();
      case PUT, REMOVE, INSERT -> changed(e, row(list));
      default -> super.visit(e);
    };
  }

  private Term extreme(Row row, int sign) {
    scope.failsIf(not(folds.some(row, item -> Logic.TRUE)));
    return Logic.times(
        sign,
        folds.greatest(
            row.map(stretch -> stretch.with(Logic.TRUE, Logic.times(sign, stretch.item())))));
  }

  private Row changed(Expr.Call e, Row row) {
    Term length = row.length(scope);
    Term place =
        place(
            e.arguments().get(1),
            length,
            e.function() == Builtin.INSERT ? plus(length, 1) : length);
    if (e.function() == Builtin.REMOVE) {
      return Row.joined(
          List.of(row.slice(ZERO, place, scope), row.slice(plus(place, 1), length, scope)));
    }
    Term value = scope.term(e.arguments().get(2));
    return e.function() == Builtin.PUT
        ? row.put(place, value)
        : Row.joined(
            List.of(
                row.slice(ZERO, place, scope), Row.single(value), row.slice(place, length, scope)));
  }

  /** An index as a place from the front. It fails unless that is before the end. */
  private Term place(Expr index, Term length, Term end) {
    Term place = fromFront(scope.term(index), length);
    scope.failsIf(not(all(atMost(ZERO, place), less(place, end))));
    return place;
  }

  private Term fromFront(Term index, Term length) {
    return choice(scope.settled(atMost(ZERO, index)), index, plus(index, length));
  }

  @Override
  public Symbol visit(Expr.Range e) {
    Term first = scope.term(e.first());
    return Row.of(
        Stretch.of(first, scope.larger(plus(scope.term(e.last()), 1), first), index -> index));
  }

  @Override
  public Symbol visit(Expr.Comprehension e) {
    return passes(e.clauses(), e.item());
  }

  private Row passes(List<Clause> clauses, Expr item) {
    if (clauses.isEmpty()) {
      return Row.single(scope.term(item));
    }
    List<Clause> rest = clauses.subList(1, clauses.size());
    if (clauses.get(0) instanceof Clause.If test) {
      Prop holds = scope.prop(test.condition());
      return new RowLogic(scope.given(holds))
          .passes(rest, item)
          .map(stretch -> stretch.with(holds, stretch.item()))
          .shuffled();
    }
    Clause.For loop = (Clause.For) clauses.get(0);
    Symbol source = scope.symbol(loop.source());
    if (source instanceof Items known) {
      return Row.joined(
          known.items().stream()
              .map(each -> new RowLogic(scope.with(loop.name(), each)).passes(rest, item))
              .toList());
    }
    List<Row> parts = new ArrayList<>();
    for (Stretch given : row(source).stretches()) {
      Stretch outer = given.fresh();
      Row within =
          new RowLogic(scope.with(loop.name(), outer.item()).given(outer.holds()))
              .passes(rest, item);
      boolean ordered =
          row(source).ordered()
              && within.ordered()
              && within.stretches().size() == 1
              && isSingle(within.stretches().get(0));
      parts.add(new Row(within.map(inner -> nested(outer, inner.fresh())).stretches(), ordered));
    }
    return Row.joined(parts);
  }

  private static boolean isSingle(Stretch stretch) {
    return stretch.span().equals(number(1));
  }

  private static Stretch nested(Stretch outer, Stretch inner) {
    List<Term.Var> variables = new ArrayList<>(outer.inner());
    variables.addAll(inner.inner());
    Rewriter only = inner.at(isSingle(inner) ? inner.from() : inner.index());
    if (!isSingle(inner)) {
      variables.add(inner.index());
    }
    return new Stretch(
        outer.index(),
        outer.from(),
        outer.to(),
        all(outer.kept(), only.prop(inner.holds())),
        only.term(inner.item()),
        variables);
  }

  @Override
  public Symbol visit(Expr.Index e) {
    Symbol list = scope.symbol(e.list());
    if (list instanceof Items known) {
      return scope.entry(known.items(), scope.term(e.index()));
    }
    Term length = row(list).length(scope);
    Term place = place(e.index(), length, length);
    // Each case reads its own entry, which other parts of a formula may read too.
    return new Scalar(
        place instanceof Term.Choice either
            ? choice(
                either.test(),
                row(list).at(either.then(), scope),
                row(list).at(either.otherwise(), scope))
            : row(list).at(place, scope));
  }

  @Override
  public Symbol visit(Expr.Slice e) {
    Row row = row(e.list());
    Term length = row.length(scope);
    BigInteger step = e.step() == null ? BigInteger.ONE : Logic.constant(scope.term(e.step()));
    if (step == null || step.signum() == 0) {
      throw unknownForm();
    }
    // A slice that runs backwards is the one that runs forwards in the mirrored list.
    boolean back = step.signum() < 0;
    Term first = e.from() == null ? ZERO : sliceEnd(e.from(), length, back);
    Term end = e.to() == null ? length : scope.larger(sliceEnd(e.to(), length, back), first);
    if (step.equals(BigInteger.ONE)) {
      return row.slice(first, end, scope);
    }
    Stretch whole =
        Stretch.of(
            first, end, place -> row.at(back ? minus(plus(length, -1), place) : place, scope));
    return Row.of(
        whole.with(
            Logic.zero(Logic.apply(Operation.MOD, minus(whole.index(), first), number(step.abs()))),
            whole.item()));
  }

  private Term sliceEnd(Expr given, Term length, boolean back) {
    Term place = fromFront(scope.term(given), length);
    return scope.clamp(back ? minus(plus(length, -1), place) : place, ZERO, length);
  }
}
