package dev.wits.arcade.cover;

import dev.wits.arcade.Archive;
import dev.wits.arcade.World;

/** The sentry's one grenade: it flies, lies fizzing, bursts, and is ready again. */
final class Grenade {
    static final double BLAST_RADIUS = 2.5;
    static final int LANDS = World.TICKS_PER_SECOND * 2 / 3;
    static final int BURSTS = 2 * World.TICKS_PER_SECOND;
    static final int GONE = BURSTS + World.TICKS_PER_SECOND / 2;

    Cell from = new Cell(0, 0);
    Cell target = from;

    /** Ticks since the throw. */
    int age = GONE;

    /** Returns whether the grenade was ready. */
    boolean lob(Cell thrower, Cell aim) {
        if (age < GONE) {
            return false;
        }
        from = thrower;
        target = aim;
        age = 0;
        return true;
    }

    /** Returns whether it bursts in this tick. */
    boolean tick() {
        age = Math.min(GONE, age + 1);
        return age == BURSTS;
    }

    boolean isLive() {
        return age < BURSTS;
    }

    boolean reaches(Cell cell) {
        return cell.distanceTo(target) <= BLAST_RADIUS;
    }

    void sync(Archive archive) {
        from = from.sync(archive);
        target = target.sync(archive);
        age = archive.sync(age);
    }
}
