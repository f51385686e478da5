package dev.wits.arcade.woodcutters;

import dev.wits.arcade.Archive;
import dev.wits.arcade.World;

/** A tree keeps its cuts, whoever made them. After it is felled, it grows again. */
final class Tree {
    static final int CUTS_TO_FELL = 20;
    static final int TICKS_TO_GROW = 60 * World.TICKS_PER_SECOND;

    final Spot spot;
    int cuts;
    int ticksUntilGrown;

    Tree(Spot spot) {
        this.spot = spot;
    }

    boolean isStanding() {
        return ticksUntilGrown == 0;
    }

    /** Returns whether that felled it. */
    boolean cut() {
        if (++cuts < CUTS_TO_FELL) {
            return false;
        }
        cuts = 0;
        ticksUntilGrown = TICKS_TO_GROW;
        return true;
    }

    void grow() {
        ticksUntilGrown = Math.max(0, ticksUntilGrown - 1);
    }

    void sync(Archive archive) {
        cuts = archive.sync(cuts);
        ticksUntilGrown = archive.sync(ticksUntilGrown);
    }
}
