package dev.banshan.internal.lang.check;

import dev.banshan.internal.game.Variable;
import dev.banshan.internal.lang.check.Checker.Names;
import dev.banshan.internal.lang.check.Checker.Typed;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.RuleFile;
import dev.banshan.internal.text.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;

/** The {@code let} lines of a file, which are written out wherever they are called. */
final class Helpers {
  private final Checker checker;
  private final Calls calls;
  private final Map<String, RuleFile.Helper> declared = new HashMap<>();

  Helpers(Checker checker, Calls calls) {
    this.checker = checker;
    this.calls = calls;
  }

  Set<String> names() {
    return declared.keySet();
  }

  /** Takes in the helpers, and finds the mistakes that do not depend on what they are given. */
  void declare(List<RuleFile.Helper> helpers, List<Variable> visible) {
    for (RuleFile.Helper helper : helpers) {
      if (declared.put(helper.name(), helper) != null) {
        throw checker.error(
            helper.place(), Text.of("lang.helpers.thereHelperNamed", helper.name()));
      }
    }
    for (RuleFile.Helper helper : helpers) {
      Names names = new Names(checker.line(visible).meanings(), List.of(helper.name()));
      for (String argument : helper.arguments()) {
        names.meanings().put(argument, () -> Checker.use(argument, Type.ANY));
      }
      checker.check(helper.body(), names);
    }
  }

  /** Writes a helper out, checking each argument wherever it is used. */
  Typed apply(Expr.Apply call, Names names) {
    RuleFile.Helper helper = Objects.requireNonNull(declared.get(call.helper()));
    if (names.callers().contains(helper.name())) {
      throw checker.error(call.place(), Text.of("lang.helpers.callsItselfWhich", helper.name()));
    }
    int count = helper.arguments().size();
    calls.arity(helper.name(), call.arguments(), count, count, call.place());
    List<String> callers = new ArrayList<>(names.callers());
    callers.add(helper.name());
    Names inner = checker.outermost(callers);
    Set<Integer> unused = new LinkedHashSet<>();
    for (int i = 0; i < count; i++) {
      Integer index = i;
      unused.add(index);
      Supplier<Typed> argument =
          () -> {
            unused.remove(index);
            return checker.check(call.arguments().get(index), names);
          };
      inner.meanings().put(helper.arguments().get(i), argument);
    }
    Typed body = checker.check(helper.body(), inner);
    for (int index : unused) {
      checker.check(call.arguments().get(index), names);
    }
    return body;
  }
}
