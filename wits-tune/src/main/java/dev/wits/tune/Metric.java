package dev.wits.tune;

import java.io.Serializable;
import java.util.Objects;

/**
 * A figure by which a game is measured. Immutable.
 *
 * @param name what columns and commands call it; not blank
 * @param meaning what it counts and whose it is, such as "Lives that the player lost"; reports show it
 * @param better which way is better for the characters whose brain is on trial
 */
public record Metric(String name, String meaning, Better better) implements Serializable {
    /** The direction in which a metric improves. */
    public enum Better {
        /** More is better. */
        HIGHER,
        /** Less is better. */
        LOWER,
        /** It only describes the game. */
        NEITHER
    }

    /** Refuses a blank name with an {@link IllegalArgumentException}. */
    public Metric {
        Objects.requireNonNull(meaning, "meaning");
        Objects.requireNonNull(better, "better");
        if (name.isBlank()) {
            throw new IllegalArgumentException("a metric's name is blank; give it one, such as 'wins'");
        }
    }

    /** Returns a metric of which more is better. */
    public static Metric higher(String name, String meaning) {
        return new Metric(name, meaning, Better.HIGHER);
    }

    /** Returns a metric of which less is better. */
    public static Metric lower(String name, String meaning) {
        return new Metric(name, meaning, Better.LOWER);
    }

    /** Returns a metric with no better direction. */
    public static Metric neutral(String name, String meaning) {
        return new Metric(name, meaning, Better.NEITHER);
    }
}
