package dev.wits.inspector;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class ServerTest {
    private static final long MINUTE = 60_000_000_000L;

    private Server server;
    private URI address;
    private String host;
    private String token;

    @BeforeEach
    void start() throws IOException {
        server = new Server(0, null, List.of());
        address = server.address();
        host = "Host: " + address.getAuthority();
        token = "?" + address.getQuery();
    }

    @AfterEach
    void stop() {
        server.close();
    }

    private int status(String request, String headers, String body) throws IOException {
        try (Socket socket = Tab.ask(address, request, headers, body)) {
            return Tab.status(socket);
        }
    }

    @Test
    void listensOnLoopbackOnly() {
        assertThat(server.socket().getAddress().isLoopbackAddress()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"GET /", "GET /frames", "POST /requests", "POST /leave"})
    void everyRouteChecksTokenHostAndOrigin(String route) throws IOException {
        String pause = route.startsWith("POST") ? "action=pause" : "";
        assertThat(status(route, host, pause)).isEqualTo(401);
        assertThat(status(route + "?token=", host, pause)).isEqualTo(401);
        assertThat(status(route + token + "0", host, pause)).isEqualTo(401);
        assertThat(status(route + token, "", pause)).isEqualTo(403);
        assertThat(status(route + token, "Host: other.invalid:" + address.getPort(), pause))
                .isEqualTo(403);
        assertThat(status(route + token, host + "\r\nOrigin: http://other.invalid", pause))
                .isEqualTo(403);
        assertThat(status(route + token, host + "\r\nOrigin: http://127.0.0.1:1", pause))
                .isEqualTo(403);
        assertThat(status(route + token, host + "\r\nOrigin: null", pause)).isEqualTo(403);
        assertThat(server.nextRequest()).isNull();

        assertThat(status(route + token, host + "\r\nOrigin: http://" + address.getAuthority(), pause))
                .isIn(200, 204);
        assertThat(status(route + token, "Host: localhost:" + address.getPort(), pause))
                .isIn(200, 204);
    }

    @Test
    void servesNoFiles() throws IOException {
        assertThat(status("GET /../../module-info.class" + token, host, "")).isEqualTo(404);
        assertThat(status("GET /requests" + token, host, "")).isEqualTo(404);
    }

    @Test
    void boundsTheSizeAndNumberOfRequests() throws IOException {
        String large = "action=key&name=" + "x".repeat(Server.LARGEST_BODY);
        assertThat(status("POST /requests" + token, host, large)).isEqualTo(413);
        assertThat(server.nextRequest()).isNull();
        assertThat(status("POST /requests" + token, host, "action=step\n".repeat(2000)))
                .isEqualTo(503);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"x=1", "action=explode", "action=speed&x=NaN", "action=speed&x=fast", "action=%", "?", "a=b"})
    void refusesAMalformedBatchWhole(String line) throws IOException {
        assertThat(status("POST /requests" + token, host, "action=pause\n" + line))
                .isEqualTo(400);
        assertThat(server.nextRequest()).isNull();
    }

    @Test
    void boundsTheNumberOfStreams() throws IOException {
        List<Socket> tabs = new ArrayList<>();
        for (int i = 0; i < Server.MOST_STREAMS; i++) {
            tabs.add(Tab.stream(address));
            assertThat(Tab.status(tabs.get(i))).isEqualTo(200);
        }
        assertThat(status("GET /frames" + token, host, "")).isEqualTo(503);
        for (Socket tab : tabs) {
            tab.close();
        }
    }

    @Test
    void aTabThatLeavesOrStopsAskingGivesUpItsPlace() throws IOException {
        long[] now = {0};
        Tabs tabs = new Tabs(() -> now[0]);
        Feed.Position first = tabs.admit("0");
        for (int i = 1; i < Tabs.MOST; i++) {
            assertThat(tabs.admit("" + i)).isNotNull();
        }
        assertThat(tabs.admit("late")).isNull();
        tabs.leave("1");
        assertThat(tabs.admit("late")).isNotNull();
        now[0] += MINUTE;
        assertThat(tabs.admit("0")).isSameAs(first);
        assertThat(tabs.admit("later")).isNotNull();
        assertThat(tabs.admit("0")).isSameAs(first);
    }

    @Test
    void aClientThatStallsIsCutOff() throws IOException {
        try (Socket stalled = new Socket(address.getHost(), address.getPort())) {
            String head = "POST /requests" + token + " HTTP/1.1\r\n" + host + "\r\nContent-Length: 99\r\n\r\n";
            stalled.getOutputStream().write(head.getBytes(UTF_8));
            stalled.setSoTimeout(20);
            for (long skipped = MINUTE; ; skipped += MINUTE) {
                server.skippedNanos = skipped;
                assertThat(status("POST /leave" + token, host, "")).isEqualTo(204);
                try {
                    assertThat(stalled.getInputStream().read()).isEqualTo(-1);
                    return;
                } catch (SocketTimeoutException notYet) {
                    // The server had not begun to read it.
                }
            }
        }
    }

    @Test
    void aBusyPortGivesWayToAFreeOneWithAnotherToken() throws IOException {
        try (Server second = new Server(address.getPort(), null, List.of())) {
            assertThat(second.address().getPort()).isNotEqualTo(address.getPort());
            assertThat(second.address().getQuery()).isNotEqualTo(address.getQuery());
        }
    }

    @Test
    void thePageRefersToNothingOutsideItself() throws IOException {
        try (Socket socket = Tab.ask(address, "GET /" + token, host, "")) {
            String page = new String(socket.getInputStream().readAllBytes(), UTF_8);
            assertThat(page).contains("default-src 'none'", "\"wits/brain/brain-view.js\":\"data:");
            assertThat(page).doesNotContainPattern("(src|href)=\"(?!data:)").doesNotContain("@import");
        }
    }

    @Test
    void aMachineWithNoDisplayOpensNoBrowser() {
        assertThat(Browser.opener("Linux", Map.of())).isEmpty();
        assertThat(Browser.opener("Linux", Map.of("WAYLAND_DISPLAY", "wayland-0")))
                .containsExactly("xdg-open");
        assertThat(Browser.opener("Mac OS X", Map.of())).containsExactly("open");
    }
}
