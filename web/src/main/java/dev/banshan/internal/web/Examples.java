package dev.banshan.internal.web;

import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Question;
import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.game.Signature;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.lang.syntax.RuleError;
import dev.banshan.internal.play.Introduction;
import dev.banshan.internal.question.Binding;
import dev.banshan.internal.question.ValueReader;
import dev.banshan.internal.search.Sums;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Language;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.StringJoiner;

/** Finds a small position to start from, so that new rules have a picture at once. */
final class Examples {
  private static final long SEARCH_STEPS = Budget.SECOND;
  private static final int MOST_TRIED = 300;
  private static final List<String> HEAPS = List.of("12", "9", "5", "3", "1", "0");
  private static final List<String> AMOUNTS = List.of("3", "5", "20", "2", "1");
  private static final List<String> LISTS = List.of("[1,3,4]", "[4,3,1]", "[1,0,1,1,0,1]", "[1,2]");
  private static final List<String> TABLES =
      List.of("[[],[0],[0,1],[1,2],[2,3],[1,4]]", "[[1,1,1],[1,1,1]]");

  private Examples() {}

  /** Values as they are typed, of a position with a move; empty if none of those tried has one. */
  static String of(Ruleset rules, Budget budget) {
    return Introduction.of(rules, Language.ENGLISH)
        .flatMap(Introduction::example)
        .orElseGet(() -> search(rules, budget.allow(SEARCH_STEPS)));
  }

  private static String search(Ruleset rules, Budget budget) {
    Signature signature = rules.signature();
    List<List<String>> choices = new ArrayList<>();
    for (Variable variable : Objects.requireNonNullElse(signature.inputs(), signature.state())) {
      choices.add(choices(variable, HEAPS));
    }
    signature.parameters().forEach(variable -> choices.add(choices(variable, AMOUNTS)));
    Random random = new Random(1);
    for (int attempt = 0; attempt < MOST_TRIED; attempt++) {
      StringJoiner values = new StringJoiner(" ");
      for (int i = 0; i < choices.size(); i++) {
        List<String> choice = choices.get(i);
        int first = choice == HEAPS ? i % choice.size() : 0;
        values.add(choice.get(attempt == 0 ? first : random.nextInt(choice.size())));
      }
      if (playable(rules, values.toString(), budget)) {
        return values.toString();
      }
    }
    return "";
  }

  private static List<String> choices(Variable variable, List<String> numbers) {
    return variable.depth() == 0 ? numbers : variable.depth() == 1 ? LISTS : TABLES;
  }

  private static boolean playable(Ruleset rules, String values, Budget budget) {
    try {
      budget.check();
      Position position = Binding.positions(rules, ValueReader.read(values, budget), budget).get(0);
      return Sums.moves(Question.of(position), budget).hasNext();
    } catch (OutOfBudget e) {
      // Solving it shows progress and can be cancelled, which looking further here would not.
      return true;
    } catch (RuleError e) {
      // A list of the wrong length often shows as a mistake in the rules.
      return rules.signature().variables().stream().allMatch(v -> v.depth() == 0);
    } catch (BadInput e) {
      return false;
    }
  }
}
