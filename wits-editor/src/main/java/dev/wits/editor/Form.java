package dev.wits.editor;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The fields of a request, which is form-encoded. A field may be repeated. */
final class Form {
    private final Map<String, List<String>> fields = new HashMap<>();

    Form(byte[] body) {
        for (String field : new String(body, UTF_8).split("&", -1)) {
            int equals = field.indexOf('=');
            try {
                fields.computeIfAbsent(field.substring(0, Math.max(equals, 0)), name -> new ArrayList<>())
                        .add(URLDecoder.decode(field.substring(equals + 1), UTF_8));
            } catch (IllegalArgumentException badEscape) {
                throw malformed();
            }
        }
    }

    String one(String name) {
        List<String> values = fields.getOrDefault(name, List.of());
        if (values.size() != 1) {
            throw malformed();
        }
        return values.get(0);
    }

    /** Pairs each "file" with the value in the same place among another field's. */
    Map<String, String> byFile(String name) {
        List<String> files = fields.getOrDefault("file", List.of());
        List<String> values = fields.getOrDefault(name, List.of());
        Map<String, String> pairs = new LinkedHashMap<>();
        for (int i = 0; i < Math.min(files.size(), values.size()); i++) {
            pairs.put(files.get(i), values.get(i));
        }
        if (pairs.size() != files.size() || pairs.size() != values.size()) {
            throw malformed();
        }
        return pairs;
    }

    private static Refusal malformed() {
        return new Refusal(Refusal.MALFORMED, "That is not a request that the editor knows.");
    }
}
