package dev.banshan.internal.web;

import static dev.banshan.internal.web.Browser.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.discovery.Discoverer;
import dev.banshan.internal.discovery.Finding;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.math.Roots;
import dev.banshan.internal.work.Budget;
import java.io.IOException;
import java.math.BigInteger;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** The page in a real browser. Every test also requires a clean console. */
class PageIT {
  private static final Server SERVER = Server.start(0);
  @TempDir static Path downloads;
  private static Browser browser;

  /** Here rather than before all, so that each skipped test is counted. */
  @BeforeEach
  void start() {
    if (browser == null) {
      browser = new Browser(downloads);
    }
  }

  @AfterEach
  void theConsoleStaysClean() {
    if (browser != null) {
      assertThat(browser.console()).isEmpty();
    }
  }

  @AfterAll
  static void stop() {
    if (browser != null) {
      browser.close();
    }
    SERVER.close();
  }

  private static void open(String fields) {
    browser.open(SERVER.address() + "#" + fields);
  }

  private static void take(int mountains, int left) {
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
    assertThat(browser.all(".score dd").stream().map(WebElement::getText))
        .containsExactly("1", "1", "0");
  }

  @Test
  void aMatchAndItsScoreSurviveAChangeOfLanguage() {
    open("view=play&game=mountains&values=7+3");
    take(2, 4);
    browser.click("#language");
    browser.sees(".log", "取走 2");
    browser.click("button.piece");
    browser.sees(".status", "你赢了");
    browser.click("#language");
    browser.sees(".status", "You win!");
    browser.sees(".log", "take 3");
    assertThat(browser.all(".score dd").stream().map(WebElement::getText))
        .containsExactly("1", "0", "0");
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
    browser.click(".both button");
    browser.sees(".status", "You win!");

    open("view=play&game=kayles&values=2");
    browser.click(".listed[aria-label^='take 2']");
    browser.sees(".status", "You win!");

    open("view=play&game=nim&values=10^30");
    browser.type("#entry", "10^30\n");
    browser.sees(".status", "You win!");
  }

  /** The cells marked P, as "a,b", read from where their letters are drawn. */
  private static Set<String> losses() {
    List<?> cells =
        (List<?>)
            browser.driver.executeScript(
                """
                const marks = [...document.querySelectorAll(".plot .mark")];
                const place = (mark, axis) => Math.abs(mark.getAttribute(axis) - marks[0].getAttribute(axis));
                const step = (mark, axis) => Math.round(place(mark, axis) / place(marks[1], "x"));
                return marks.filter((m) => m.textContent === "P").map((m) => `${step(m, "x")},${step(m, "y")}`);
                """);
    return cells.stream().map(String::valueOf).collect(Collectors.toSet());
  }

  @Test
  void typedWythoffShowsTwoRaysAndItsProof() throws IOException {
    open("game=bash");
    browser.sees(".verdict", "k=3");
    browser.type(".CodeMirror", Client.WYTHOFF);
    Set<String> rays = new HashSet<>();
    for (int k = 0; k < 10; k++) {
      int small = Roots.timesPhi(BigInteger.valueOf(k)).intValue();
      rays.addAll(List.of(small + "," + (small + k), (small + k) + "," + small));
    }
    eventually(() -> assertThat(losses()).isEqualTo(rays));

    browser.type("#values", "20 15");
    browser.counts(".plot .arrow", 3);
    browser.element(".plot").sendKeys(Keys.DOWN, Keys.DOWN, Keys.DOWN);
    browser.sees(".verdict", "(20, 12)\nThe player to move loses");
    browser.counts(".plot .arrow", 0);
    eventually(() -> browser.all(".plot .mark.is-P").get(2).click());
    browser.sees(".verdict", "(1, 2)");

    browser.click("#discover");
    browser.sees(".claim.proved", "⌊kφ⌋");
    browser.sees(".pattern .badge", "Proved");
    browser.press("The program");
    browser.press("Python");
    browser.sees("dialog pre", "def ");
    browser.press("Close");
    browser.click(".download");
    Path certificate = downloads.resolve("queen.proof");
    eventually(() -> assertThat(certificate).isNotEmptyFile());
    Subject queen =
        Discoverer.subject(
            RuleGame.parse("queen", Client.WYTHOFF), Map.of(), false, Budget.unlimited());
    assertThat(Files.readString(certificate))
        .isEqualTo(
            new Discoverer()
                .discover(queen, Budget.unlimited())
                .best()
                .flatMap(Finding::certificate)
                .orElseThrow()
                .write());

    browser.type("#values", "10^30 10^30");
    browser.sees(".answer", "31 digits");
    browser.sees(".answer .badge", "Proved");
  }

