package dev.banshan.internal.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** The lesson, from its first question to its end. */
class LessonIT extends InBrowsers {
  private void next(String selector, String text) {
    browser.click("#next");
    browser.sees(selector, text);
  }

  @Test
  void labelsBackwardsOneAnswerAtATime() {
    open("view=learn");
    browser.doubleClick(".learn .row button:nth-child(2)");
    browser.sees(".feedback", "Not quite. From 0 there is no move");
    browser.reload();
    for (int heap = 1; heap < 10; heap++) {
      browser.sees(".learn article", "Is a heap of " + heap + " P or N?");
      browser.element("#show-me").sendKeys(" ");
    }
    assertThat(browser.element(".diagram").getDomAttribute("aria-label").replaceAll("[^PN]", ""))
        .isEqualTo("PNPNNNNPNP");
  }

  @Test
  void goesOnToNimAndSumsAndEnds() {
    open("view=learn");
    next(".feedback", "22 = 3×6 + 4");
    browser.type(".learn input", "15");
    browser.counts(".plot .name", 64);
    browser.type(".learn input", "150");
    browser.sees(".learn .problem", "from 1 to 20");
    browser.counts(".plot .name", 0);
    next(".feedback", "(8, 13)");
    next(".feedback", "20 = 13 + 5 + 2");

    next(".puzzle", "Position 1 of 3");
    browser.click(".piece[aria-label='take 1 from heap 1']");
    browser.sees(".feedback", "The xor is still 4");
    browser.click("#onward");
    browser.click(".piece[aria-label='take 3 from heap 2']");
    browser.sees(".feedback", "Right.");
    open("view=learn");
    browser.sees(".puzzle", "Position 2 of 3");

    next(".elements tr:last-child", "0 1 0 1 2 3 2 0");
    next(".learn article", "You have finished the lesson.");
    browser.counts("#next", 0);
    browser.back();
    browser.sees(".learn h2", "Sums of games");
    browser.click("footer a[href*=exercises]");
    browser.counts(".key li", 8);
  }
}
