package dev.wits.formats.brain.build;

import dev.wits.core.Behavior;
import dev.wits.core.Context;
import dev.wits.core.Event;
import dev.wits.core.Hooks;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.brain.kinds.Grammar.AnyNode;
import dev.wits.formats.brain.kinds.Grammar.Hook;
import dev.wits.formats.brain.script.Terms;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** What hooks such as {@code onEnter} do: the game's effects, assignments, and the sending of events. */
final class Effects {
    private Effects() {}

    static Behavior<Object> withHooks(Behavior<Object> plain, Settings node) {
        Behavior<Object> hooked = hook(plain, node.effects(AnyNode.ON_ENTER), Hooks::onEnter);
        hooked = hook(hooked, node.effects(AnyNode.ON_INTERRUPT), Hooks::onInterrupt);
        hooked = hook(hooked, node.effects(AnyNode.ON_EXIT), Hooks::onExit);
        hooked = hook(hooked, node.effects(AnyNode.ON_PAUSE), Hooks::onPause);
        return hook(hooked, node.effects(AnyNode.ON_RESUME), Hooks::onResume);
    }

    private static Behavior<Object> hook(
            Behavior<Object> behavior,
            @Nullable BiConsumer<Object, Context> effect,
            BiFunction<BiConsumer<Object, Context>, Behavior<Object>, Behavior<Object>> adder) {
        return effect == null ? behavior : adder.apply(effect, behavior);
    }

    static BiConsumer<Object, Context> inOrder(List<BiConsumer<Object, Context>> all) {
        if (all.size() == 1) {
            return all.get(0);
        }
        return (agent, context) -> {
            for (int i = 0; i < all.size(); i++) {
                all.get(i).accept(agent, context);
            }
        };
    }

    static BiConsumer<Object, Context> named(BuildContext build, Scalar text) {
        BiConsumer<Object, Context> known = build.registry.effects.get(text.text());
        if (known != null) {
            build.need(text.text(), Role.EFFECT);
            return known;
        }
        if (text.text().contains("=")) {
            return new Terms.Effect(build.scope.assignments(text));
        }
        build.unknown(text, Role.EFFECT, build.registry.effects.keySet());
        StandIns standIns = build.standIns;
        return (agent, context) -> Objects.requireNonNull(standIns).perform(text.text(), context);
    }

    static BiConsumer<Object, Context> keyed(Settings effect) {
        effect.finish();
        if (effect.isVariant()) {
            return new Terms.Effect(effect.assignments(Hook.SET).expression());
        }
        Event<?> event = effect.event(Hook.SEND);
        return (agent, context) -> context.send(event);
    }
}
