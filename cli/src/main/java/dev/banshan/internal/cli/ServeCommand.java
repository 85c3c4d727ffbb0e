package dev.banshan.internal.cli;

import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.web.Server;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "serve",
    header = "Serve the web page, to this machine only.",
    footerHeading = "%nExamples:%n",
    footer = {"  banshan serve", "  banshan serve --port 0"})
final class ServeCommand implements Subcommand {
  @Option(names = "--port", paramLabel = "N", description = "The port (8421); 0 picks a free one.")
  private int port = 8421;

  @Override
  public int run(Console console) throws IOException {
    if (port < 0 || port > 65_535) {
      throw new BadInput("--port must be from 0 to 65535, not " + port);
    }
    try (Server server = Server.start(port)) {
      console.out().write(server.address() + "\n");
      console.out().flush();
      console.err().println("Open that address in a browser. Ctrl-C stops the server.");
      server.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return Exit.ANSWERED;
  }
}
