package dev.wits.inspector;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.wits.inspector.extension.Extension;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Serves the page, streams the feed and queues requests, on daemon threads that never touch the game. */
final class Server implements AutoCloseable {
    static final int LARGEST_BODY = 64 * 1024;
    static final int MOST_STREAMS = 16;
    private static final int LONGEST_TAB_NAME = 64;
    private static final int MOST_REQUESTS = 1024;
    private static final long POLL_MILLIS = 4;
    private static final int POLLS_PER_HEARTBEAT = 100;
    /** Long enough for a reload to leave no gap in the timeline. */
    private static final long ABSENCE_NANOS = TimeUnit.SECONDS.toNanos(3);

    private static final long DESERTION_NANOS = TimeUnit.MINUTES.toNanos(1);

    final Feed feed = new Feed();

    private final BlockingQueue<Request> requests = new ArrayBlockingQueue<>(MOST_REQUESTS);
    private final Semaphore streams = new Semaphore(MOST_STREAMS);
    private final Tabs tabs = new Tabs(this::now);
    private final Workers threads = new Workers(4 * (Tabs.MOST + MOST_STREAMS), this::now);
    private final String token = randomHex();
    private final @Nullable Recording recording;
    private final List<Extension> extensions;
    private final HttpServer http;
    private final Set<String> hosts;
    private volatile long lastDelivery = System.nanoTime() - ABSENCE_NANOS;

    /** Tests add to it, in place of waiting. */
    volatile long skippedNanos;

    /** Serves a recording if given one, and otherwise a live game. */
    Server(int port, @Nullable Recording recording, List<Extension> extensions) throws IOException {
        this.extensions = extensions;
        this.recording = recording;
        // Without this, small frames wait up to 40 ms for the browser's acknowledgement.
        System.getProperties().putIfAbsent("sun.net.httpserver.nodelay", "true");
        http = bind(port);
        String suffix = ":" + http.getAddress().getPort();
        hosts = suffix.equals(":80")
                ? Set.of("127.0.0.1", "localhost", "127.0.0.1:80", "localhost:80")
                : Set.of("127.0.0.1" + suffix, "localhost" + suffix);
        http.setExecutor(threads);
        http.createContext("/", this::handle);
        // The dispatcher inherits from the thread that starts it, and must not keep a finished game alive.
        CompletableFuture.runAsync(http::start, threads).join();
    }

    private static HttpServer bind(int port) throws IOException {
        InetAddress loopback = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
        HttpServer http = HttpServer.create();
        try {
            http.bind(new InetSocketAddress(loopback, port), 0);
        } catch (BindException busy) {
            http.bind(new InetSocketAddress(loopback, 0), 0);
        }
        return http;
    }

    private long now() {
        return System.nanoTime() + skippedNanos;
    }

    static String randomHex() {
        byte[] bytes = new byte[16];
        new SecureRandom().nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }

    InetSocketAddress socket() {
        return http.getAddress();
    }

    URI address() {
        return URI.create("http://127.0.0.1:" + socket().getPort() + "/?token=" + token);
    }

    /** Whether some tab has lately taken what was sent to it. */
    boolean isWatched() {
        return now() - lastDelivery < ABSENCE_NANOS;
    }

    /** Whether the last tab has been gone for longer than any reload takes. */
    boolean isDeserted() {
        return now() - lastDelivery > DESERTION_NANOS;
    }

