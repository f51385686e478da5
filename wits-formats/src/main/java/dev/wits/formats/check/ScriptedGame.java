package dev.wits.formats.check;

import dev.wits.core.Behavior;
import dev.wits.core.Behaviors;
import dev.wits.core.Context;
import dev.wits.core.Hooks;
import dev.wits.core.NumberKey;
import dev.wits.core.Status;
import dev.wits.formats.brain.build.StandIns;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Leaves that answer from scripts over S, F and R, and a log of what was asked. Positions are saved with the mind. */
final class ScriptedGame implements StandIns {
    private static final int MOST_UPDATES = 1_000_000;

    final List<String> updated = new ArrayList<>();
    final List<String> halted = new ArrayList<>();
    private final Map<String, String> scripts;
    private final Map<String, Object> values;
    private final Map<String, NumberKey> positions = new HashMap<>();

    ScriptedGame(Map<String, String> scripts, Map<String, Object> values) {
        this.scripts = scripts;
        this.values = values;
    }

    @Override
    public Behavior<Object> leaf(String name) {
        return Hooks.onInterrupt(
                agent -> halted.add(name), Behaviors.action(name, (agent, context) -> next(name, context)));
    }

    @Override
    public boolean ask(String name, Context context) {
        Status status = next(name, context);
        if (status == Status.RUNNING) {
            throw new IllegalArgumentException(
                    "'" + name + "' answers at once, so its script cannot have an R; use S and F");
        }
        return status == Status.SUCCESS;
    }

    @Override
    public @Nullable Object value(String name) {
        return values.get(name);
    }

    private Status next(String name, Context context) {
        if (updated.size() >= MOST_UPDATES) {
            throw new IllegalArgumentException(
                    "one tick updates leaves over " + MOST_UPDATES + " times; nest fewer loops");
        }
        updated.add(name);
        String script = scripts.get(name);
        if (script == null) {
            return Status.SUCCESS;
        }
        NumberKey key = positions.computeIfAbsent(name, unused -> NumberKey.of("script of " + name, 0));
        int position = (int) context.get(key);
        context.set(key, (position + 1) % script.length());
        char letter = script.charAt(position);
        return letter == 'R' ? Status.RUNNING : Status.of(letter == 'S');
    }
}
