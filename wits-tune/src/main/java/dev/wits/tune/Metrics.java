package dev.wits.tune;

import dev.wits.formats.wording.Wording;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** How one game went: a value for each metric, in the order that tables will show them. One thread fills it in. */
public final class Metrics {
    private final Map<Metric, Double> values = new LinkedHashMap<>();

    /** Starts with none. */
    public Metrics() {}

    /**
     * Adds a value. One that is NaN or infinite makes the game count as failed.
     *
     * @throws IllegalArgumentException if a metric of that name is here already
     */
    public Metrics with(Metric metric, double value) {
        if (values.keySet().stream().anyMatch(known -> known.name().equals(metric.name()))) {
            throw new IllegalArgumentException(
                    "the metric " + Wording.quote(metric.name()) + " is given twice; give each once a game");
        }
        values.put(metric, value);
        return this;
    }

    /** Adds 1 for true or 0 for false, so that the mean over many games is a share. */
    public Metrics with(Metric metric, boolean value) {
        return with(metric, value ? 1 : 0);
    }

    /** Returns the values, in the order in which they were added. */
    public Map<Metric, Double> values() {
        return Collections.unmodifiableMap(values);
    }
}
