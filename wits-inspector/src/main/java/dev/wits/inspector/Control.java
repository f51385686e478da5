package dev.wits.inspector;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;

/**
 * Something that a scene puts beside its world: a setting, a button or a read-out. The game keeps the value. The page
 * shows what the getter returns, and calls the setter on the game's thread, between ticks.
 */
public final class Control {
    final String kind;
    final String label;
    final List<String> keys;
    final Consumer<JsonWriter> details;
    final Consumer<JsonWriter> value;
    final Consumer<String> change;

    private Control(
            String kind,
            String label,
            List<String> keys,
            Consumer<JsonWriter> details,
            Consumer<JsonWriter> value,
            Consumer<String> change) {
        this.kind = kind;
        this.label = label;
        this.keys = keys;
        this.details = details;
        this.value = value;
        this.change = change;
    }

    /** One of several options. The getter may return something else, and then none is marked. */
    public static Control choice(String label, List<String> options, Supplier<String> getter, Consumer<String> setter) {
        List<String> fixed = List.copyOf(options);
        if (fixed.isEmpty()) {
            throw new IllegalArgumentException("the choice '" + label + "' has no options; give it at least one");
        }
        Consumer<JsonWriter> details = json -> {
            json.name("options").beginArray();
            fixed.forEach(json::value);
            json.endArray();
        };
        return new Control("choice", label, List.of(), details, json -> json.value(getter.get()), text -> {
            if (fixed.contains(text)) {
                setter.accept(text);
            }
        });
    }

    /** A switch. */
    public static Control toggle(String label, BooleanSupplier getter, Consumer<Boolean> setter) {
        return new Control(
                "toggle",
                label,
                List.of(),
                json -> {},
                json -> json.value(getter.getAsBoolean()),
                text -> setter.accept(Boolean.parseBoolean(text)));
    }

    /** A number from {@code min} to {@code max}, in steps. */
    public static Control slider(
            String label, double min, double max, double step, DoubleSupplier getter, DoubleConsumer setter) {
        if (!(min < max && step > 0 && Double.isFinite(max - min))) {
            throw new IllegalArgumentException("the slider '" + label + "' needs a finite min below its max and a step"
                    + " above 0, but got " + min + " to " + max + " by " + step);
        }
        return new Control(
                "slider",
                label,
                List.of(),
                json -> json.name("min")
                        .exact(min)
                        .name("max")
                        .exact(max)
                        .name("step")
                        .exact(step),
                json -> json.value(getter.getAsDouble()),
                text -> setter.accept(Math.max(min, Math.min(max, Double.parseDouble(text)))));
    }

    /** A button. */
    public static Control button(String label, Runnable action) {
        return new Control("button", label, List.of(), json -> {}, json -> json.value(0), text -> action.run());
    }

    /** A figure above the world, such as the score. */
    public static Control readout(String label, Supplier<?> getter) {
        return new Control(
                "readout", label, List.of(), json -> {}, json -> json.value(String.valueOf(getter.get())), text -> {});
    }

    /** A switch for what is drawn in {@link Canvas#overlay} under the same label. It works in recordings too. */
    public static Control overlay(String label, boolean shownAtFirst) {
        return new Control("overlay", label, List.of(), json -> {}, json -> json.value(shownAtFirst), text -> {});
    }

    /**
     * Returns this control with hot keys, named as for {@link Scene#onKeys}. A choice takes one key for each option, or
     * a single key that steps through them; a slider takes one for less and one for more; the others take one.
     */
    public Control hotKeys(String... keys) {
        return new Control(kind, label, List.of(keys), details, value, change);
    }

    boolean isOverlay() {
        return kind.equals("overlay");
    }

    boolean isShownAtFirst() {
        JsonWriter json = new JsonWriter();
        value.accept(json);
        return Boolean.parseBoolean(json.toString());
    }
}
