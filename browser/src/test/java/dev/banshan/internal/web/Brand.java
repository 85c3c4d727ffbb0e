package dev.banshan.internal.web;

import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteWebDriver;

/** The browsers that the page is tested in, headless and from the PATH. */
enum Brand {
  CHROMIUM,
  FIREFOX;

  /** It warns that it lacks this version's DevTools bindings, which no test uses. */
  private static final Logger DEVTOOLS = Logger.getLogger("org.openqa.selenium.devtools");

  /**
   * Without the browser it skips the test and says so, or fails if the environment requires one.
   */
  RemoteWebDriver start(Path downloads) {
    return this == CHROMIUM ? chromium(downloads) : firefox(downloads);
  }

  private static RemoteWebDriver chromium(Path downloads) {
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
    return new ChromeDriver(
        new ChromeDriverService.Builder().usingDriverExecutable(chromedriver.toFile()).build(),
        options);
  }

  private static RemoteWebDriver firefox(Path downloads) {
    FirefoxOptions options =
        new FirefoxOptions().setBinary(find("firefox-esr", "firefox")).enableBiDi();
    options.addArguments("--headless", "--width=1440", "--height=1000");
    options.addPreference("intl.accept_languages", "en");
    options.addPreference("browser.download.folderList", 2);
    options.addPreference("browser.download.dir", downloads.toString());
    options.addPreference("browser.download.alwaysOpenPanel", false);
    return new FirefoxDriver(
        new GeckoDriverService.Builder()
            .usingDriverExecutable(find("geckodriver").toFile())
            .build(),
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
}
