package dev.wits.motion;

import dev.wits.core.Layout;

/** The settings of a {@link Navigator#goTo}, given while its brain is built. */
public final class Trip {
    /** In world units; 0 stands for a quarter of the space's scale. */
    double within;

    boolean nearest;
    double patience = 3;

    private final Layout<?> layout;

    Trip(Layout<?> layout) {
        this.layout = layout;
    }

    /**
     * Arrives once the body's centre is this near the goal, in world units, with no wall between. The goal itself may then
     * be a wall, such as a tree to chop. By default the body comes within a quarter of the space's scale, which on a
     * grid is a cell, or as near as its radius allows.
     */
    public Trip within(double distance) {
        within = positive("its arrival distance", distance);
        return this;
    }

    /** Where the goal cannot be reached, goes to the nearest place that can be, and succeeds there. */
    public Trip orNearest() {
        nearest = true;
        return this;
    }

    /** Fails after this many seconds without headway, having planned again half way through. The default is 3. */
    public Trip stuckAfter(double seconds) {
        patience = positive("its time until stuck", seconds);
        return this;
    }

    private double positive(String what, double value) {
        if (!(value > 0 && value < Double.POSITIVE_INFINITY)) {
            throw layout.mistake(what + " is " + value, "Use a finite number above 0.");
        }
        return value;
    }
}
