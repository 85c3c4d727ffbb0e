package dev.banshan.internal.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.lang.Catalogue;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.question.Games;
import dev.banshan.internal.text.Language;
import java.util.List;
import org.junit.jupiter.api.Test;

class IntroductionTest {
  @Test
  void everyGameIsDescribedInChinese() {
    for (String name : Games.names()) {
      Introduction about = Introduction.of(Games.named(name), Language.CHINESE).orElseThrow();
      assertThat(List.of(about.title(), about.summary(), about.description()))
          .allMatch(words -> words.matches(".*\\p{IsHan}.*"));
    }
  }

  @Test
  void theCatalogueBundleSaysWhatTheHeadsOfTheFilesSay() {
    for (String name : Catalogue.names()) {
      RuleGame game = Catalogue.find(name).orElseThrow();
      Introduction about = Introduction.of(game, Language.ENGLISH).orElseThrow();
      assertThat(game.source()).startsWith("# " + about.title() + ": " + about.summary() + ".");
    }
    assertThat(Language.ENGLISH.bundle("catalogue").keySet()).hasSize(2 * Catalogue.names().size());
  }
}
