package dev.wits.inspector;

import dev.wits.core.NodeInfo;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The latest value that each node of one mind has read or noted under each name. Nothing is asked of the game for it. */
final class NotedValues {
    private static final int MOST = 500;

    private static final class Entry {
        final int node;
        final String name;
        /** Another node's entry of the same name. */
        final @Nullable Entry next;

        @Nullable
        Object value;

        double time;
        boolean sentAsPresent;

        Entry(int node, String name, @Nullable Entry next) {
            this.node = node;
            this.name = name;
            this.next = next;
        }
    }

    private final Map<String, Entry> byName = new HashMap<>();
    private final List<Entry> entries = new ArrayList<>();
    private boolean changed = true;

    void note(int node, String name, @Nullable Object value, double now) {
        Entry first = byName.get(name);
        Entry entry = first;
        while (entry != null && entry.node != node) {
            entry = entry.next;
        }
        if (entry == null) {
            if (entries.size() == MOST) {
                return;
            }
            entry = new Entry(node, name, first);
            byName.put(name, entry);
            entries.add(entry);
        }
        // Any other object may have changed within, and its equals is the game's code.
        changed |= !(value == null || isPlain(value)) || !Objects.equals(value, entry.value);
        entry.value = value;
        entry.time = now;
    }

    private static boolean isPlain(Object value) {
        return value instanceof Double || value instanceof Boolean || value instanceof String;
    }

    boolean has(String name) {
        return byName.containsKey(name);
    }

    /** Returns the values of those nodes that an edit has left in place. */
    NotedValues movedTo(List<NodeInfo> before, List<NodeInfo> after) {
        Map<String, Integer> ids = new HashMap<>();
        after.forEach(node -> ids.put(node.path(), node.id()));
        NotedValues moved = new NotedValues();
        for (Entry entry : entries) {
            Integer id = ids.get(before.get(entry.node).path());
            if (id != null) {
                moved.note(id, entry.name, entry.value, entry.time);
            }
        }
        return moved;
    }

    /** The value that any node noted last under the name, as {@link #shown}, or null if none has. */
    @Nullable
    Object latest(String name) {
        Entry latest = byName.get(name);
        for (Entry entry = latest; entry != null && latest != null; entry = entry.next) {
            latest = entry.time > latest.time ? entry : latest;
        }
        return latest == null ? null : shown(latest.value);
    }

    /** A value as the page gets it: a finite {@code Double}, a {@code Boolean} or a text. */
    static Object shown(@Nullable Object value) {
        boolean isNumber = value instanceof Double || value instanceof Integer || value instanceof Float;
        if (isNumber && value instanceof Number number && Double.isFinite(number.doubleValue())) {
            return number.doubleValue();
        }
        return value instanceof Boolean ? value : Texts.of(value);
    }

    boolean needsSending(double now) {
        for (int i = 0; !changed && i < entries.size(); i++) {
            Entry entry = entries.get(i);
            changed = entry.sentAsPresent != (entry.time == now);
        }
        return changed;
    }

    /** Only a value from before the latest tick has its time, so that one which holds still is sent once. */
    void write(JsonWriter json, double now) {
        json.beginArray();
        for (Entry entry : entries) {
            json.beginArray().value(entry.node).value(entry.name);
            Object value = shown(entry.value);
            if (value instanceof Double number) {
                json.value(number.doubleValue());
            } else if (value instanceof Boolean truth) {
                json.value(truth.booleanValue());
            } else {
                json.value(value.toString());
            }
            entry.sentAsPresent = entry.time == now;
            if (!entry.sentAsPresent) {
                json.value(entry.time);
            }
            json.endArray();
        }
        json.endArray();
        changed = false;
    }
}
