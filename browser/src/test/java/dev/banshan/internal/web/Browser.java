package dev.banshan.internal.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.bidi.browsingcontext.BrowsingContext;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteWebDriver;

/** A browser, with the few actions that the tests need. */
final class Browser implements AutoCloseable {
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(60);

  /** Longer than the page waits before it reads what is typed. */
  private static final Duration PAUSE = Duration.ofMillis(400);

  final RemoteWebDriver driver;
  final Path downloads;
  private final Brand brand;
  private final Queue<String> logged = new ConcurrentLinkedQueue<>();

  Browser(Brand brand, Path downloads) {
    this.brand = brand;
    this.downloads = downloads;
    driver = brand.start(downloads);
    if (brand == Brand.FIREFOX) {
      driver.script().addConsoleMessageHandler(entry -> logged.add(entry.getText()));
      driver.script().addJavaScriptErrorHandler(entry -> logged.add(entry.getText()));
    }
  }

  /** Loads afresh, even where only the part after the # differs. */
  void open(String address) {
    driver.get("about:blank");
    driver.get(address);
  }

  /** Tries until it passes. The page answers in its own time, and redraws as it does. */
  static void eventually(Runnable check) {
    long deadline = System.nanoTime() + LONGEST_WAIT.toNanos();
    while (true) {
      try {
        check.run();
        return;
      } catch (AssertionError | WebDriverException e) {
        if (System.nanoTime() > deadline) {
          throw e;
        }
        LockSupport.parkNanos(50_000_000);
      }
    }
  }

  WebElement element(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  List<WebElement> all(String selector) {
    return driver.findElements(By.cssSelector(selector));
  }

  void click(String selector) {
    eventually(() -> element(selector).click());
  }

  void press(String label) {
    eventually(() -> driver.findElement(By.xpath("//button[.='" + label + "']")).click());
  }

  void sees(String selector, String text) {
    eventually(() -> assertThat(element(selector).getText()).contains(text));
  }

  void counts(String selector, int count) {
    eventually(() -> assertThat(all(selector)).hasSize(count));
  }

  /** Selects all that is in a field or the editor, and types over it. */
  void type(String selector, String text) {
    click(selector);
    shortcut("a");
    keys(text);
  }

  void shortcut(String key) {
    Keys command = System.getProperty("os.name").startsWith("Mac") ? Keys.COMMAND : Keys.CONTROL;
    new Actions(driver).keyDown(command).sendKeys(key).keyUp(command).perform();
  }

  /** Types on, and stops after each piece for long enough that the page reads it. */
  void typeWithPauses(CharSequence... pieces) {
    for (CharSequence piece : pieces) {
      new Actions(driver).sendKeys(piece).pause(PAUSE).perform();
    }
  }

  void doubleClick(String selector) {
    eventually(() -> new Actions(driver).doubleClick(element(selector)).perform());
  }

  /** Picks from a menu by the words of an option. */
  void choose(String menu, String words) {
    eventually(() -> element(menu).findElement(By.xpath(".//option[.=\"" + words + "\"]")).click());
  }

  void holds(String field, String value) {
    eventually(() -> assertThat(element(field).getDomProperty("value")).isEqualTo(value));
  }

  /** The texts of all that a selector finds, in order. */
  void lists(String selector, String... texts) {
    eventually(
        () -> assertThat(all(selector).stream().map(WebElement::getText)).containsExactly(texts));
  }

  void back() {
    driver.navigate().back();
  }

  void reload() {
    driver.navigate().refresh();
  }

  /** Does something at a phone's size, which is less than a window may have. */
  void onPhone(int width, int height, Runnable steps) {
    if (driver instanceof ChromeDriver chrome) {
      chrome.executeCdpCommand(
          "Emulation.setDeviceMetricsOverride",
          Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    } else {
      new BrowsingContext(driver, driver.getWindowHandle()).setViewport(width, height);
    }
    try {
      steps.run();
    } finally {
      if (driver instanceof ChromeDriver chrome) {
        chrome.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
      } else {
        new BrowsingContext(driver, driver.getWindowHandle()).setViewport(1440, 900);
      }
    }
  }

  void keys(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
  }

  /** What has been written to the console since the last call. */
  List<String> console() {
    if (brand == Brand.CHROMIUM) {
      driver.manage().logs().get(LogType.BROWSER).forEach(entry -> logged.add(entry.getMessage()));
    }
    return Stream.generate(logged::poll).takeWhile(Objects::nonNull).toList();
  }

  @Override
  public void close() {
    driver.quit();
  }
}
