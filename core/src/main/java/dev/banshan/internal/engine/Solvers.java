package dev.banshan.internal.engine;

import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.game.Solver;
import dev.banshan.internal.games.BuiltIn;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.search.FastSearch;
import dev.banshan.internal.search.PlainSearch;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The methods that apply to each game, with what they have worked out so far. */
final class Solvers {
  private final Map<Ruleset, Solver> made = new HashMap<>();
  private @Nullable PlainSearch plain;

  Solver of(Ruleset rules) {
    return made.computeIfAbsent(rules, this::make);
  }

  PlainSearch plain() {
    if (plain == null) {
      plain = new PlainSearch();
    }
    return plain;
  }

  void clear() {
    made.clear();
    plain = null;
  }

  private Solver make(Ruleset rules) {
    Optional<BuiltIn> builtIn = BuiltIn.of(rules);
    if (builtIn.isPresent() && builtIn.get().theorem().isPresent()) {
      return new TheoremFirst(builtIn.get().theorem().get(), () -> general(rules));
    }
    return general(rules);
  }

  private Strategy general(Ruleset rules) {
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
    searches.add(plain());
    return new Strategy(kernels, searches, patterns);
  }
}
