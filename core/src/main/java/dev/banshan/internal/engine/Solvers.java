package dev.banshan.internal.engine;

import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.game.Solver;
import dev.banshan.internal.games.BuiltIn;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.search.FastSearch;
import dev.banshan.internal.search.PlainSearch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** The methods that apply to each kind of rules. */
final class Solvers {
  private Solvers() {}

  static Solver of(Ruleset rules, Supplier<PlainSearch> plain) {
    Optional<BuiltIn> builtIn = BuiltIn.of(rules);
    if (builtIn.isPresent() && builtIn.get().theorem().isPresent()) {
      return new TheoremFirst(builtIn.get().theorem().get(), () -> general(rules, plain));
    }
    return general(rules, plain);
  }

  private static Strategy general(Ruleset rules, Supplier<PlainSearch> plain) {
    List<Solver> kernels = new ArrayList<>();
    List<Solver> searches = new ArrayList<>();
    List<Solver> patterns = new ArrayList<>();
    Optional<RuleGame> file = Games.ruleGame(rules);
    if (file.isPresent()) {
      RuleGame game = file.get();
      UnaryOperator<Solver> on = solver -> game.equals(rules) ? solver : new ViaTwin(solver, game);
      kernels.add(on.apply(new TableSolver(game)));
      searches.add(on.apply(new FastSearch(game)));
      patterns.add(on.apply(new PatternSolver(game)));
    }
    searches.add(plain.get());
    return new Strategy(kernels, searches, patterns);
  }
}
