package dev.wits.formats.brain.build;

import dev.wits.core.Context;
import dev.wits.core.Layout;
import dev.wits.core.Lifetime;
import dev.wits.core.Slot;
import dev.wits.formats.brain.document.Limits;

/** Makes imported loops yield. Loops inside a loop share its allowance, so nesting cannot multiply a tick's work. */
public final class Passes {
    private final Slot made;
    private final boolean outermost;

    private Passes(Slot made, boolean outermost) {
        this.made = made;
        this.outermost = outermost;
    }

    /** Lays out a loop's allowance. Call it before placing the loop's child. */
    public static Passes of(Layout<?> layout) {
        Passes outer = layout.provided(Passes.class);
        Passes own = new Passes(outer != null ? outer.made : layout.slot(Lifetime.MIND), outer == null);
        layout.provide(Passes.class, own);
        return own;
    }

    /** Starts a tick. */
    public void begin(Context context) {
        if (outermost) {
            made.set(context, 0);
        }
    }

    /** Counts a finished pass, and tells whether another may start in this tick. A loop with a count is allowed more. */
    public boolean allowAnother(Context context, boolean counted) {
        long count = made.get(context) + 1;
        made.set(context, count);
        return count < (counted ? Limits.COUNTED_PASSES : Limits.PASSES);
    }
}
