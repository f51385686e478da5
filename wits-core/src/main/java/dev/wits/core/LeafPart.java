package dev.wits.core;

import dev.wits.core.internal.CallSites;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A leaf that calls one function of the user's. All shapes of function share this final class, each in a field of its
 * own type, so that reaching the user's code takes no adapter and no cast.
 */
final class LeafPart extends Part {
    private @Nullable Function<Object, Status> action;
    private @Nullable BiFunction<Object, Context, Status> actionWithContext;
    private @Nullable Consumer<Object> effect;
    private @Nullable BiConsumer<Object, Context> effectWithContext;
    private @Nullable Check check;
    private int site;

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
        leaf.site = placement.assembly.callSite(Function.class, function);
        return leaf;
    }

    static LeafPart action(Placement placement, BiFunction<?, Context, Status> function) {
        LeafPart leaf = new LeafPart(placement, Status.RUNNING);
        leaf.actionWithContext = erased(placement, function);
        leaf.site = placement.assembly.callSite(BiFunction.class, function);
        return leaf;
    }

    static LeafPart effect(Placement placement, Consumer<?> function, Status result) {
        LeafPart leaf = new LeafPart(placement, result);
        leaf.effect = erased(placement, function);
        leaf.site = placement.assembly.callSite(Consumer.class, function);
        return leaf;
    }

    static LeafPart effect(Placement placement, BiConsumer<?, Context> function, Status result) {
        LeafPart leaf = new LeafPart(placement, result);
        leaf.effectWithContext = erased(placement, function);
        leaf.site = placement.assembly.callSite(BiConsumer.class, function);
        return leaf;
    }

    static LeafPart condition(Placement placement, Check check) {
        LeafPart leaf = new LeafPart(placement, Status.SUCCESS);
        leaf.check = check.placed(placement);
        placement.setting("condition", String.valueOf(check.label()));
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
            return checked(CallSites.apply(site, action, mind.agent));
        }
        if (effectWithContext != null) {
            CallSites.accept(site, effectWithContext, mind.agent, mind);
            return result;
        }
        if (effect != null) {
            CallSites.accept(site, effect, mind.agent);
            return result;
        }
        if (actionWithContext != null) {
            return checked(CallSites.apply(site, actionWithContext, mind.agent, mind));
        }
        return check != null ? Status.of(check.holds(mind, this)) : result;
    }

    static Status checked(@Nullable Status status) {
        if (status == null) {
            throw new NullPointerException("The update returned null. Return RUNNING, SUCCESS or FAILURE.");
        }
        return status;
    }
}
