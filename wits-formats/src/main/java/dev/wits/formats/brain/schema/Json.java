package dev.wits.formats.brain.schema;

import static dev.wits.formats.internal.Backports.toList;

import dev.wits.core.portable.Numbers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.core.io.JsonStringEncoder;

/** A JSON object in the making, with the keywords of JSON Schema that are used most. */
public final class Json {
    private static final int WIDTH = 140;

    private final Map<String, Object> members = new LinkedHashMap<>();

    /** Starts an empty object. */
    public Json() {}

    /** Starts an object with one member. */
    public static Json of(String key, Object value) {
        return new Json().and(key, value);
    }

    static Json type(String... names) {
        return of("type", names.length == 1 ? names[0] : List.of(names));
    }

    static Json not(Json schema) {
        return of("not", schema);
    }

    static Json anyOf(Json... schemas) {
        return anyOf(List.of(schemas));
    }

    /** Joins alternatives, and flattens those that are only alternatives themselves. */
    static Json anyOf(List<Json> schemas) {
        List<Object> flat = new ArrayList<>();
        for (Json schema : schemas) {
            if (schema.members.size() == 1 && schema.members.get("anyOf") instanceof List<?> inner) {
                flat.addAll(inner);
            } else {
                flat.add(schema);
            }
        }
        return schemas.size() == 1
                ? schemas.get(0)
                : of("anyOf", flat.stream().distinct().collect(toList()));
    }

    static Json choose(Json test, Json then, Json otherwise) {
        return of("if", test).and("then", then).and("else", otherwise);
    }

    /** Adds a text, a number, a truth value, an object, or a list of such. */
    public Json and(String key, Object value) {
        members.put(key, value);
        return this;
    }

    /** Adds a member, unless it is empty, false or infinite. */
    public Json andAny(String key, Object value) {
        boolean none = List.of("", false, List.of(), new Json()).contains(value)
                || (value instanceof Double number && number.isInfinite());
        return none ? this : and(key, value);
    }

    /** Adds another schema's keywords. Draft 7 ignores whatever stands beside a reference, so that is wrapped. */
    Json and(Json schema) {
        members.putAll(schema.members.containsKey("$ref") ? Map.of("allOf", List.of(schema)) : schema.members);
        return this;
    }

    boolean has(String key) {
        return members.containsKey(key);
    }

    /** Writes the object with whatever fits on one line kept there. */
    public String write() {
        return write(this, "", 0) + "\n";
    }

    private static String write(Object value, String indent, int column) {
        if (value instanceof String text) {
            return '"' + new String(JsonStringEncoder.getInstance().quoteAsCharArray(text)) + '"';
        }
        String inner = indent + "  ";
        List<String> parts = new ArrayList<>();
        if (value instanceof Json object) {
            object.members.forEach((key, member) -> {
                String label = write(key, "", 0) + ": ";
                parts.add(label + write(member, inner, inner.length() + label.length()));
            });
        } else if (value instanceof List<?> list) {
            list.forEach(item -> parts.add(write(item, inner, inner.length())));
        } else {
            return value instanceof Double number ? Numbers.plain(number) : String.valueOf(value);
        }
        String open = value instanceof Json ? "{" : "[";
        String close = value instanceof Json ? "}" : "]";
        String line = open + String.join(", ", parts) + close;
        return parts.isEmpty() || (column + line.length() < WIDTH && !line.contains("\n"))
                ? line
                : open + "\n" + inner + String.join(",\n" + inner, parts) + "\n" + indent + close;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Json json && members.equals(json.members);
    }

    @Override
    public int hashCode() {
        return members.hashCode();
    }
}
