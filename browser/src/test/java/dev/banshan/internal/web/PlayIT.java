package dev.banshan.internal.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Matches on each kind of board, and their scores. */
class PlayIT extends InBrowsers {

  private void take(int mountains, int left) {
    browser.click("button.piece[aria-label='take " + mountains + "']");
    browser.counts(".piece:not(.gone)", left);
  }

  @Test
  void playsMoveMountainsToItsEnd() {
    open("view=play&game=mountains&values=11+3");
    take(1, 9);
    browser.click("#undo");
    browser.counts("button.piece", 3);
    browser.counts(".piece:not(.gone)", 11);
    browser.click("#hint");
    browser.sees(".advice", "You can win: take 2.");
    browser.sees(".hinted", "2");
    take(2, 8);
    take(3, 4);
    take(3, 0);
    browser.sees(".status", "You win!");
    browser.press("Computer starts");
    take(3, 5);
    take(3, 1);
    take(1, 0);
    browser.sees(".status", "The computer wins.");
    browser.sees(".advice", "lost from the start");
    browser.lists(".score dd", "1", "1", "0");
  }

  @Test
  void aMatchAndItsScoreSurviveAChangeOfLanguage() {
    open("view=play&game=mountains&values=7+3");
    take(2, 4);
    browser.click("#language");
    browser.sees(".log", "取走 2");
    browser.click("button.piece[aria-label='取走 3']");
    browser.sees(".status", "你赢了");
    browser.click("#language");
    browser.sees(".status", "You win!");
    browser.sees(".log", "take 3");
    browser.lists(".score dd", "1", "0", "0");
  }

  @Test
  void playsTheOtherBoardsByKeyboard() {
    open("view=play&game=triangles&values=[[0,2,4],[0,1,2],[2,3,4],[0,4,5]]");
    browser.counts(".ear", 3);
    browser.element(".ear").sendKeys(Keys.ENTER);
    browser.counts(".ear.black", 1);
    browser.element(".ear.black").sendKeys(Keys.ENTER);
    browser.sees(".status", "You win!");

    open("view=play&game=ends&values=1+5+1");
    browser.counts("button.tile", 2);
    browser.element("button.tile").sendKeys(Keys.SPACE);
    browser.counts("button.tile", 1);
    browser.keys(Keys.SPACE);
    browser.sees(".status", "You have 2, the computer 5");

    open("view=play&game=wythoff&values=3+3");
    browser.counts(".figures button", 9);
    browser.counts(".figures [tabindex='0']", 1);
    browser.element(".figures [tabindex='0']").sendKeys(Keys.RIGHT);
    browser.keys(Keys.DOWN, Keys.DOWN, Keys.LEFT, Keys.ENTER);
    browser.sees(".status", "You win!");

    open("view=play&game=kayles&values=2");
    browser.click("button.piece:first-child");
    browser.click(".piece:last-child");
    browser.sees(".status", "You win!");

    open("view=play&game=nim&values=10^30");
    browser.type("#entry", "10^30" + Keys.ENTER);
    browser.sees(".status", "You win!");
  }

  private void cells(String... names) {
    for (String name : names) {
      browser.click(".yours + .board button[aria-label^='" + name + "']");
    }
  }

  @Test
  void playsBoardsToTheirEndsByClicking() {
    open("view=play&game=domineering&values=3x3");
    cells("b2", "b1");
    browser.counts(".cell.filled", 4);
    browser.click("#hint");
    browser.counts(".hinted", 2);
    browser.all(".hinted").forEach(cell -> cell.click());
    browser.sees(".status", "You win!");

    open("view=play&game=chomp&values=2x2");
    cells("play b2");
    browser.counts(".cell.solid", 2);
    cells("play");
    browser.sees(".status", "You win!");

    open("view=play&game=toads_and_frogs&values=tf.");
    cells("a1", "c1");
    browser.sees(".status", "The computer wins.");

    open("view=play&game=clobber&values=xo&first=right");
    browser.sees(".about", "You are Right.");
    cells("b1", "a1");
    browser.sees(".log", "o.");
    browser.lists(".score dd", "3", "1", "0");
  }

  @Test
  void playsOwnLettersAndTrees() {
    open(
        "view=play&values=x.x",
        "game g(row[])\nletters \".xo\"\n-> (put(row, i, v)) for i in 0..len(row)-1 for v in 1..2 if row[i] == 0");
    cells("2");
    browser.press("go to xox");
    browser.sees(".status", "You win!");

    open(
        "view=play&values=[0,2,2]+[0,0,0]",
        "game g(a[]; p[])\n-> (put(a, i, c)) for i in 0..len(a)-1 for c in children(p, a[i])");
    browser.lists(".token small", "a", "a×2");
    cells("Vertex 0", "Vertex 1");
    browser.sees(".status", "You win!");

    open("view=play&game=hackenbush_tree&values=[0,0,1,0]+lrl");
    browser.counts(".vertex", 4);
    browser.counts("button.vertex", 2);
    browser.click("button.vertex");
    browser.sees(".log", "[0, 0], l");
    browser.sees(".status", "You win!");
  }

  @Test
  void onlyGamesThatWerePlayedAreScoredAndOnlyOnce() {
    open("view=play&game=bash&values=0+3");
    browser.sees(".status", "The computer wins.");
    browser.lists(".score dd", "0", "0", "0");
    browser.type("#values", "3 3");
    browser.click(".piece[aria-label='take 1']");
    browser.sees(".status", "The computer wins.");
    browser.click("#undo");
    browser.click(".piece[aria-label='take 3']");
    browser.sees(".status", "You win!");
    browser.reload();
    browser.lists(".score dd", "0", "1", "0");
  }

  @Test
  void aHintWithHugeNumbersIsPlayed() {
    open("view=play&game=nim&values=3^200+7^100&misere=1");
    browser.sees(".about", "whoever cannot move wins");
    assertThat(browser.element("main").getText()).doesNotContain("last stone wins");
    browser.sees(".status", "Your move");
    browser.click("#hint:not([aria-disabled=true])");
    browser.sees(".advice", "Copy it in full");
    browser.click("#play-hint");
    browser.counts(".log li", 3);
  }
}
