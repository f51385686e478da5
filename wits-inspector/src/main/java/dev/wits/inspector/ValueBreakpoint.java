package dev.wits.inspector;

import dev.wits.core.Mind;
import dev.wits.core.NodeInfo;
import dev.wits.core.Trait;
import dev.wits.core.portable.Numbers;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Stops when a value of the selected agent changes, or comes to meet a test. It looks only at what the mind holds or has
 * noted, and so never calls a condition of the game's. The page's {@code quantities.js} does the same for a recording.
 */
final class ValueBreakpoint {
    private static final List<String> SOURCES = List.of("memory", "trait", "value", "reading");
    private static final List<String> TESTS = List.of("changes", "<", "<=", ">", ">=", "==", "!=");
    /** The page gets three decimals, and a number that it shows must be one that can be asked for. */
    private static final double TOLERANCE = 5e-4;

    private final String source;
    private final String path;
    /** Empty for any key in memory. */
    private final String name;

    private final String test;
    private final String operand;
    private final double number;
    private Map<String, Object> before = Map.of();

    /** Takes the source, a node's path, the name, the test and its operand, with unit separators between them. */
    ValueBreakpoint(String key) {
        String[] fields = key.split("\u001f", -1);
        if (fields.length != 5 || !SOURCES.contains(fields[0]) || !TESTS.contains(fields[3])) {
            throw new IllegalArgumentException("that is not a breakpoint on a value; set it from the page");
        }
        source = fields[0];
        path = fields[1];
        name = fields[2];
        test = fields[3];
        operand = fields[4];
        number = numberIn(operand);
    }

    private static double numberIn(Object value) {
        if (value instanceof Double number) {
            return number;
        }
        String text = value.toString();
        return text.matches("-?(\\d+(\\.\\d+)?([eE][-+]?\\d+)?|Infinity)") ? Double.parseDouble(text) : Double.NaN;
    }

    /** Takes the present as the state that later ones are compared with. */
    void start(Mind<?> mind, NotedValues noted) {
        before = read(mind, noted);
    }

    /** Says what has happened since the last look, or gives null if that is no reason to stop. */
    @Nullable
    String look(Mind<?> mind, NotedValues noted) {
        Map<String, Object> was = before;
        before = read(mind, noted);
        for (Map.Entry<String, Object> now : before.entrySet()) {
            if (fires(was.get(now.getKey()), now.getValue())) {
                String shown = now.getValue() instanceof Double value
                        ? Numbers.significant(value, 6)
                        : now.getValue().toString();
                return now.getKey() + " became " + shown;
            }
        }
        for (String gone : was.keySet()) {
            if (test.equals("changes") && source.equals("memory") && !before.containsKey(gone)) {
                return gone + " was forgotten";
            }
        }
        return null;
    }

    private boolean fires(@Nullable Object was, Object now) {
        if (!test.equals("changes")) {
            return holds(now) && (was == null || !holds(was));
        }
        // What is first heard of has not changed, but a key that is first set has.
        return was == null ? source.equals("memory") : !Objects.equals(was, now);
    }

    private boolean holds(Object value) {
        double found = numberIn(value);
        boolean equal = Math.abs(found - number) < TOLERANCE || value.toString().equals(operand);
        return switch (test) {
            case "<" -> found < number;
            case "<=" -> found <= number;
            case ">" -> found > number;
            case ">=" -> found >= number;
            case "==" -> equal;
            default -> !equal;
        };
    }

    private Map<String, Object> read(Mind<?> mind, NotedValues noted) {
        Map<String, Object> values = new LinkedHashMap<>();
        switch (source) {
            case "memory" ->
                mind.view().memory().forEach((key, value) -> {
                    if (name.isEmpty() || name.equals(key)) {
                        values.put(key, NotedValues.shown(value));
                    }
                });
            case "trait" -> {
                for (Trait trait : mind.view().traits()) {
                    if (trait.name().equals(name)) {
                        values.put(name, mind.get(trait));
                    }
                }
            }
            case "value" -> values.computeIfAbsent(name, noted::latest);
            default -> {
                for (NodeInfo node : mind.brain().nodes()) {
                    if (node.path().equals(path)) {
                        values.computeIfAbsent(name, wanted -> ReadingsOf.find(mind.view(), node, wanted));
                    }
                }
            }
        }
        return values;
    }
}
