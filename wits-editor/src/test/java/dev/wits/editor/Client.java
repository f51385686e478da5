package dev.wits.editor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.URI;
import java.net.URLEncoder;
import java.util.StringJoiner;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Asks of a test's own server what the editor's page would. */
record Client(URI address) {
    record Answer(int status, String body) {
        JsonNode json() {
            assertThat(status).as(body).isEqualTo(200);
            return JsonMapper.shared().readTree(body);
        }
    }

    /** The fields are names and values in turn. */
    Answer post(String route, Object... fields) {
        return send("POST /editor/" + route + "?" + address.getQuery(), "Host: " + address.getAuthority(), fields);
    }

    Answer send(String request, String headers, Object... fields) {
        StringJoiner body = new StringJoiner("&");
        for (int i = 0; i < fields.length; i += 2) {
            body.add(fields[i] + "=" + URLEncoder.encode(fields[i + 1].toString(), UTF_8));
        }
        try (Socket socket = new Socket(address.getHost(), address.getPort())) {
            String head = request + " HTTP/1.0\r\n" + headers + "\r\nContent-Length: " + body.length();
            socket.getOutputStream().write((head + "\r\n\r\n" + body).getBytes(UTF_8));
            String reply = new String(socket.getInputStream().readAllBytes(), UTF_8);
            return new Answer(Integer.parseInt(reply.substring(9, 12)), reply.substring(reply.indexOf("\r\n\r\n") + 4));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Opens the brain, and returns its main file's name. */
    String open() {
        String brain = post("find").json().get("brain").asString();
        assertThat(post("open", "brain", brain).status()).isEqualTo(200);
        return brain;
    }

    /** Saves over whatever the server says that a file holds now. */
    Answer save(String brain, Object file, String text) {
        String version = "";
        for (JsonNode each : post("read", "brain", brain).json().get("files")) {
            version = each.get("name").asString().equals(file.toString())
                    ? each.get("version").asString()
                    : version;
        }
        return post("save", "brain", brain, "file", file, "version", version, "text", text);
    }
}
