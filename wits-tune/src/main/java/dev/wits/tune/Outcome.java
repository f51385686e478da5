package dev.wits.tune;

import dev.wits.core.portable.Numbers;
import dev.wits.formats.wording.Wording;
import java.io.Serializable;
import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The metrics of one game, or why it has none that count. */
@SuppressWarnings("ArrayRecordComponent") // A run holds millions of these.
record Outcome(
        List<Metric> metrics, double[] values, @Nullable String fault, boolean hung) implements Serializable {
    private static final int LONGEST_MESSAGE = 400;
    private static final int DEEPEST_CAUSE = 20;

    /** The classes of Java and of Wits that a game calls. A line in one of them would not tell its author where to look. */
    private static final Pattern LIBRARY = Pattern.compile("(java|jdk|sun)\\..*"
            + "|dev\\.wits\\.(core|nav|motion|tactics|formats|bake|compile)\\..*"
            + "|dev\\.wits\\.tune\\.(Setup|Metrics?|KeptFiles)\\b.*");

    static Outcome of(@Nullable Metrics given) {
        if (given == null || given.values().isEmpty()) {
            return failed("gave no metrics", false);
        }
        String fault = given.values().entrySet().stream()
                .filter(entry -> !Double.isFinite(entry.getValue()))
                .map(entry -> "gave " + entry.getValue() + " for "
                        + Wording.quote(entry.getKey().name()))
                .findFirst()
                .orElse(null);
        double[] values =
                given.values().values().stream().mapToDouble(value -> value).toArray();
        return new Outcome(List.copyOf(given.values().keySet()), values, fault, false);
    }

    static Outcome hungAfter(Duration limit) {
        return failed("did not end within " + Numbers.plain((double) limit.toMillis() / 1000) + " s", true);
    }

    static Outcome thrown(Throwable thrown) {
        return failed("threw " + describe(thrown), false);
    }

    /** Gives on one line what was thrown, its first cause, and the line of the game's code that it came from. */
    static String describe(Throwable thrown) {
        Throwable root = Stream.iterate(thrown, Objects::nonNull, Throwable::getCause)
                .limit(DEEPEST_CAUSE)
                .reduce(thrown, (outer, inner) -> inner);
        String text = brief(thrown);
        if (!text.contains(brief(root))) {
            text += ", caused by " + brief(root);
        }
        return text
                + Arrays.stream(root.getStackTrace())
                        .filter(frame -> frame.getFileName() != null
                                && !LIBRARY.matcher(frame.getClassName()).matches())
                        .findFirst()
                        .map(frame -> " (" + frame.getFileName() + ":" + frame.getLineNumber() + ")")
                        .orElse("");
    }

    private static String brief(Throwable thrown) {
        String message = thrown.getMessage();
        String text = thrown.getClass().getSimpleName() + (message == null ? "" : ": " + message);
        return (text.length() > LONGEST_MESSAGE ? text.substring(0, LONGEST_MESSAGE) + "..." : text)
                .replaceAll("\\p{Cc}+", " ");
    }

    private static Outcome failed(String fault, boolean hung) {
        return new Outcome(List.of(), new double[0], fault, hung);
    }

    Map<String, Double> byName() {
        Map<String, Double> named = new LinkedHashMap<>();
        for (int i = 0; i < values.length; i++) {
            named.put(metrics.get(i).name(), values[i]);
        }
        return named;
    }
}
