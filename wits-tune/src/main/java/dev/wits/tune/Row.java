package dev.wits.tune;

import dev.wits.formats.wording.Wording;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * What one brain scored with one set of trait values. Immutable.
 *
 * @param traits the values of the traits that the run varies, in the order given
 * @param games how many games count, which leaves out any that failed
 * @param metrics by name, each over the games that gave it
 */
public record Row(String brain, Map<String, Double> traits, int games, Map<String, Estimate> metrics) {
    /** Copies the maps, and keeps their order. */
    public Row {
        traits = Collections.unmodifiableMap(new LinkedHashMap<>(traits));
        metrics = Collections.unmodifiableMap(new LinkedHashMap<>(metrics));
    }

    /**
     * Returns one metric.
     *
     * @throws IllegalArgumentException if no game of this row gave it; the message lists those that there are
     */
    public Estimate metric(String name) {
        Estimate estimate = metrics.get(name);
        if (estimate == null) {
            throw new IllegalArgumentException(
                    "there is no metric " + Wording.quote(name) + "; " + Wording.choose(name, metrics.keySet()));
        }
        return estimate;
    }
}
