package dev.wits.formats.brain.build;

import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.wording.Wording;
import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tells a slip of the finger from a name that the game might supply. Stricter than a suggestion, as it refuses a file. */
public final class Typos {
    private Typos() {}

    /** Finds a known name that differs by letter case, or by one letter added, dropped, changed or swapped. */
    public static Optional<String> of(String name, Collection<String> known) {
        String given = name.toLowerCase(Locale.ROOT);
        return known.stream()
                .filter(other -> Math.abs(other.length() - name.length()) <= 1)
                .filter(other -> isSlip(given, other.toLowerCase(Locale.ROOT)))
                .findFirst();
    }

    /** Says how to mend a node's name that is really several nodes, or a key and its value, run together; else null. */
    static @Nullable String ofPunctuation(Scalar name, Collection<String> kinds) {
        String text = name.text();
        if (name.quoted()) {
            return null;
        }
        int colon = text.indexOf(':');
        if (colon > 0 && kinds.contains(text.substring(0, colon))) {
            return "put a space after the colon";
        }
        if (name.isWrapped() && text.contains(" - ")) {
            String first = text.substring(0, text.indexOf(" - "));
            return kinds.contains(first)
                    ? "put a colon after " + Wording.quote(first)
                    : "line up the dashes, or put a colon after the parent";
        }
        if (text.chars().anyMatch(c -> "<>=".indexOf(c) >= 0)) {
            return null;
        }
        if (name.isWrapped() || text.startsWith("-")) {
            return "start each node's line with a dash and a space";
        }
        return text.contains(", ") ? "put a list in square brackets, or one name in quotes" : null;
    }

    private static boolean isSlip(String a, String b) {
        int start = 0;
        while (start < a.length() && start < b.length() && a.charAt(start) == b.charAt(start)) {
            start++;
        }
        int endA = a.length();
        int endB = b.length();
        while (endA > start && endB > start && a.charAt(endA - 1) == b.charAt(endB - 1)) {
            endA--;
            endB--;
        }
        String x = a.substring(start, endA);
        String y = b.substring(start, endB);
        boolean swapped =
                x.length() == 2 && y.length() == 2 && x.charAt(0) == y.charAt(1) && x.charAt(1) == y.charAt(0);
        // Switch7 and Sequence2 are deliberate.
        return (swapped || (x.length() <= 1 && y.length() <= 1))
                && (x + y).chars().noneMatch(Character::isDigit);
    }
}
