package dev.banshan.internal.web;

import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Language;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.util.JavalinBindException;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;

/** The page and its routes, on loopback. */
public final class Server implements AutoCloseable {
  private static final String LOOPBACK = "127.0.0.1";

  /** For everyone, and for ever: each answers with what its command prints under --json. */
  private static final Map<String, Route> API =
      Map.of("solve", new SolveRoute(false), "discover", new DiscoverRoute());

  private final Discoveries discoveries = new Discoveries();

  /** These change with the page. They also take a language, and report their progress. */
  private final Map<String, Route> page =
      Map.ofEntries(
          Map.entry("read", new ReadRoute()),
          Map.entry("solve", new SolveRoute(true)),
          Map.entry("pattern", new PatternRoute(discoveries)),
          Map.entry("program", new ProgramRoute(discoveries)),
          Map.entry("picture", new PictureRoute()),
          Map.entry("options", new OptionsRoute()),
          Map.entry("play", new PlayRoute()),
          Map.entry("exercises", new ExercisesRoute()));

  private final GameCaches caches = new GameCaches();
  private final Jobs jobs;
  private final Javalin javalin;

  /**
   * Starts serving on a port, or for 0 on a free one.
   *
   * @throws BadInput if the port cannot be had
   */
  public static Server start(int port) {
    return new Server(port, Bounds.USUAL);
  }

  Server(int port, Bounds bounds) {
    jobs = new Jobs(bounds);
    javalin = Javalin.create(this::configure);
    try {
      javalin.start(LOOPBACK, port);
    } catch (JavalinBindException e) {
      throw new BadInput(Text.of("web.server.portUseNot", port));
    }
  }

  public URI address() {
    return javalin.jettyServer().server().getURI().resolve("/");
  }

  /** Waits until the server has been closed. */
  public void join() throws InterruptedException {
    javalin.jettyServer().server().join();
  }

  @Override
  public void close() {
    javalin.stop();
    jobs.close();
  }

  private void configure(JavalinConfig config) {
    config.startup.showJavalinBanner = false;
    config.startup.showOldJavalinVersionWarning = false;
    config.startup.startupWatcherEnabled = false;
    config.http.compressionStrategy = CompressionStrategy.NONE;
    config.http.prefer405over404 = true;
    config.staticFiles.enableWebjars();
    config.staticFiles.add(
        files -> {
          files.directory = "/dev/banshan/internal/web/page";
          // Builds are reproducible, so every version of a file has the same date.
          files.headers = Map.of("Cache-Control", "no-store");
        });
    config.routes.before(Guard::admit);
    config.routes.post("/page/games", Server::games);
    API.forEach(
        (name, route) -> config.routes.post("/api/" + name, http -> serve(http, route, false)));
    page.forEach(
        (name, route) -> config.routes.post("/page/" + name, http -> serve(http, route, true)));
    config.routes.exception(Exception.class, (e, http) -> refuse(http, e));
    config.routes.error(
        Refusal.NOT_FOUND,
        http -> refuse(http, new Refusal(Refusal.NOT_FOUND, Text.of("web.server.noSuchRoute"))));
    config.routes.error(
        Refusal.WRONG_METHOD,
        http ->
            refuse(
                http, new Refusal(Refusal.WRONG_METHOD, Text.of("web.server.routeTakesAnother"))));
  }

  private static void games(Context http) throws IOException {
    Request request = Request.read(http.bodyInputStream(), List.of("lang"));
    Exchange.send(http, Reply.of(new GameList(request.language()), Budget.unlimited()));
  }

  private static void refuse(Context http, Exception cause) {
    Exchange.send(http, Reply.failure(cause, Language.ENGLISH));
  }

  private void serve(Context http, Route route, boolean forPage)
      throws IOException, InterruptedException {
    List<String> fields = new ArrayList<>(Route.COMMON);
    fields.addAll(route.fields());
    if (forPage) {
      fields.add("lang");
    }
    Request request = Request.read(http.bodyInputStream(), fields);
    Language language = request.language();
    Exchange exchange = new Exchange(http, language, forPage);
    try {
      GameCache.Key key = GameCache.Key.of(request);
      Jobs.Work work =
          budget -> caches.lend(key, budget, cache -> route.answer(cache, request, budget));
      exchange.finish(jobs.run(work, request.time(), exchange));
    } catch (ExecutionException e) {
      exchange.finish(Reply.failure(Objects.requireNonNull(e.getCause()), language));
    } catch (BadInput e) {
      Exchange.send(http, Reply.failure(e, language));
    } catch (Refusal e) {
      exchange.finish(Reply.failure(e, language));
    }
  }
}
