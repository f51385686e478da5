package dev.wits.formats.check;

import static dev.wits.formats.internal.Backports.toList;

import dev.wits.core.Activity;
import dev.wits.core.NodeInfo;
import dev.wits.formats.brain.document.Literals;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.brain.script.Dynamic;
import dev.wits.formats.brain.script.PointTexts;
import dev.wits.formats.wording.Wording;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a step says of the mind.
 *
 * @param subject a node, a name in memory, or a status, as written
 * @param nodes the ids of those that the subject names
 * @param value what memory should hold
 */
record Expectation(
        Sort sort,
        Scalar subject,
        List<Integer> nodes,
        @Nullable Object value) {
    /** Sums of decimals are a little off, and nobody means that. */
    private static final double TOLERANCE = 1e-9;

    /** What is said, by its key in a step. */
    enum Sort {
        RUNNING("running"),
        NOT_RUNNING("notRunning"),
        PAUSED("paused"),
        RAN("ran"),
        NOT_RUN("notRun"),
        MEMORY("memory"),
        STATUS("status");

        final String key;

        Sort(String key) {
            this.key = key;
        }
    }

    boolean holds(Trail trail) {
        return switch (sort) {
            case RUNNING -> any(trail, Activity.RUNNING);
            case NOT_RUNNING -> !any(trail, Activity.RUNNING);
            case PAUSED -> any(trail, Activity.PAUSED);
            case RAN -> trail.ranInStep(subject.text(), nodes);
            case NOT_RUN -> !trail.ranInStep(subject.text(), nodes);
            case MEMORY -> isAlike(trail.run.get(subject.text()), value);
            case STATUS -> trail.status.name().equalsIgnoreCase(subject.text());
        };
    }

    /** Words how it stands when it does not hold. */
    String breach(Trail trail) {
        String name = Wording.quote(subject.text());
        return switch (sort) {
            case RUNNING -> name + (any(trail, Activity.PAUSED) ? " is paused, not running" : " is not running");
            case NOT_RUNNING -> name + " is running, and should not be";
            case PAUSED -> name + (any(trail, Activity.RUNNING) ? " is running, not paused" : " is not paused");
            case RAN -> name + " has not run in this step";
            case NOT_RUN -> name + " has run in this step, and should not have";
            case MEMORY -> name + " is " + shown(trail.run.get(subject.text())) + ", not " + shown(value);
            case STATUS ->
                "the brain's status is " + trail.status.name().toLowerCase(Locale.ROOT) + ", not " + subject.text();
        };
    }

    /** Lists the nodes that should have been entered, and were not. */
    List<NodeInfo> missing(Trail trail) {
        return sort == Sort.RUNNING || sort == Sort.PAUSED || sort == Sort.RAN
                ? nodes.stream()
                        .map(trail::node)
                        .filter(node -> trail.activity(node) == Activity.IDLE)
                        .collect(toList())
                : List.of();
    }

    private boolean any(Trail trail, Activity activity) {
        return nodes.stream().anyMatch(id -> trail.activity(trail.node(id)) == activity);
    }

    private static boolean isAlike(@Nullable Object held, @Nullable Object wanted) {
        if (held == null || wanted == null) {
            return Objects.equals(held, wanted);
        }
        Double number = Dynamic.toNumber(held);
        Double other = Dynamic.toNumber(wanted);
        if (number != null && other != null) {
            return number.equals(other)
                    || (Double.isFinite(other) && Math.abs(number - other) <= TOLERANCE * Math.max(1, Math.abs(other)));
        }
        return spelt(held).equals(spelt(wanted));
    }

    /** A point may be written with or without a space. */
    private static String spelt(Object value) {
        return Literals.text(Objects.requireNonNull(PointTexts.saveable(value))).replace(", ", ",");
    }

    static String shown(@Nullable Object value) {
        return value == null ? "empty" : value instanceof String text ? Wording.quote(text) : Literals.text(value);
    }
}
