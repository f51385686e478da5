package dev.wits.formats.brain.build;

import dev.wits.formats.brain.document.Problems;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.wording.Wording;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Warns where {@code on} or {@code off} serves as a truth value, as it did in YAML 1.1. Here both are texts, and so
 * true. Memory that is only compared with them as texts draws no warning.
 */
final class Switches {
    static final String CURE = "write true or false";

    private static final Pattern COMPARED = Pattern.compile(" ?[=!]= ?(true|false|yes|no)\\b");

    private final Problems problems;

    /** By the name in memory. */
    private final Map<String, Scalar> words = new HashMap<>();

    private final Set<String> tested = new HashSet<>();

    Switches(Problems problems) {
        this.problems = problems;
    }

    static boolean isSwitch(String text) {
        return text.equalsIgnoreCase("on") || text.equalsIgnoreCase("off");
    }

    /** Notes a value that memory starts with or is given. */
    void given(String name, Scalar value) {
        if (isSwitch(value.text())) {
            words.putIfAbsent(name, value);
            warnOf(name);
        }
    }

    /** Notes the names that an expression compares with a truth value. */
    void compared(String expression) {
        for (Matcher matcher = COMPARED.matcher(expression); matcher.find(); ) {
            for (String name : words.keySet()) {
                if (expression.startsWith(name, matcher.start() - name.length())) {
                    tested(name);
                }
            }
        }
    }

    /** Notes that a name in memory is read as a truth value. */
    void tested(String name) {
        tested.add(name);
        warnOf(name);
    }

    private void warnOf(String name) {
        Scalar word = words.get(name);
        if (word != null && tested.contains(name)) {
            problems.warn(
                    word.place(),
                    Wording.quote(name) + " is used as a truth value, but " + Wording.quote(word.text())
                            + " is text, and any text counts as true",
                    CURE);
        }
    }
}
