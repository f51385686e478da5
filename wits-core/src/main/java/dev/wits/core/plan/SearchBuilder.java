package dev.wits.core.plan;

import dev.wits.core.Context;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Declares the facts, steps and aim of a {@linkplain Plans#search search plan}. A fact is true or false, and is named
 * by an enum constant or a string. A plan has up to 64 facts.
 *
 * @param <A> the agent class
 * @param <T> the type of the goal's values
 */
public final class SearchBuilder<A, T> extends PlanBuilder {
    record Fact<A>(String name, BiPredicate<A, Context> test) {}

    final List<Fact<A>> facts = new ArrayList<>();
    final List<StepBuilder<A>> steps = new ArrayList<>();
    final Terms wanted = new Terms();
    int budget = 200;
    int limit = 10_000;

    SearchBuilder() {}

    /** Adds a fact, with the test that tells whether it is true now. The test may as well predict whether it will be. */
    public void fact(Object name, Predicate<A> test) {
        fact(name, (agent, context) -> test.test(agent));
    }

    /** Adds a fact whose test sees the context. */
    public void fact(Object name, BiPredicate<A, Context> test) {
        facts.add(new Fact<>(Phrases.nameOf(name), test));
    }

    /** Adds a step with a fixed goal, which is named after its value. A plan may use a step more than once. */
    public StepBuilder<A> step(T value) {
        return add(new StepBuilder<>(Phrases.nameOf(value), value, null));
    }

    /** Adds a step whose goal is worked out when its turn comes. */
    public StepBuilder<A> step(String name, Function<A, @Nullable T> function) {
        return step(name, (agent, context) -> function.apply(agent));
    }

    /** Adds a step whose goal is worked out, with the context, when its turn comes. */
    public StepBuilder<A> step(String name, BiFunction<A, Context, @Nullable T> function) {
        return add(new StepBuilder<>(name, null, function));
    }

    /** Aims to make these facts true. While the whole aim holds, the plan offers no goal. */
    public void want(Object... facts) {
        wanted.add(true, facts);
    }

    /** Aims to make these facts false. */
    public void wantNot(Object... facts) {
        wanted.add(false, facts);
    }

    /**
     * Sets how many states of the world a search may explore in one tick; the default is 200. A longer search goes on
     * in the next tick, and the body has no goal meanwhile.
     */
    public void budget(int statesPerTick) {
        budget = statesPerTick;
    }

    /** Sets how many states a search may explore before it gives up: 10,000 by default, and 100,000 at most. */
    public void limit(int states) {
        limit = states;
    }

    private StepBuilder<A> add(StepBuilder<A> step) {
        steps.add(step);
        return step;
    }
}
