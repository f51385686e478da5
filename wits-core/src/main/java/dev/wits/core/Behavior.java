package dev.wits.core;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An immutable description of something an agent does: a leaf, a tree, a machine, a network or a plan. All of them
 * share one lifecycle (enter, update, exit; pause and resume under a stack), so any nests in any other. A behaviour may
 * be placed many times, and each placement has its own state. Make one with {@link Behaviors}.
 *
 * @param <A> the game's own agent class
 */
@SuppressWarnings(
        "UnusedTypeParameter") // It exists for the compiler: a leaf for guards cannot go into a brain for bats.
public final class Behavior<A> {
    final String kind;
    final String name;
    final Function<Placement, Part> factory;

    /** Outermost first. */
    final List<Hook> hooks;

    final @Nullable Amount weight;

    Behavior(String kind, String name, Function<Placement, Part> factory) {
        this(kind, name, factory, List.of(), null);
    }

    private Behavior(
            String kind, String name, Function<Placement, Part> factory, List<Hook> hooks, @Nullable Amount weight) {
        this.kind = kind;
        this.name = name;
        this.factory = factory;
        this.hooks = hooks;
        this.weight = weight;
    }

    /** A behaviour that is named after its kind. */
    static <A> Behavior<A> of(String kind, Function<Placement, Part> factory) {
        return new Behavior<>(kind, kind, factory);
    }

    /** Defers the complaint about a null to the build, which knows the path. */
    static Behavior<?> orMistake(@Nullable Behavior<?> behavior) {
        if (behavior != null) {
            return behavior;
        }
        return of("null", placement -> {
            throw placement.mistake(
                    "this behaviour is null", "If it is a static field, declare it above the field that uses it.");
        });
    }

    <B> Behavior<B> withName(String newName) {
        return new Behavior<>(kind, newName, factory, hooks, weight);
    }

    <B> Behavior<B> withWeight(Amount newWeight) {
        return new Behavior<>(kind, name, factory, hooks, newWeight);
    }

    <B> Behavior<B> withSetting(String setting, Object value) {
        Function<Placement, Part> withIt = placement -> {
            Part part = factory.apply(placement);
            placement.setting(setting, value);
            return part;
        };
        return new Behavior<>(kind, name, withIt, hooks, weight);
    }

    <B> Behavior<B> withHook(Hook hook) {
        List<Hook> all = new ArrayList<>(hooks);
        all.add(0, hook);
        return new Behavior<>(kind, name, factory, all, weight);
    }

    /** Returns the {@linkplain NodeInfo#kind() kind} that its node will have, such as {@code sequence}. */
    public String kind() {
        return kind;
    }

    /** Returns the name that paths, explanations and diagrams show. An unnamed behaviour is named after its kind. */
    public String name() {
        return name;
    }

    @Override
    public String toString() {
        return kind.equals(name) ? kind : kind + " " + name;
    }
}
