package dev.banshan.internal.web;

import static dev.banshan.internal.web.Browser.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** Back, a reload, another game and half-typed text lose nothing. */
class KeptWorkIT extends InBrowsers {

  @Test
  void aLinkRestoresTheRulesAndThePosition() {
    open("");
    browser.sees(".verdict", "(20, 15)");
    browser.type(".CodeMirror", "game mine(n) # 50% & more\n-> (n-i) for i in [2, 5]");
    browser.sees(".usage", "n");
    browser.type("#values", "14 + 3");
    browser.sees(".verdict", "14 + 3");
    browser.open(browser.driver.getCurrentUrl());
    browser.sees(".verdict", "14 + 3\nThe player to move wins");
    browser.sees(".CodeMirror", "# 50% & more");
  }

  @Test
  void aLinkOfVersion1StillOpens() {
    open("v=1&view=explore&lang=zh&rules=game+g%28n%29%0A-%3E+%28n-1%29&values=7&misere=1");
    browser.sees(".verdict", "7\n先手必败");
    browser.click("#language");
    browser.sees(".verdict", "7\nThe player to move loses");
  }

  @Test
  void typedRulesOutlastAnotherGameAndAReload() {
    open("values=14", "game first(n)\n-> (n-2)");
    browser.sees(".verdict", "14");
    browser.click(".CodeMirror");
    browser.shortcut("z");
    browser.sees(".CodeMirror", "game first(n)");

    browser.choose("#game", "Nim");
    browser.sees(".CodeMirror", "game nim");
    browser.type(".CodeMirror", "game second(n)\n-> (n-3)");
    browser.sees(".usage", "n");
    browser.choose("#game", "Bash's game");
    browser.sees(".verdict", "k=3");
    browser.reload();
    browser.sees(".verdict", "k=3");
    browser.choose("#game", "Your own rules");
    browser.sees(".CodeMirror", "game second(n)");
    browser.choose("#game", "first(n) … -> (n-2)");
    browser.sees(".CodeMirror", "-> (n-2)");
    browser.holds("#values", "14");
  }

  @Test
  void backReturnsToTheEarlierRulesAndPosition() {
    open("values=7", "game mine(n)\n-> (n-i) for i in 1..2");
    browser.sees(".verdict", "7");
    browser.click(".moves button");
    browser.sees(".verdict", "6");
    browser.choose("#game", "Wythoff's game");
    browser.sees(".verdict", "(20, 15)");
    eventually(() -> browser.all(".plot .mark.is-P").get(2).click());
    browser.sees(".verdict", "(1, 2)");

    browser.back();
    browser.sees(".verdict", "(20, 15)");
    browser.back();
    browser.sees(".CodeMirror", "game mine(n)");
    browser.sees(".verdict", "6");
    browser.back();
    browser.holds("#values", "7");
    browser.driver.navigate().forward();
    browser.sees(".verdict", "6");
  }

  @Test
  void halfTypedRulesLeaveThePosition() {
    open("values=20+15", WYTHOFF);
    browser.sees(".verdict", "(20, 15)");
    browser.click(".CodeMirror");
    browser.keys(Keys.DOWN, Keys.DOWN, Keys.DOWN, Keys.DOWN, Keys.DOWN, Keys.END);
    browser.typeWithPauses("\nwhere a <=", " 1");
    browser.sees(".setup > .problem", "a <= 1");
    browser.sees(".notice", "cannot be read yet");
    browser.typeWithPauses("0", "**", "40");
    browser.counts(".outdated", 0);
    browser.holds("#values", "20 15");
    browser.sees(".verdict", "(20, 15)");
  }

  @Test
  void aSearchOutlastsHalfTypedTextAndSaysWhenItStops() {
    open("game=grundy");
    browser.click("#discover");
    browser.counts(".discovery progress", 1);
    WebElement bar = browser.element(".discovery progress");
    browser.type("#values", "10^");
    browser.sees(".notice", "cannot be read yet");
    browser.keys("2");
    browser.sees(".verdict", "100");
    assertThat(bar.isDisplayed()).isTrue();
    browser.click(".discovery .cancel");
    browser.sees(".discovery .job", "Cancelled.");

    browser.click("#discover");
    browser.counts(".discovery progress", 1);
    browser.choose("#game", "Nim");
    browser.sees(".discovery .job", "the rules changed");
  }

  @Test
  void aPatternForEveryKOutlastsKTheLanguageAndAReload() {
    open("game=bash");
    browser.click("#discover");
    browser.sees(".found .facts", "for every k");
    browser.type("#values", "12 5");
    browser.sees(".here", "12\nThe player to move loses");
    browser.click("#language");
    browser.sees(".found .facts", "已证明");
    browser.reload();
    browser.sees(".found .facts", "对所有 k");
  }

  @Test
  void aMatchOutlastsBackAReloadAndItsOwnStarter() {
    open("view=play&game=mountains&values=11+3");
    browser.click(".piece[aria-label='take 2']");
    browser.counts(".log li", 3);
    browser.click(".piece[aria-label='take 3']");
    browser.counts(".piece:not(.gone)", 4);
    browser.press("You start");
    browser.reload();
    browser.counts(".log li", 5);
    browser.back();
    browser.counts(".piece:not(.gone)", 8);
    browser.back();
    browser.counts(".piece:not(.gone)", 11);
  }
}
