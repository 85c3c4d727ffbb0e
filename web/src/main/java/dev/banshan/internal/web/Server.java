package dev.banshan.internal.web;

import dev.banshan.internal.game.Budget;
import dev.banshan.internal.math.BadInput;
import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.util.JavalinBindException;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;

/** The page and its routes, on loopback. */
public final class Server implements AutoCloseable {
  private static final String LOOPBACK = "127.0.0.1";

  /** The routes under /api are for everyone. Those under /page change with the page. */
  private static final Map<String, Route> ROUTES =
      Map.of(
          "/api/solve",
          new SolveRoute(),
          "/api/discover",
          new DiscoverRoute(),
          "/page/read",
          new ReadRoute(),
          "/page/picture",
          new PictureRoute(),
          "/page/options",
          new OptionsRoute(),
          "/page/play",
          new PlayRoute(),
          "/page/exercises",
          new ExercisesRoute());

  private final Desks desks = new Desks();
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
      throw new BadInput("port " + port + " is in use or not allowed; --port 0 picks a free one");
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
    config.routes.post("/page/games", Server::shelf);
    ROUTES.forEach((path, route) -> config.routes.post(path, http -> serve(http, route)));
    config.routes.exception(Exception.class, (e, http) -> refuse(http, e));
    config.routes.error(
        Refusal.NOT_FOUND, http -> refuse(http, new Refusal(Refusal.NOT_FOUND, "no such route")));
    config.routes.error(
        Refusal.WRONG_METHOD,
        http -> refuse(http, new Refusal(Refusal.WRONG_METHOD, "this route takes another method")));
  }

  private static void shelf(Context http) throws IOException {
    Request request = Request.read(http.bodyInputStream(), List.of("lang"));
    Exchange.send(http, Reply.of(new Shelf(request.tongue()), Budget.unlimited()));
  }

  private static void refuse(Context http, Exception cause) {
    Exchange.send(http, Reply.failure(cause, Tongue.ENGLISH));
  }

  private void serve(Context http, Route route) throws IOException, InterruptedException {
    List<String> fields = Stream.concat(Route.COMMON.stream(), route.fields().stream()).toList();
    Request request = Request.read(http.bodyInputStream(), fields);
    Tongue tongue = request.tongue();
    Desk.Key key = Desk.Key.of(request);
    int seconds = request.number("seconds", Bounds.USUAL_SECONDS, 1, Bounds.MOST_SECONDS);
    Jobs.Work work = budget -> desks.lend(key, budget, desk -> route.answer(desk, request, budget));
    Exchange exchange = new Exchange(http, tongue);
    try {
      exchange.finish(jobs.run(work, Duration.ofSeconds(seconds), exchange));
    } catch (ExecutionException e) {
      exchange.finish(Reply.failure(Objects.requireNonNull(e.getCause()), tongue));
    } catch (Refusal e) {
      exchange.finish(Reply.failure(e, tongue));
    }
  }
}
