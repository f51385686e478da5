package dev.wits.arcade;

import dev.wits.core.Brain;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The brains that a role can have in one game, and the one that its characters start with.
 *
 * @param chosen "" if there are no brains
 * @param files empty unless the chosen brain came from a file
 */
record Casting(Map<String, Brain<?>> brains, String chosen, BrainFiles files) {
    static Casting builtIn(Role<?> role) {
        return new Casting(role.brains(), role.brainNames().stream().findFirst().orElse(""), new BrainFiles());
    }

    Casting choosing(String name) {
        return new Casting(brains, name, name.equals(chosen) ? files : new BrainFiles());
    }

    Casting adding(String name, Brain<?> brain, BrainFiles source) {
        Map<String, Brain<?>> all = new LinkedHashMap<>(brains);
        all.put(name, brain);
        return new Casting(Collections.unmodifiableMap(all), name, source);
    }

    /** Files count by what they say, wherever they lie. */
    boolean playsAs(Casting other) {
        return files.sayTheSameAs(other.files) && (!files.isEmpty() || chosen.equals(other.chosen));
    }
}
