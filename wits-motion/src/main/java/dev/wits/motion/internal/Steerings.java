package dev.wits.motion.internal;

import dev.wits.motion.RouteService;
import dev.wits.motion.Steering;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lets a crowd, from its own package, do to a steering what a game has no need to. */
public abstract class Steerings {
    private static @Nullable Steerings access;

    /** Called once, as {@link Steering} is initialised, and so before there is any steering to pass. */
    public static void grant(Steerings granted) {
        access = granted;
    }

    public static Steerings access() {
        return Objects.requireNonNull(access);
    }

    /** Syncs the sum of its wishes, which its input gives only shortened. */
    public abstract void sync(Steering steering, Archive archive);

    /** Has its navigators give up their places at a service, and find their own routes. */
    public abstract void leave(Steering steering, RouteService routes);

    /** Has those that left a service take new places there. */
    public abstract void rejoin(Steering steering, RouteService routes);
}
