package dev.wits.formats.brain.build;

import dev.wits.core.Behavior;
import dev.wits.core.Context;
import dev.wits.core.Event;
import dev.wits.core.Hooks;
import dev.wits.formats.brain.document.Form;
import dev.wits.formats.brain.document.Value;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.brain.script.Expression;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** What hooks such as {@code onEnter} do: the game's effects, assignments, and the sending of events. */
final class Effects {
    private final BuildContext build;

    Effects(BuildContext build) {
        this.build = build;
    }

    Behavior<Object> withHooks(Behavior<Object> plain, Form form) {
        Behavior<Object> hooked = hook(plain, read(form, "onEnter"), Hooks::onEnter);
        hooked = hook(hooked, read(form, "onInterrupt"), Hooks::onInterrupt);
        hooked = hook(hooked, read(form, "onExit"), Hooks::onExit);
        hooked = hook(hooked, read(form, "onPause"), Hooks::onPause);
        return hook(hooked, read(form, "onResume"), Hooks::onResume);
    }

    private static Behavior<Object> hook(
            Behavior<Object> behavior,
            @Nullable BiConsumer<Object, Context> effect,
            BiFunction<BiConsumer<Object, Context>, Behavior<Object>, Behavior<Object>> adder) {
        return effect == null ? behavior : adder.apply(effect, behavior);
    }

    /** Reads a key's effects as one, or gives null if it has none. */
    @Nullable
    BiConsumer<Object, Context> read(Form form, String key) {
        List<BiConsumer<Object, Context>> all = new ArrayList<>();
        for (Value item : form.list(key)) {
            build.charge(item.place(), 1);
            all.add(item instanceof Scalar text ? simple(text) : keyed(item));
        }
        return all.isEmpty()
                ? null
                : (agent, context) -> {
                    for (int i = 0; i < all.size(); i++) {
                        all.get(i).accept(agent, context);
                    }
                };
    }

    private BiConsumer<Object, Context> simple(Scalar text) {
        BiConsumer<Object, Context> known = build.registry.effects.get(text.text());
        if (known != null) {
            return known;
        }
        if (text.text().contains("=")) {
            return assigning(text);
        }
        build.unknown(text, Role.EFFECT, build.registry.effects.keySet());
        StandIns standIns = build.standIns;
        return (agent, context) -> Objects.requireNonNull(standIns).ask(text.text(), context);
    }

    private BiConsumer<Object, Context> keyed(Value value) {
        Form form = new Form(value, "an effect", build.problems);
        Value assignments = form.optional("set");
        Value sent = assignments == null ? form.required("send") : null;
        form.finish();
        if (sent == null) {
            return assignments == null ? (agent, context) -> {} : assigning(assignments);
        }
        Event<?> event = build.scope.event(sent);
        return (agent, context) -> context.send(event);
    }

    BiConsumer<Object, Context> assigning(Value value) {
        Expression assignments = build.scope.assignments(value);
        return assignments::truth;
    }
}
