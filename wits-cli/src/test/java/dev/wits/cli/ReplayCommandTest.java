package dev.wits.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.Proxy;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class ReplayCommandTest {
    @TempDir
    Path folder;

    private Path recording;
    private Path page;

    @BeforeEach
    void record() {
        recording = folder.resolve("game.witsrec");
        page = folder.resolve("game.html");
        Run.wits("sim", "ai-man", "--ticks", 100, "--record", recording).succeeds();
    }

    @Test
    void writesOnePage() {
        JsonNode report = Run.wits("replay", recording, "--html", page, "--json")
                .succeeds()
                .json();
        assertThat(report).hasToString("{\"frames\":101,\"complete\":true}");
        assertThat(page).content().contains("<script id=\"recording\"");
    }

    @Test
    void usesWhatIsWholeOfACutFile() throws IOException {
        byte[] whole = Files.readAllBytes(recording);
        Files.write(recording, Arrays.copyOf(whole, whole.length - 3000));
        Run run = Run.wits("replay", recording, "--html", page, "--json").succeeds();
        assertThat(run.json().get("frames").asInt()).isBetween(1, 100);
        assertThat(run.err()).contains("cut short");
    }

    @Test
    void refusesBadInputAndLosesNothing() throws IOException {
        byte[] before = Files.readAllBytes(recording);
        Files.writeString(page, "kept");
        Run.wits("replay", folder.resolve("missing"), "--html", page).isRefused("missing");
        Run.wits("replay", page).isRefused("game.html", "not a Wits recording");
        Run.wits("replay", recording, "--html", recording).isRefused("would replace the recording");
        Run.wits("replay", recording, "--port", 70_000).isRefused("no port 70000");
        assertThat(page).hasContent("kept");
        assertThat(recording).hasBinaryContent(before);
    }

    @Test
    @Timeout(60)
    void aBusyPortGetsALineAndAnotherPort() throws IOException, InterruptedException {
        StringWriter said = new StringWriter();
        PrintWriter out = new PrintWriter(said, true);
        try (ServerSocket busy = new ServerSocket(0, 1, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}))) {
            String port = String.valueOf(busy.getLocalPort());
            Thread command =
                    new Thread(() -> Wits.run(out, out, "replay", "" + recording, "--port", port, "--no-open"));
            command.start();
            try {
                while (!said.toString().contains("Ctrl-C")) {
                    Thread.sleep(10);
                }
                assertThat(said.toString()).contains("port " + port + " is not free", "Open that address");
                URI address = URI.create(said.toString().replaceAll("(?s).*(http://\\S+).*", "$1"));
                assertThat(address.toURL().openConnection(Proxy.NO_PROXY).getInputStream())
                        .asString(StandardCharsets.UTF_8)
                        .contains("<script id=\"recording\"");
            } finally {
                command.interrupt();
                command.join();
            }
        }
    }
}
