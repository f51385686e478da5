package dev.wits.core.internal;

import dev.wits.core.Context;
import dev.wits.core.Status;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Calls users' functions from many places instead of one. The repetition is the point: HotSpot inlines a call only where
 * it has seen one or two classes, and a call that it cannot inline costs more than the rest of a tick. So each class of
 * function in a brain is given a site of its own. When a game has more hot functions than sites, the crowded sites are
 * ordinary interface calls again. The site never affects a result.
 */
public final class CallSites {
    /** Enough that these methods are too long to be inlined themselves, which keeps their callers small enough to be. */
    public static final int COUNT = 32;

    private CallSites() {}

    public static boolean test(int site, Predicate<Object> function, Object agent) {
        return switch (site) {
            case 0 -> function.test(agent);
            case 1 -> function.test(agent);
            case 2 -> function.test(agent);
            case 3 -> function.test(agent);
            case 4 -> function.test(agent);
            case 5 -> function.test(agent);
            case 6 -> function.test(agent);
            case 7 -> function.test(agent);
            case 8 -> function.test(agent);
            case 9 -> function.test(agent);
            case 10 -> function.test(agent);
            case 11 -> function.test(agent);
            case 12 -> function.test(agent);
            case 13 -> function.test(agent);
            case 14 -> function.test(agent);
            case 15 -> function.test(agent);
            case 16 -> function.test(agent);
            case 17 -> function.test(agent);
            case 18 -> function.test(agent);
            case 19 -> function.test(agent);
            case 20 -> function.test(agent);
            case 21 -> function.test(agent);
            case 22 -> function.test(agent);
            case 23 -> function.test(agent);
            case 24 -> function.test(agent);
            case 25 -> function.test(agent);
            case 26 -> function.test(agent);
            case 27 -> function.test(agent);
            case 28 -> function.test(agent);
            case 29 -> function.test(agent);
            case 30 -> function.test(agent);
            default -> function.test(agent);
        };
    }

    public static boolean test(int site, BiPredicate<Object, Context> function, Object agent, Context context) {
        return switch (site) {
            case 0 -> function.test(agent, context);
            case 1 -> function.test(agent, context);
            case 2 -> function.test(agent, context);
            case 3 -> function.test(agent, context);
            case 4 -> function.test(agent, context);
            case 5 -> function.test(agent, context);
            case 6 -> function.test(agent, context);
            case 7 -> function.test(agent, context);
            case 8 -> function.test(agent, context);
            case 9 -> function.test(agent, context);
            case 10 -> function.test(agent, context);
            case 11 -> function.test(agent, context);
            case 12 -> function.test(agent, context);
            case 13 -> function.test(agent, context);
            case 14 -> function.test(agent, context);
            case 15 -> function.test(agent, context);
            case 16 -> function.test(agent, context);
            case 17 -> function.test(agent, context);
            case 18 -> function.test(agent, context);
            case 19 -> function.test(agent, context);
            case 20 -> function.test(agent, context);
            case 21 -> function.test(agent, context);
            case 22 -> function.test(agent, context);
            case 23 -> function.test(agent, context);
            case 24 -> function.test(agent, context);
            case 25 -> function.test(agent, context);
            case 26 -> function.test(agent, context);
            case 27 -> function.test(agent, context);
            case 28 -> function.test(agent, context);
            case 29 -> function.test(agent, context);
            case 30 -> function.test(agent, context);
            default -> function.test(agent, context);
        };
    }

    public static Status apply(int site, Function<Object, Status> function, Object agent) {
        return switch (site) {
            case 0 -> function.apply(agent);
            case 1 -> function.apply(agent);
            case 2 -> function.apply(agent);
            case 3 -> function.apply(agent);
            case 4 -> function.apply(agent);
            case 5 -> function.apply(agent);
            case 6 -> function.apply(agent);
            case 7 -> function.apply(agent);
            case 8 -> function.apply(agent);
            case 9 -> function.apply(agent);
            case 10 -> function.apply(agent);
            case 11 -> function.apply(agent);
            case 12 -> function.apply(agent);
            case 13 -> function.apply(agent);
            case 14 -> function.apply(agent);
            case 15 -> function.apply(agent);
            case 16 -> function.apply(agent);
            case 17 -> function.apply(agent);
            case 18 -> function.apply(agent);
            case 19 -> function.apply(agent);
            case 20 -> function.apply(agent);
            case 21 -> function.apply(agent);
            case 22 -> function.apply(agent);
            case 23 -> function.apply(agent);
            case 24 -> function.apply(agent);
            case 25 -> function.apply(agent);
            case 26 -> function.apply(agent);
            case 27 -> function.apply(agent);
            case 28 -> function.apply(agent);
            case 29 -> function.apply(agent);
            case 30 -> function.apply(agent);
            default -> function.apply(agent);
        };
    }