    @Nullable
    Request nextRequest() {
        return requests.poll();
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            Headers headers = exchange.getResponseHeaders();
            headers.set("Cache-Control", "no-store");
            headers.set("X-Content-Type-Options", "nosniff");
            headers.set("Referrer-Policy", "same-origin");
            headers.set("Content-Security-Policy", "frame-ancestors 'none'");
            if (!isLocal(exchange.getRequestHeaders())) {
                reply(exchange, 403, "The inspector answers only its own page, on this machine.");
            } else if (!hasToken(exchange.getRequestURI())) {
                reply(exchange, 401, "This address lacks the token of this run. Open the one that the game printed.");
            } else {
                route(exchange);
            }
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        }
    }

    /** The Host check stops a site that points its own name at loopback; the Origin check stops other sites' scripts. */
    private boolean isLocal(Headers headers) {
        List<String> host = headers.getOrDefault("Host", List.of());
        return host.size() == 1
                && hosts.contains(host.get(0).toLowerCase(Locale.ROOT))
                && headers.getOrDefault("Origin", List.of()).stream()
                        .allMatch(origin -> origin.equalsIgnoreCase("http://" + host.get(0)));
    }

    private boolean hasToken(URI uri) {
        String query = Objects.requireNonNullElse(uri.getRawQuery(), "");
        return MessageDigest.isEqual(
                query.getBytes(StandardCharsets.UTF_8), ("token=" + token).getBytes(StandardCharsets.UTF_8));
    }

    private void route(HttpExchange exchange) throws IOException, InterruptedException {
        switch (exchange.getRequestMethod() + " " + exchange.getRequestURI().getRawPath()) {
            case "GET /" -> {
                exchange.getResponseHeaders().set("Content-Type", "text/html; charset=utf-8");
                exchange.sendResponseHeaders(200, 0);
                Page.write(threads.patient(exchange.getResponseBody()), recording, List.copyOf(extensions));
            }
            case "GET /frames" -> stream(exchange);
            case "POST /poll" -> poll(exchange);
            case "POST /leave" -> {
                tabs.leave(tabName(exchange));
                exchange.sendResponseHeaders(204, -1);
            }
            case "POST /requests" -> accept(exchange);
            default -> passOn(exchange);
        }
    }

    private void passOn(HttpExchange exchange) throws IOException, InterruptedException {
        String path = exchange.getRequestURI().getRawPath();
        for (Extension extension : extensions) {
            String prefix = "/" + extension.name() + "/";
            if (exchange.getRequestMethod().equals("POST") && path.startsWith(prefix)) {
                byte[] body = readBody(exchange, extension.largestRequest());
                if (body != null) {
                    Extension.Reply reply = extension.answer(path.substring(prefix.length()), body);
                    reply(exchange, reply.status(), "application/json", reply.json());
                }
                return;
            }
        }
        reply(exchange, 404, "There is nothing here.");
    }

    /** Returns null, having refused the request, if its body is too large. */
    private static byte @Nullable [] readBody(HttpExchange exchange, int largest) throws IOException {
        byte[] body = exchange.getRequestBody().readNBytes(largest + 1);
        if (body.length > largest) {
            reply(exchange, 413, "A request may hold at most " + largest + " bytes.");
            return null;
        }
        return body;
    }

    private void accept(HttpExchange exchange) throws IOException {
        byte[] body = readBody(exchange, LARGEST_BODY);
        if (body == null) {
            return;
        }
        List<Request> batch;
        try {
            batch = new String(body, StandardCharsets.UTF_8)
                    .lines()
                    .map(Request::parse)
                    .toList();
        } catch (IllegalArgumentException malformed) {
            reply(exchange, 400, "That is not a request that the inspector knows.");
            return;
        }
        if (batch.stream().allMatch(requests::offer)) {
            exchange.sendResponseHeaders(204, -1);
        } else {
            reply(exchange, 503, "The game is not taking requests; it may be stopped in a debugger.");
        }
    }

    private static String tabName(HttpExchange exchange) throws IOException {
        return new String(exchange.getRequestBody().readNBytes(LONGEST_TAB_NAME), StandardCharsets.UTF_8);
    }

    /** Gives a tab what is new, for one turn. */
    private void poll(HttpExchange exchange) throws IOException, InterruptedException {
        Feed.Position position = tabs.admit(tabName(exchange));
        if (position == null) {
            reply(exchange, 503, "At most " + Tabs.MOST + " tabs may watch at once. Close one.");
            return;
        }
        exchange.getResponseHeaders().set("Content-Type", "application/x-ndjson");
        long start = now();
        deliver(exchange, position, "", () -> now() - start < tabs.turnNanos());
    }

    /** Gives a tool the same lines as server-sent events, without end. */
    private void stream(HttpExchange exchange) throws IOException, InterruptedException {
        if (!streams.tryAcquire()) {
            reply(exchange, 503, "At most " + MOST_STREAMS + " streams may be open at once. Close one.");
            return;
        }
        try {
            exchange.getResponseHeaders().set("Content-Type", "text/event-stream");
            deliver(exchange, new Feed.Position(), "data:", () -> true);
        } finally {
            streams.release();
        }
    }

    private void deliver(HttpExchange exchange, Feed.Position position, String prefix, BooleanSupplier goesOn)
            throws IOException, InterruptedException {
        exchange.sendResponseHeaders(200, 0);
        OutputStream out = new BufferedOutputStream(threads.patient(exchange.getResponseBody()), 1 << 16);
        Lines lines = new Lines(out, prefix);
        int idle = POLLS_PER_HEARTBEAT;
        do {
            Feed.Batch batch = feed.take(position);
            if (!batch.isEmpty() || ++idle > POLLS_PER_HEARTBEAT) {
                send(batch, lines);
                out.write('\n');
                out.flush();
                lastDelivery = now();
                idle = 0;
            }
            Thread.sleep(POLL_MILLIS);
        } while (goesOn.getAsBoolean());
    }

    private static void send(Feed.Batch batch, Lines lines) throws IOException {
        for (Frame frame : batch.frames()) {
            lines.contents(frame);
            lines.line(Lines.TICK + frame.tick() + "]");
        }
        for (Part notice : batch.notices()) {
            lines.line("[\"" + notice.name + "\",", notice.json);
        }
    }

    private static void reply(HttpExchange exchange, int status, String message) throws IOException {
        reply(exchange, status, "text/plain", message);
    }

    private static void reply(HttpExchange exchange, int status, String type, String message) throws IOException {
        byte[] body = (message + "\n").getBytes(StandardCharsets.UTF_8);
        boolean head = exchange.getRequestMethod().equals("HEAD");
        exchange.getResponseHeaders().set("Content-Type", type + "; charset=utf-8");
        exchange.sendResponseHeaders(status, head ? -1 : body.length);
        if (!head) {
            exchange.getResponseBody().write(body);
        }
    }

    @Override
    public void close() {
        threads.close();
        http.stop(0);
    }
}
