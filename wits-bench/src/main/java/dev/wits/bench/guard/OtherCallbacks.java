package dev.wits.bench.guard;

import static dev.wits.core.Behaviors.action;
import static dev.wits.core.Behaviors.condition;
import static dev.wits.core.Behaviors.idle;
import static dev.wits.core.Behaviors.invert;
import static dev.wits.core.Behaviors.perform;
import static dev.wits.core.Behaviors.priority;
import static dev.wits.core.Behaviors.sequence;
import static dev.wits.core.Behaviors.when;

import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.Mind;
import dev.wits.core.Status;
import java.lang.invoke.LambdaMetafactory;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Runs hundreds of other callbacks, each of a class of its own, as a large game would. After that the JIT compiler can
 * inline none of the guard's, which is the worst case for Wits.
 */
public final class OtherCallbacks {
    private static final int BRAINS = 16;
    private static final int BRANCHES = 32;

    private OtherCallbacks() {}

    /** Call it before any guard has ticked. */
    @SuppressWarnings({"unchecked", "rawtypes"}) // The functions come from method handles.
    public static void run() {
        List<Mind<Object>> minds = new ArrayList<>();
        for (int brain = 0; brain < BRAINS; brain++) {
            Behavior<Object>[] guarded = new Behavior[BRANCHES + 1];
            Behavior<Object>[] steps = new Behavior[BRANCHES];
            for (int i = 0; i < BRANCHES; i++) {
                Predicate<Object> never = newClassOf(Predicate.class, "test", boolean.class, "never");
                Function<Object, Status> done = newClassOf(Function.class, "apply", Object.class, "done");
                Consumer<Object> nothing = newClassOf(Consumer.class, "accept", void.class, "nothing");
                guarded[i] = when("never", never, idle());
                steps[i] =
                        sequence(invert(condition("never", never)), action("done", done), perform("nothing", nothing));
            }
            guarded[BRANCHES] = sequence(steps);
            minds.add(
                    Brain.of("other " + brain, Object.class, priority(guarded)).spawn(new Object(), brain));
        }
        for (int frame = 0; frame < 2_000; frame++) {
            minds.forEach(mind -> mind.tick(Guard.FRAME));
        }
    }

    static boolean never(Object agent) {
        return false;
    }

    static Object done(Object agent) {
        return Status.SUCCESS;
    }

    static void nothing(Object agent) {}

    private static <F> F newClassOf(Class<F> shape, String method, Class<?> result, String body) {
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        MethodType type = MethodType.methodType(result, Object.class);
        try {
            return shape.cast(LambdaMetafactory.metafactory(
                            lookup,
                            method,
                            MethodType.methodType(shape),
                            type,
                            lookup.findStatic(OtherCallbacks.class, body, type),
                            type)
                    .getTarget()
                    .invoke());
        } catch (Throwable impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
