package dev.wits.cli;

import dev.wits.inspector.Inspector;
import java.io.PrintWriter;
import java.net.URI;
import picocli.CommandLine.Option;

/** The options and messages of the commands that serve a page. */
final class Serving {
    private static final int MAX_PORT = 65_535;

    @Option(names = "--port", paramLabel = "N", description = "The port to serve on. Default: any free one.")
    private int port;

    @Option(names = "--no-open", description = "Print the address, and open no browser.")
    private boolean noOpen;

    void start(Inspector inspector, String subject, PrintWriter out, PrintWriter err) {
        if (port < 0 || port > MAX_PORT) {
            throw new BadInput(
                    "there is no port " + port + "; give --port from 1 to " + MAX_PORT + ", or leave it out");
        }
        URI address = inspector.serve(port);
        if (port != 0 && address.getPort() != port) {
            err.println("wits: port " + port + " is not free, so port " + address.getPort() + " is used");
        }
        out.println(subject + " is at " + address);
        boolean opened = !noOpen && inspector.openBrowser();
        out.println((opened ? "" : "Open that address in a browser on this machine. ") + "Ctrl-C stops it.");
    }
}
