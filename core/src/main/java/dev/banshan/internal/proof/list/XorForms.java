package dev.banshan.internal.proof.list;

import dev.banshan.internal.logic.Contents;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Operation;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Rewriter;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.logic.Total;
import dev.banshan.internal.work.Budget;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Writes each xor as a set of operands in one order, so that grouping does not matter and pairs
 * cancel.
 */
final class XorForms {
  private static final int MOST_COMPARED = 48;

  private final Map<Term, Integer> operands = new LinkedHashMap<>();

  private XorForms() {}

  /**
   * An equivalent formula, which also says that two numbers are equal exactly when two others with
   * the same xor are.
   */
  static Prop normalised(Prop formula, Budget budget) {
    XorForms forms = new XorForms();
    Prop sorted =
        new Rewriter(term -> isXor(term) ? forms.term(forms.set(term)) : term).prop(formula);
    Set<BitSet> nodes = new LinkedHashSet<>(List.of(new BitSet()));
    for (Term term : Contents.of(sorted).terms()) {
      if (isXor(term)) {
        nodes.addAll(
            List.of(
                forms.set(((Term.Op) term).left()),
                forms.set(((Term.Op) term).right()),
                forms.set(term)));
      }
    }
    List<BitSet> compared = nodes.stream().limit(MOST_COMPARED).toList();
    List<Term> terms = compared.stream().map(forms::term).toList();
    List<Prop> facts = new ArrayList<>(List.of(sorted));
    Map<BitSet, Prop> firstWith = new HashMap<>();
    for (int i = 0; i < compared.size(); i++) {
      for (int j = 0; j < i; j++) {
        budget.tick(10);
        BitSet difference = (BitSet) compared.get(i).clone();
        difference.xor(compared.get(j));
        Prop same = Logic.equal(terms.get(i), terms.get(j));
        Prop other = firstWith.putIfAbsent(difference, same);
        if (other != null) {
          facts.add(Logic.choice(same, other, Logic.not(other)));
        }
      }
    }
    return Logic.all(facts);
  }

  /** The test of a choice that is an operand of a xor, and so hides what cancels. */
  static Optional<Prop> hiddenChoice(Prop formula) {
    return Contents.of(formula).terms().stream()
        .filter(XorForms::isXor)
        .map(Term.Op.class::cast)
        .flatMap(op -> Stream.of(op.left(), op.right()))
        .flatMap(operand -> Logic.linear(operand).terms().keySet().stream())
        .flatMap(
            part -> part instanceof Term.Choice choice ? Stream.of(choice.test()) : Stream.empty())
        .findFirst();
  }

  private static boolean isXor(Term term) {
    return term instanceof Term.Op op && op.operation() == Operation.XOR;
  }

  private BitSet set(Term term) {
    BitSet set = new BitSet();
    if (isXor(term)) {
      set.xor(set(((Term.Op) term).left()));
      set.xor(set(((Term.Op) term).right()));
    } else if (!term.equals(Logic.number(0))) {
      set.set(operands.computeIfAbsent(term, key -> operands.size()));
    }
    return set;
  }

  private Term term(BitSet set) {
    List<Term> all = List.copyOf(operands.keySet());
    return set.stream().mapToObj(all::get).reduce(Logic.number(0), Total.XOR::plus);
  }
}
