package dev.banshan.internal.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** The sheets of exercises. */
class SheetIT extends InBrowsers {
  @Test
  void aSheetKeepsItsNumberAndSaysWhatIsTrueOfIt() {
    open("view=exercises&game=bash&values=10+3+%2B+12+5&misere=1");
    browser.sees(".sheet", "whoever cannot move wins");
    browser.sees(".sheet ol", "(k=3) + ");
    assertThat(browser.element(".sheet").getText()).doesNotContain("Throughout", "last stone wins");
    browser.type("#sheet", "7");
    browser.sees(".sheet h2", "sheet 7");
    browser.type("#questions", "30");
    browser.counts(".key li", 30);
    String sheet = browser.element(".sheet").getText();
    browser.reload();
    browser.lists(".sheet:not(.key)", sheet);

    browser.type("#questions", "300");
    browser.sees(".toolbar", "from 1 to 60");
    browser.counts(".sheet", 0);
    browser.counts("#print:disabled", 1);
  }

  @Test
  void boardsArePrintedAndAFailedSheetIsNot() {
    open(
        "view=exercises&values=2x3",
        "game g(board[][])\nletters \".#\"\n-> (b) for b in replace_any_way(board, \"..\", \"##\")");
    browser.counts(".sheet:not(.key) .grid", 8);
    browser.counts("#print:enabled", 1);
    browser.type(".CodeMirror", "game g(n)\n-> (n-1) if 6 / (n - 2) > 0");
    browser.sees(".exercises .job", "zero");
    browser.counts(".sheet", 0);
    browser.counts("#print:disabled", 1);
  }
}
