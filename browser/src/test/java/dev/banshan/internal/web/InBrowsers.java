package dev.banshan.internal.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Tests of the page that run in each browser. Every one also requires a clean console. */
@ParameterizedClass
@EnumSource(Brand.class)
abstract class InBrowsers {
  /** A game whose first move is never found, and that no prover can read. */
  static final String RUNAWAY = "game spin(n)\n -> (n-1) for i in 1..10**15 if gcd(i, i+1) > n";

  static final String WYTHOFF =
      """
      game queen(a, b)
      -> (a-i, b) for i in 1..a
      -> (a, b-i) for i in 1..b
      -> (a-i, b-i) for i in 1..a""";

  static final String HEAPS =
      "game heaps(a[])\n-> (put(a, i, v)) for i in 0..len(a)-1 for v in 0..a[i]-1";

  @Parameter Brand brand;
  Browser browser;
  private Server server;

  /** The server and the browsers start once, for all classes. */
  @RegisterExtension
  final BeforeEachCallback start =
      context -> {
        ExtensionContext.Store shared =
            context.getRoot().getStore(ExtensionContext.Namespace.GLOBAL);
        server = shared.getOrComputeIfAbsent(Server.class, key -> Server.start(0), Server.class);
        browser =
            shared.getOrComputeIfAbsent(brand, key -> new Browser(key, downloads()), Browser.class);
      };

  private static Path downloads() {
    try {
      return Files.createTempDirectory(
          Files.createDirectories(Path.of("target")).toAbsolutePath(), "downloads");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @AfterEach
  void theConsoleStaysClean() {
    if (browser != null) {
      browser.driver.executeScript("localStorage.clear(); sessionStorage.clear()");
      assertThat(browser.console()).isEmpty();
    }
  }

  void open(String fields) {
    browser.open(server.address() + "#" + fields);
  }

  void open(String fields, String rules) {
    open(fields + "&rules=" + URLEncoder.encode(rules, StandardCharsets.UTF_8));
  }
}
