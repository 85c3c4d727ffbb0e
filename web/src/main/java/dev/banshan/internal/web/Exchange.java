package dev.banshan.internal.web;

import dev.banshan.internal.report.Json;
import dev.banshan.internal.text.Language;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/**
 * The HTTP side of one request. A page that accepts {@code application/x-ndjson} gets lines of
 * progress before the answer, and cancels the work by hanging up, which the next line finds out.
 * Its status is sent before the outcome is known, and so is always 200.
 */
final class Exchange implements Jobs.Watcher {
  private static final String LINES = "application/x-ndjson";

  private final Context http;
  private final Language language;
  private final boolean streaming;

  Exchange(Context http, Language language, boolean mayStream) {
    this.http = http;
    this.language = language;
    this.streaming = mayStream && String.valueOf(http.header("Accept")).contains(LINES);
  }

  @Override
  public void hear(Jobs.Progress progress) throws IOException {
    if (!streaming) {
      return;
    }
    stream(
        Json.object(
                json -> {
                  json.writeStringField("progress", progress.label().show(language));
                  json.writeStringField("done", Long.toString(progress.done()));
                  json.writeStringField("total", Long.toString(progress.total()));
                })
            + "\n");
  }

  void finish(Reply reply) throws IOException {
    if (streaming) {
      stream(reply.json());
    } else {
      send(http, reply);
    }
  }

  static void send(Context http, Reply reply) {
    http.status(reply.status())
        .contentType("application/json")
        .header("Cache-Control", "no-store")
        .result(reply.json().getBytes(StandardCharsets.UTF_8));
  }

  private void stream(String line) throws IOException {
    http.contentType(LINES);
    OutputStream out = http.res().getOutputStream();
    out.write(line.getBytes(StandardCharsets.UTF_8));
    out.flush();
  }
}