  @Test
  void aGuessIsShownBesideAnUnknownAnswer() {
    // No square is prime, which no prover here knows.
    String rules = "game g(n)\n-> (n-i) for i in 1..2 if not is_prime(n*n)";
    open("values=10^30&rules=" + URLEncoder.encode(rules, StandardCharsets.UTF_8));
    browser.sees(".verdict", "Unknown");
    browser.sees(".guess .badge", "not proved");
    browser.sees(".guess .claim", "A guess: The player to move wins");
    browser.type("#values", "10^30 + 4");
    browser.sees(".tree", "?");
  }

  @Test
  void aLinkRestoresTheRulesAndThePosition() {
    open("");
    browser.sees(".verdict", "(20, 15)");
    browser.type(".CodeMirror", "game mine(n) # 50% & more\n-> (n-i) for i in [2, 5]");
    browser.counts(".plot .name", 96);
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
  void aMistakeIsMarkedWhereItIs() {
    open("game=bash");
    browser.sees(".verdict", "k=3");
    browser.type(".CodeMirror", "game g(heap)\n-> (hepa - 1)");
    browser.sees(".editor .problem", "Line 2");
    browser.sees(".mistake", "hepa");
    browser.type(".CodeMirror", "game g(heap)\n-> (heap - 1)");
    browser.counts(".mistake, .editor .problem", 0);
    browser.type(".CodeMirror", "game g(n)\n-> (n - 1) if 6 / (n - 2) > 0");
    browser.sees(".editor .problem", "zero");
  }

  @Test
  void markupStaysText() {
    String markup = "<img src=x id=planted>";
    String rules = "# " + markup + "\ngame g(n)\n-> (n-1)";
    open("view=exercises&rules=" + URLEncoder.encode(rules, StandardCharsets.UTF_8));
    browser.sees(".sheet pre", markup);
    open("game=" + URLEncoder.encode(markup, StandardCharsets.UTF_8));
    browser.sees(".setup > .problem", markup);
    browser.counts("#planted", 0);
  }

  @Test
  void longWorkCanBeCancelled() {
    open("game=grundy");
    browser.click("#discover");
    browser.counts(".pattern + .job progress", 1);
    browser.click(".pattern + .job .cancel");
    browser.sees(".pattern + .job", "Cancelled.");
  }

  @Test
  void theLessonLabelsBackwardsAndLeadsToExercises() {
    open("view=learn");
    browser.press("Nthe mover wins");
    browser.sees(".feedback", "Not quite. From 0 there is no move");
    for (int heap = 1; heap < 10; heap++) {
      browser.click("#show-me");
    }
    assertThat(browser.element(".diagram").getDomAttribute("aria-label").replaceAll("[^PN]", ""))
        .isEqualTo("PNPNNNNPNP");
    for (String explanation : List.of("22 = 3×6 + 4", "(8, 13)", "20 = 13 + 5 + 2")) {
      browser.click("#next");
      browser.sees(".feedback", explanation);
    }
    browser.click("footer a[href*=exercises]");
    browser.sees(".key h2", "Fibonacci nim");
    browser.counts(".key li", 8);
  }

  @Test
  void everyViewFitsAPhone() {
    browser.driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", 360, "height", 740, "deviceScaleFactor", 1, "mobile", false));
    try {
      open("game=wythoff");
      Map.of(
              "explore",
              ".plot .mark, .symbols",
              "play",
              ".piece",
              "learn",
              ".diagram",
              "exercises",
              ".key")
          .forEach(
              (view, drawn) -> {
                browser.click("#tab-" + view);
                eventually(() -> assertThat(browser.all(drawn)).isNotEmpty());
                assertThat((Long) browser.driver.executeScript("return document.body.scrollWidth"))
                    .isLessThanOrEqualTo(360);
              });
    } finally {
      browser.driver.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
    }
  }
}
