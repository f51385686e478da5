package dev.wits.inspector;

import dev.wits.core.Mind;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What the page shows of one game: its minds, its world and its controls. Everything but the title is optional. Set a
 * scene up, then pass it to {@link Inspector#show}. Every callback runs on the game's thread, between ticks.
 */
public final class Scene {
    /** Hears the keys that a scene asked for. */
    @FunctionalInterface
    public interface KeyListener {
        /** A key went down or came up. Held keys do not repeat, and come up when the page loses the focus. */
        void key(String name, boolean down);
    }

    /** The stages of a click or a drag. */
    public enum Pointer {
        /** The main button went down. */
        DOWN,
        /** The pointer moved with the button held. */
        DRAG,
        /** The button came up. */
        UP
    }

    /** Hears clicks and drags on the world. */
    @FunctionalInterface
    public interface PointerListener {
        /** The position is in world units, and may lie outside the view. */
        void pointer(Pointer stage, double x, double y);
    }

    final String title;
    final List<Control> controls = new ArrayList<>();
    String note = "";
    List<String> keys = List.of();

    @Nullable
    Iterable<? extends Mind<?>> minds;

    @Nullable
    Function<Mind<?>, String> namer;

    @Nullable
    Painter painter;

    @Nullable
    KeyListener keyListener;

    @Nullable
    PointerListener pointerListener;

    /** Starts an empty scene. */
    public Scene(String title) {
        this.title = String.valueOf(title);
    }

    /** Sets a line or two of help, shown under the world. */
    public Scene note(String note) {
        this.note = Objects.requireNonNullElse(note, "");
        return this;
    }

    /**
     * Sets the minds. Pass the game's own collection: the inspector looks at it again as agents come and go. An agent
     * is named by its {@code toString}, if its class has one, and otherwise by its brain and a number.
     */
    public Scene minds(Iterable<? extends Mind<?>> minds) {
        this.minds = minds;
        return this;
    }

    /** Sets the minds and how they are named. Each is asked for its name once. */
    public Scene minds(Iterable<? extends Mind<?>> minds, Function<Mind<?>, String> namer) {
        this.namer = namer;
        return minds(minds);
    }

    /** Sets what draws the world after each tick. */
    public Scene world(Painter painter) {
        this.painter = painter;
        return this;
    }

    /** Adds a control. */
    public Scene add(Control control) {
        controls.add(control);
        return this;
    }

    /** Puts a control in the place of one that was added, as when a choice gains an option. The scene may be on show. */
    public Scene replace(Control old, Control control) {
        controls.replaceAll(each -> each.equals(old) ? control : each);
        return this;
    }

    /**
     * Claims keys, which then neither scroll the page nor work its shortcuts. A key is named by its place on a US
     * keyboard: {@code "W"}, {@code "1"}, {@code "ArrowUp"}, {@code "Space"}, {@code "Enter"}, {@code "ShiftLeft"}.
     */
    public Scene onKeys(List<String> keys, KeyListener listener) {
        this.keys = List.copyOf(keys);
        this.keyListener = listener;
        return this;
    }

    /** Claims clicks and drags. The viewer then pans with the right or middle button. */
    public Scene onPointer(PointerListener listener) {
        this.pointerListener = listener;
        return this;
    }
}
