package dev.wits.tune;

import java.io.Serializable;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** A brain with values for some traits. */
record Candidate(String brain, Map<String, Double> traits) implements Serializable {
    Candidate {
        traits = Collections.unmodifiableMap(new LinkedHashMap<>(traits));
    }

    Candidate with(Map<String, Double> more) {
        Map<String, Double> all = new LinkedHashMap<>(traits);
        all.putAll(more);
        return new Candidate(brain, all);
    }
}
