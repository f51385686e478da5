package dev.wits.inspector;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.URI;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Stands for a browser tab on a server that the test started. Raw sockets, so that any header can be sent. */
final class Tab implements AutoCloseable {
    final Seen seen = new Seen();

    private final URI address;
    private final Socket socket;
    private final Queue<String> arrived = new ConcurrentLinkedQueue<>();

    Tab(URI address) throws IOException {
        this.address = address;
        socket = stream(address);
        BufferedReader in = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
        Thread reader = new Thread(() -> {
            try {
                for (String line; (line = in.readLine()) != null; ) {
                    if (line.startsWith("data:") && line.endsWith("]")) {
                        arrived.add(line.substring("data:".length()));
                    }
                }
            } catch (IOException closed) {
                // The test has closed the tab.
            }
        });
        reader.setDaemon(true);
        reader.start();
    }

    /** Asks for frames, in HTTP/1.0 so that they come without chunks. */
    static Socket stream(URI address) throws IOException {
        return ask(address, "GET /frames?" + address.getQuery(), "Host: " + address.getAuthority(), "");
    }

    static Socket ask(URI address, String request, String headers, String body) throws IOException {
        Socket socket = new Socket(address.getHost(), address.getPort());
        String head = request + " HTTP/1.0\r\nContent-Length: " + body.length() + "\r\n" + headers;
        socket.getOutputStream().write((head.strip() + "\r\n\r\n" + body).getBytes(UTF_8));
        return socket;
    }

    static int status(Socket socket) throws IOException {
        return Integer.parseInt(new String(socket.getInputStream().readNBytes(12), UTF_8).substring(9));
    }

    void send(String... requests) {
        String host = "Host: " + address.getAuthority();
        try (Socket post = ask(address, "POST /requests?" + address.getQuery(), host, String.join("\n", requests))) {
            assertThat(status(post)).isEqualTo(204);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Runs frames of the game's loop until the condition holds. The tests' timeouts end a wait that is in vain. */
    void until(Runnable frame, BooleanSupplier condition) {
        while (true) {
            for (String line; (line = arrived.poll()) != null; ) {
                seen.accept(line);
            }
            if (condition.getAsBoolean()) {
                return;
            }
            assertThat(Thread.currentThread().isInterrupted()).as("timed out").isFalse();
            frame.run();
            LockSupport.parkNanos(1_000_000);
        }
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
