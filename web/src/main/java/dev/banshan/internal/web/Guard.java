package dev.banshan.internal.web;

import dev.banshan.internal.text.Text;
import io.javalin.http.Context;
import java.util.regex.Pattern;

/** Keeps other sites from using the server through a visitor's browser. */
public final class Guard {
  /** Any port, so that a tunnel works. A name that merely resolves to loopback is refused. */
  private static final Pattern LOOPBACK =
      Pattern.compile("(?i)(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d{1,5})?");

  private static final String POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
          + "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
          + "require-trusted-types-for 'script'; trusted-types 'none'";

  private Guard() {}

  static void admit(Context http) {
    http.header("Content-Security-Policy", POLICY);
    http.header("X-Content-Type-Options", "nosniff");
    http.header("Referrer-Policy", "same-origin");
    http.header("Cross-Origin-Resource-Policy", "same-origin");
    String host = http.header("Host");
    if (host == null || !LOOPBACK.matcher(host).matches()) {
      throw new Refusal(Refusal.FORBIDDEN, Text.of("web.guard.hostMustLocalhost"));
    }
    String origin = http.header("Origin");
    if (origin != null && !origin.equalsIgnoreCase("http://" + host)) {
      throw new Refusal(Refusal.FORBIDDEN, Text.of("web.guard.requestsFromAnother"));
    }
  }
}
