package dev.wits.core.plan;

import dev.wits.core.Fuzzy;

/** A response curve: turns a measure in the game's own units into how much it matters, from 0 to 1. */
@FunctionalInterface
public interface Curve {
    /** Returns the response to the measure. A scoring plan clamps it to between 0 and 1. */
    double at(double measure);

    /** Returns 0 up to {@code low}, 1 from {@code high} on, and a straight line between. */
    static Curve rising(double low, double high) {
        requireOrder(low, high);
        return measure -> Fuzzy.rising(measure, low, high);
    }

    /** Returns 1 up to {@code low}, 0 from {@code high} on, and a straight line between. */
    static Curve falling(double low, double high) {
        requireOrder(low, high);
        return measure -> Fuzzy.falling(measure, low, high);
    }

    /** Returns 1 at the peak, falling straight to 0 at {@code low} and at {@code high}. */
    static Curve triangle(double low, double peak, double high) {
        requireOrder(low, peak);
        requireOrder(peak, high);
        return measure -> Fuzzy.triangle(measure, low, peak, high);
    }

    /** Returns an S that passes 0.5 at the midpoint. It rises if the steepness is positive, and else falls. */
    static Curve logistic(double midpoint, double steepness) {
        return measure -> 1 / (1 + StrictMath.exp(steepness * (midpoint - measure)));
    }

    /** Returns this curve to a positive power: above 1 it responds late, and below 1 early. */
    default Curve power(double exponent) {
        if (!(exponent > 0)) {
            throw new IllegalArgumentException("A curve's power is " + exponent + ". Make it more than 0.");
        }
        return measure -> StrictMath.pow(at(measure), exponent);
    }

    /** Returns this curve squeezed to run from the floor to 1, so that it weakens an option but never rules it out. */
    default Curve atLeast(double floor) {
        if (!(floor >= 0 && floor <= 1)) {
            throw new IllegalArgumentException("A curve's floor is " + floor + ". Give a number from 0 to 1.");
        }
        return measure -> floor + (1 - floor) * at(measure);
    }

    private static void requireOrder(double first, double second) {
        if (!(first <= second) || Double.isInfinite(second - first)) {
            throw new IllegalArgumentException(
                    "A curve cannot run from " + first + " to " + second + ". Give finite numbers, the lower first.");
        }
    }
}
