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
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Pictures, answers and patterns. */
class ExploreIT extends InBrowsers {

  /** The cells marked P, as "a,b", read from where their letters are drawn. */
  private Set<String> losses() {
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
    browser.type(".CodeMirror", WYTHOFF);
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
    browser.sees(".code pre", "def ");
    browser.press("Close");
    browser.click(".found details:last-of-type summary");
    browser.sees(".found .command", "banshan verify queen.game queen.proof");
    browser.click("#save-certificate");
    browser.click("#save-rules");
    eventually(() -> assertThat(browser.downloads.resolve("queen.game")).hasContent(WYTHOFF));
    Path certificate = browser.downloads.resolve("queen.proof");
    eventually(() -> assertThat(certificate).isNotEmptyFile());
    Subject queen =
        Discoverer.subject(RuleGame.parse("queen", WYTHOFF), Map.of(), false, Budget.unlimited());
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
    open("values=10^30", rules);
    browser.sees(".verdict", "Unknown");
    browser.sees(".guess .badge", "not proved");
    browser.sees(".guess .claim", "A guess: The player to move wins");
    browser.click("#discover");
    browser.sees(".found .badge", "not proved");
    browser.sees(".found .claim.checked", "A guess: ");
    browser.sees(".here", "A guess: The player to move wins");
    browser.sees("#program", "guess");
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
    open("view=exercises", rules);
    browser.sees(".sheet pre", markup);
    open("game=" + URLEncoder.encode(markup, StandardCharsets.UTF_8));
    browser.sees(".setup > .problem", markup);
    browser.counts("#planted", 0);
  }

  @Test
  void aPatternOnAListIsWorkedOutAndFitsTheJudge() {
    open("values=3+5+9", HEAPS);
    browser.counts(".heap", 3);
    browser.click("#discover");
    browser.sees(".claim.proved", "xor");
    browser.lists(".columns tfoot td", "15", "1", "1", "1", "1");
    browser.click(".piece[aria-label='change a[2] from 9 to 6']");
    browser.lists(".columns tfoot td", "0", "0", "0", "0");
    browser.sees(".here", "The player to move loses");

    browser.click("#program");
    browser.choose("#format-ends", "their number comes first");
    browser.type("#format-input", "n; b[n]");
    browser.sees(".code .problem", "'b'");
    browser.counts(".editor .problem", 0);
    browser.type("#format-input", "n; a[n]");
    browser.type("#format-loss", "it's lost");
    browser.lists(".sample pre", "1\n3\n3 5 6", "it's lost");
    browser.sees(".code pre", "the number of tests; then for each test, n; a[n].");
    browser.sees(".code .command", "--tests --input='n; a[n]' --loss='it'\\''s lost'");
  }

  @Test
  void unequalPlayersHaveValuesAndTakeTurns() {
    open("game=domineering&values=2x3");
    browser.lists(".worth dd", "N\nwhoever starts wins", "{2|-1/2}", "5/4", "3/4");
    browser.sees(".thermograph", "-1/2");
    browser.click(".moves button");
    browser.sees(".verdict", "L\n.#.|.#.\nRight, to move, loses");
    browser.back();
    browser.sees(".verdict", "Left, to move, wins");
  }

  @Test
  void aMisereGameShowsItsQuotient() {
    open("game=octal:0.75&values=2+%2B+3&misere=1");
    browser.click("#quotient");
    browser.sees(".claim.proved", "8 elements");
    browser.sees(".monoid", "Relations");
    browser.sees(".here", "The elements of these heaps give");
  }

  @Test
  void cancellingLeavesNoEarlierAnswer() {
    open("values=5", "game g(n)\n-> (n-1)");
    browser.sees(".answer .badge", "Proved");
    browser.type(".CodeMirror", RUNAWAY);
    browser.click(".column .cancel");
    browser.sees(".column .job", "Cancelled.");
    browser.counts(".answer", 0);
    browser.click(".picture .cancel");
    browser.counts(".plot .cells", 0);
  }

  @Test
  void aPatternThatNeedsAParameterOffersToFixIt() {
    open("values=9+3", "game g(n; l) score\n-> (n) gain l");
    browser.click("#discover");
    browser.click("#fix");
    browser.counts("#fix", 0);
    browser.sees(".found", "No pattern was found.");
    eventually(() -> assertThat(browser.element(".discovery .check input").isSelected()).isFalse());
  }

  @Test
  void everyViewFitsAPhone() {
    Map<String, String> views =
        Map.of(
            "explore", ".thermograph", "play", ".cell", "learn", ".diagram", "exercises", ".key");
    browser.onPhone(
        360,
        640,
        () -> {
          open("game=domineering&values=2x9");
          views.forEach(
              (view, drawn) -> {
                browser.click("#tab-" + view);
                eventually(() -> assertThat(browser.all(drawn)).isNotEmpty());
                assertThat((Long) browser.driver.executeScript("return document.body.scrollWidth"))
                    .isLessThanOrEqualTo(360);
              });
          open("view=play&game=mountains");
          browser.sees(".about", "Move Mountains");
          browser.sees(".about", "Whoever takes the last mountain loses.");
          assertThat(browser.element(".status").getRect().y).isLessThan(320);
        });
  }
}
