package dev.banshan.internal.cli;

import dev.banshan.internal.cli.console.Console;
import dev.banshan.internal.cli.console.Exit;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.web.Server;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "serve",
    footer = {"  banshan serve", "  banshan serve --port 0"})
final class ServeCommand implements Subcommand {
  @Option(names = "--port", paramLabel = "N")
  private int port = 8421;

  @Override
  public int run(Console console) throws IOException {
    if (port < 0 || port > 65_535) {
      throw new BadInput(Text.of("cli.serveCommand.portMustFrom", port));
    }
    try (Server server = Server.start(port)) {
      console.out().write(server.address() + "\n");
      console.out().flush();
      console
          .err()
          .println(Text.of("cli.serveCommand.openAddressBrowser").show(console.language()));
      server.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return Exit.ANSWERED;
  }
}
