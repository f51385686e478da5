package dev.wits.arcade.armies;

import dev.wits.motion.crowd.Formation;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A choice of formation, or of none, in a form that a save can name. */
enum Drill {
    NONE,
    LINE,
    COLUMN,
    WEDGE,
    RING,
    BOX;

    @Nullable
    Formation formation() {
        return switch (this) {
            case NONE -> null;
            case LINE -> Formation.LINE;
            case COLUMN -> Formation.COLUMN;
            case WEDGE -> Formation.WEDGE;
            case RING -> Formation.RING;
            case BOX -> Formation.BOX;
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