    public static Status apply(int site, BiFunction<Object, Context, Status> function, Object agent, Context context) {
        return switch (site) {
            case 0 -> function.apply(agent, context);
            case 1 -> function.apply(agent, context);
            case 2 -> function.apply(agent, context);
            case 3 -> function.apply(agent, context);
            case 4 -> function.apply(agent, context);
            case 5 -> function.apply(agent, context);
            case 6 -> function.apply(agent, context);
            case 7 -> function.apply(agent, context);
            case 8 -> function.apply(agent, context);
            case 9 -> function.apply(agent, context);
            case 10 -> function.apply(agent, context);
            case 11 -> function.apply(agent, context);
            case 12 -> function.apply(agent, context);
            case 13 -> function.apply(agent, context);
            case 14 -> function.apply(agent, context);
            case 15 -> function.apply(agent, context);
            case 16 -> function.apply(agent, context);
            case 17 -> function.apply(agent, context);
            case 18 -> function.apply(agent, context);
            case 19 -> function.apply(agent, context);
            case 20 -> function.apply(agent, context);
            case 21 -> function.apply(agent, context);
            case 22 -> function.apply(agent, context);
            case 23 -> function.apply(agent, context);
            case 24 -> function.apply(agent, context);
            case 25 -> function.apply(agent, context);
            case 26 -> function.apply(agent, context);
            case 27 -> function.apply(agent, context);
            case 28 -> function.apply(agent, context);
            case 29 -> function.apply(agent, context);
            case 30 -> function.apply(agent, context);
            default -> function.apply(agent, context);
        };
    }

    public static void accept(int site, Consumer<Object> function, Object agent) {
        switch (site) {
            case 0 -> function.accept(agent);
            case 1 -> function.accept(agent);
            case 2 -> function.accept(agent);
            case 3 -> function.accept(agent);
            case 4 -> function.accept(agent);
            case 5 -> function.accept(agent);
            case 6 -> function.accept(agent);
            case 7 -> function.accept(agent);
            case 8 -> function.accept(agent);
            case 9 -> function.accept(agent);
            case 10 -> function.accept(agent);
            case 11 -> function.accept(agent);
            case 12 -> function.accept(agent);
            case 13 -> function.accept(agent);
            case 14 -> function.accept(agent);
            case 15 -> function.accept(agent);
            case 16 -> function.accept(agent);
            case 17 -> function.accept(agent);
            case 18 -> function.accept(agent);
            case 19 -> function.accept(agent);
            case 20 -> function.accept(agent);
            case 21 -> function.accept(agent);
            case 22 -> function.accept(agent);
            case 23 -> function.accept(agent);
            case 24 -> function.accept(agent);
            case 25 -> function.accept(agent);
            case 26 -> function.accept(agent);
            case 27 -> function.accept(agent);
            case 28 -> function.accept(agent);
            case 29 -> function.accept(agent);
            case 30 -> function.accept(agent);
            default -> function.accept(agent);
        }
    }

    public static void accept(int site, BiConsumer<Object, Context> function, Object agent, Context context) {
        switch (site) {
            case 0 -> function.accept(agent, context);
            case 1 -> function.accept(agent, context);
            case 2 -> function.accept(agent, context);
            case 3 -> function.accept(agent, context);
            case 4 -> function.accept(agent, context);
            case 5 -> function.accept(agent, context);
            case 6 -> function.accept(agent, context);
            case 7 -> function.accept(agent, context);
            case 8 -> function.accept(agent, context);
            case 9 -> function.accept(agent, context);
            case 10 -> function.accept(agent, context);
            case 11 -> function.accept(agent, context);
            case 12 -> function.accept(agent, context);
            case 13 -> function.accept(agent, context);
            case 14 -> function.accept(agent, context);
            case 15 -> function.accept(agent, context);
            case 16 -> function.accept(agent, context);
            case 17 -> function.accept(agent, context);
            case 18 -> function.accept(agent, context);
            case 19 -> function.accept(agent, context);
            case 20 -> function.accept(agent, context);
            case 21 -> function.accept(agent, context);
            case 22 -> function.accept(agent, context);
            case 23 -> function.accept(agent, context);
            case 24 -> function.accept(agent, context);
            case 25 -> function.accept(agent, context);
            case 26 -> function.accept(agent, context);
            case 27 -> function.accept(agent, context);
            case 28 -> function.accept(agent, context);
            case 29 -> function.accept(agent, context);
            case 30 -> function.accept(agent, context);
            default -> function.accept(agent, context);
        }
    }
}
