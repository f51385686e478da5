package dev.wits.core;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A leaf that calls one function of the user's. All shapes of function share this final class, each in a field of its
 * own type, so that reaching the user's code takes one indirect call and no cast.
 */
final class LeafPart extends Part {
    private @Nullable Function<Object, Status> action;
    private @Nullable BiFunction<Object, Context, Status> actionWithContext;
    private @Nullable Consumer<Object> effect;
    private @Nullable BiConsumer<Object, Context> effectWithContext;
    private @Nullable Predicate<Object> test;
    private @Nullable BiPredicate<Object, Context> testWithContext;

    /** What an effect, or a leaf with no function, reports. */
    private final Status result;

    private LeafPart(Placement placement, Status result) {
        super(placement);
        this.result = result;
        instant = result != Status.RUNNING;
    }

    static LeafPart constant(Placement placement, Status result) {
        return new LeafPart(placement, result);
    }

    static LeafPart action(Placement placement, Function<?, Status> function) {
        LeafPart leaf = new LeafPart(placement, Status.RUNNING);
        leaf.action = erased(placement, function);
        return leaf;
    }

    static LeafPart action(Placement placement, BiFunction<?, Context, Status> function) {
        LeafPart leaf = new LeafPart(placement, Status.RUNNING);
        leaf.actionWithContext = erased(placement, function);
        return leaf;
    }

    static LeafPart effect(Placement placement, Consumer<?> function, Status result) {
        LeafPart leaf = new LeafPart(placement, result);
        leaf.effect = erased(placement, function);
        return leaf;
    }

    static LeafPart effect(Placement placement, BiConsumer<?, Context> function, Status result) {
        LeafPart leaf = new LeafPart(placement, result);
        leaf.effectWithContext = erased(placement, function);
        return leaf;
    }

    static LeafPart condition(Placement placement, Check check) {
        LeafPart leaf = new LeafPart(placement, Status.SUCCESS);
        leaf.test = check.validated(placement).plain();
        leaf.testWithContext = check.withContext();
        return leaf;
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // A brain only passes agents of its own class.
    static <F> F erased(Placement placement, Object function) {
        return (F) placement.require(function, "the function");
    }

    @Override
    Status update(Mind<?> mind) {
        mind.at = id;
        if (action != null) {
            return checked(action.apply(mind.agent));
        }
        if (effectWithContext != null) {
            effectWithContext.accept(mind.agent, mind);
            return result;
        }
        if (effect != null) {
            effect.accept(mind.agent);
            return result;
        }
        if (actionWithContext != null) {
            return checked(actionWithContext.apply(mind.agent, mind));
        }
        if (test != null) {
            return Status.of(test.test(mind.agent));
        }
        return testWithContext != null ? Status.of(testWithContext.test(mind.agent, mind)) : result;
    }

    static Status checked(@Nullable Status status) {
        if (status == null) {
            throw new NullPointerException("The update returned null. Return RUNNING, SUCCESS or FAILURE.");
        }
        return status;
    }
}
