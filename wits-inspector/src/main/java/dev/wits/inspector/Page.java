package dev.wits.inspector;

import dev.wits.inspector.extension.Extension;
import dev.wits.inspector.extension.Extension.Assets;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Packs the page's modules, styles and libraries into one HTML file, so that the served page and an exported one are
 * the same thing. Modules become {@code data:} addresses in an import map.
 */
final class Page {
    /** The libraries are where the build unpacks them from their WebJars. */
    private static final Assets OWN = new Assets(
            "main.js",
            false,
            List.of(
                    "style.css",
                    "panels/panels.css",
                    "panels/questions.css",
                    "narrow.css",
                    "brain/brain.css",
                    "brain/picture.css"),
            List.of("lib/d3/dist/d3.min.js", "lib/dagre/dist/dagre.min.js"),
            Map.of(
                    "preact",
                    "lib/preact/dist/preact.module.js",
                    "preact/hooks",
                    "lib/preact/hooks/dist/hooks.module.js"),
            List.of("lib/preact/LICENSE", "lib/d3/LICENSE", "lib/dagre/LICENSE"));

    private static final Pattern IMPORT = Pattern.compile("\\b(from|import) [\"'](?:(\\.\\.?/)|wits/)([^\"']+)[\"']");

    private final List<Extension> extensions;
    private final List<Assets> assets = new ArrayList<>(List.of(OWN));

    private Page(List<Extension> extensions) {
        this.extensions = extensions;
        extensions.forEach(extension -> assets.add(extension.assets()));
    }

    static void write(OutputStream out, @Nullable Recording recording, List<Extension> extensions) throws IOException {
        new Page(extensions).write(out, recording);
    }

    private void write(OutputStream out, @Nullable Recording recording) throws IOException {
        String nonce = Server.randomHex();
        String script = "<script nonce=\"" + nonce + "\"";
        StringBuilder head = new StringBuilder();
        for (Assets each : assets) {
            for (String style : each.styles()) {
                head.append("<style nonce=\"" + nonce + "\">\n" + read(style) + "</style>\n");
            }
            for (String licence : each.licences()) {
                head.append("<!-- " + licence + "\n" + read(licence).replace("--", "- -") + "-->\n");
            }
            for (String library : each.scripts()) {
                head.append(script + " src=\"" + address(library, read(library)) + "\"></script>\n");
            }
        }
        List<String> entries =
                new ArrayList<>(assets.stream().skip(1).map(Assets::entry).toList());
        if (assets.stream().noneMatch(Assets::standsAlone)) {
            entries.add(OWN.entry());
        }
        head.append(script + " type=\"importmap\">" + importMap(entries) + "</script>\n");
        head.append(script + " type=\"module\">");
        entries.forEach(entry -> head.append("import \"wits/" + entry + "\";"));
        head.append("</script>");
        String[] halves = read("index.html")
                .replace("{nonce}", nonce)
                .replace("<!-- code -->", head)
                .split("<!-- recording -->", 2);
        out.write(halves[0].getBytes(StandardCharsets.UTF_8));
        if (recording != null) {
            out.write("<script id=\"recording\" type=\"application/gzip\">".getBytes(StandardCharsets.UTF_8));
            writeInBase64(out, recording);
            out.write("</script>".getBytes(StandardCharsets.UTF_8));
        }
        out.write(halves[1].getBytes(StandardCharsets.UTF_8));
    }

    private static void writeInBase64(OutputStream out, Recording recording) throws IOException {
        // Only closing the encoder writes its last bytes, and the page goes on after them.
        OutputStream keptOpen = new BufferedOutputStream(out, 1 << 16) {
            @Override
            public void close() throws IOException {
                flush();
            }
        };
        try (OutputStream encoder = Base64.getEncoder().wrap(keptOpen)) {
            recording.writePacked(encoder);
        }
    }

    private String importMap(List<String> entries) throws IOException {
        Map<String, String> modules = new LinkedHashMap<>();
        Deque<String> waiting = new ArrayDeque<>(entries);
        for (Assets each : assets) {
            for (Map.Entry<String, String> library : each.libraries().entrySet()) {
                modules.put(library.getKey(), module(library.getValue(), waiting));
            }
        }
        while (!waiting.isEmpty()) {
            String path = waiting.pop();
            if (!modules.containsKey("wits/" + path)) {
                modules.put("wits/" + path, module(path, waiting));
            }
        }
        StringJoiner map = new StringJoiner(",\n", "{\"imports\":{\n", "}}");
        modules.forEach((name, address) -> map.add("\"" + name + "\":\"" + address + "\""));
        return map.toString();
    }

    /** Nothing is relative to a data: address, so each import gets a name in the map, and joins those that wait. */
    private String module(String path, Deque<String> waiting) throws IOException {
        return address(path, IMPORT.matcher(read(path)).replaceAll(found -> {
            String imported = found.group(2) == null
                    ? found.group(3)
                    : URI.create(path).resolve(found.group(2) + found.group(3)).toString();
            waiting.add(imported);
            return Matcher.quoteReplacement(found.group(1) + " \"wits/" + imported + "\"");
        }));
    }

    private static String address(String path, String source) {
        String named = source.replaceAll("(?m)^//# sourceMappingURL=.*", "") + "\n//# sourceURL=" + path;
        return "data:text/javascript;charset=utf-8;base64,"
                + Base64.getEncoder().encodeToString(named.getBytes(StandardCharsets.UTF_8));
    }

    private String read(String path) throws IOException {
        for (Extension extension : extensions) {
            if (path.startsWith(extension.name() + "/")) {
                return extension.read(path);
            }
        }
        try (InputStream in = Page.class.getResourceAsStream("page/" + path)) {
            if (in == null) {
                throw new IOException("the inspector's page lacks " + path + "; build wits-inspector again with Maven");
            }
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
