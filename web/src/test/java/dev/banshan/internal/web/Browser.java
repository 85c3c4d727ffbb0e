package dev.banshan.internal.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** Headless Chromium from the PATH, with the few actions that the tests need. */
final class Browser implements AutoCloseable {
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(60);

  /** It warns that it lacks this version's DevTools bindings, which no test uses. */
  private static final Logger DEVTOOLS = Logger.getLogger("org.openqa.selenium.devtools");

  final ChromeDriver driver;

  /** Without a browser it skips the test and says so, or fails if the environment requires one. */
  Browser(Path downloads) {
    Path chromium = find("chromium", "chromium-browser", "google-chrome");
    Path chromedriver = find("chromedriver");
    DEVTOOLS.setLevel(Level.SEVERE);
    ChromeOptions options = new ChromeOptions().setBinary(chromium.toFile());
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-sync",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-dev-shm-usage",
        "--window-size=1440,1000");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    options.setExperimentalOption(
        "prefs",
        Map.of("download.default_directory", downloads.toString(), "intl.accept_languages", "en"));
    options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, Level.ALL.getName()));
    // Given both paths, Selenium has no reason to download either.
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(chromedriver.toFile()).build(),
            options);
  }

  private static Path find(String... names) {
    for (String name : names) {
      for (String folder : System.getenv("PATH").split(File.pathSeparator, -1)) {
        if (Files.isExecutable(Path.of(folder, name))) {
          return Path.of(folder, name);
        }
      }
    }
    String lack = names[0] + " is not on the PATH";
    if ("1".equals(System.getenv("BANSHAN_REQUIRE_BROWSER"))) {
      throw new AssertionError(lack + ", and BANSHAN_REQUIRE_BROWSER=1");
    }
    System.err.println("SKIPPED: a browser test, since " + lack);
    return abort(lack);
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
        LockSupport.parkNanos(100_000_000);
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
    Keys command = System.getProperty("os.name").startsWith("Mac") ? Keys.COMMAND : Keys.CONTROL;
    new Actions(driver).keyDown(command).sendKeys("a").keyUp(command).sendKeys(text).perform();
  }

  void keys(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
  }

  /** What has been written to the console since the last call. */
  List<String> console() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .map(LogEntry::getMessage)
        .toList();
  }

  @Override
  public void close() {
    driver.quit();
  }
}
