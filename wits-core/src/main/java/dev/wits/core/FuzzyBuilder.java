package dev.wits.core;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Declares the states of a {@linkplain Behaviors#fuzzy fuzzy machine}. {@link Fuzzy} has curves for their degrees.
 *
 * @param <A> the agent class
 */
public final class FuzzyBuilder<A> {
    record State(
            Object name,
            @Nullable ToDoubleFunction<?> plain,
            @Nullable ToDoubleBiFunction<?, Context> withContext,
            Behavior<?> body) {}

    final List<State> states = new ArrayList<>();
    double enterAt;
    double exitBelow;
    boolean normalizes;

    FuzzyBuilder() {}

    /**
     * Adds a state. Its body runs in every tick in which the state is active, and starts again in the tick after it
     * finishes.
     *
     * @param name an enum constant or a string
     * @param degree how much the state applies now; cut to the range from 0 to 1, and never NaN
     */
    public void state(Object name, ToDoubleFunction<A> degree, Behavior<? super A> body) {
        states.add(new State(name, degree, null, body));
    }

    /** Adds a state whose degree function sees the context. */
    public void state(Object name, ToDoubleBiFunction<A, Context> degree, Behavior<? super A> body) {
        states.add(new State(name, null, degree, body));
    }

    /**
     * Makes a state enter when its degree reaches {@code enterAt}, and exit when it falls below {@code exitBelow}. The
     * gap between them stops flicker. By default a state is active whenever its degree is above 0.
     */
    public void threshold(double enterAt, double exitBelow) {
        this.enterAt = enterAt;
        this.exitBelow = exitBelow;
    }

    /** Scales the active states' degrees so that they add up to 1. Thresholds apply before the scaling. */
    public void normalize() {
        normalizes = true;
    }
}
