package dev.wits.nav.internal.space;

import java.util.Objects;

/** Checks what doors and links are given. {@code role} starts a message, as in "A door". */
public final class Passages {
    private static final double MAX_COST = 1_000_000;

    private Passages() {}

    public static void requireIdentity(String noun, int id, String kind) {
        if (id < 0) {
            throw new IllegalArgumentException(
                    "A " + noun + " cannot have the id " + id + ". Number a space's " + noun + "s from 0.");
        }
        if (Objects.requireNonNull(kind, "kind").isEmpty()) {
            throw new IllegalArgumentException("A " + noun + "'s kind is empty. Name it, so that agents can use it.");
        }
    }

    public static void requirePoint(String role, double x, double y) {
        if (!Double.isFinite(x) || !Double.isFinite(y)) {
            throw new IllegalArgumentException(role + " cannot be at " + x + "," + y + ". Use finite numbers.");
        }
    }

    public static double requireCost(String role, double cost) {
        if (!(cost >= 0 && cost <= MAX_COST)) {
            throw new IllegalArgumentException(role + " cannot cost " + cost + ". Use a cost from 0 to 1000000.");
        }
        return cost;
    }
}
