package dev.wits.arcade.armies;

import dev.wits.arcade.Archive;
import dev.wits.arcade.World;
import dev.wits.nav.Door;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Shape;
import java.util.List;

/** A door in a wall that runs north and south. Troops force it open, it swings shut behind them, and the player may bar it. */
final class Gate {
    /** It swings shut when nobody has been near for this long. */
    private static final int OPEN_TICKS = 4 * World.TICKS_PER_SECOND;

    private static final double NEAR = 3;

    /** In cells: enough for a troop at full speed to stop in. */
    private static final double SAFE_DISTANCE = 0.5;

    private static final double SWING_SECONDS = 0.25;

    final Door door;

    /** In cells. */
    final int span;

    /** Whether it is locked, or will be as soon as nobody is in the way. */
    boolean isBarred;

    /** For drawing, from 0 to 1: how far its leaves stand open, and how near the troops are to forcing it. */
    double swing;

    double strain;

    int timesForced;

    private int ticksAlone;

    Gate(GridSpace space, int x, int top, int span) {
        this.span = span;
        // A wait at a gate is worth about this long a detour.
        door = space.door(Shape.rectangle(x, top, 1, span)).setCost(8);
    }

    /** A troop has been pushing at it for some seconds. */
    void push(Kind kind, double seconds) {
        strain = Math.max(strain, seconds / kind.gateSeconds);
        if (strain >= 1) {
            timesForced++;
            open();
        }
    }

    /** The player's click bars an open gate, and opens any other. */
    void toggle() {
        isBarred = !isBarred && isOpen();
        if (!isBarred) {
            open();
        }
    }

    boolean isOpen() {
        return door.state() == Door.State.OPEN;
    }

    /** The distance from a point to the gateway. */
    double distanceTo(double x, double y) {
        double across = Math.max(0, Math.abs(x - door.x()) - 0.5);
        double along = Math.max(0, Math.abs(y - door.y()) - span / 2.0);
        return Math.sqrt(across * across + along * along);
    }

    /** Comes before the crowd's step, which calls {@link #push}. */
    void tick(List<Troop> troops) {
        strain = 0;
        swing = Math.max(0, Math.min(1, swing + (isOpen() ? 1 : -1) * World.DT / SWING_SECONDS));
        if (!isOpen()) {
            return;
        }
        double gap = Double.POSITIVE_INFINITY;
        for (Troop troop : troops) {
            gap = Math.min(gap, distanceTo(troop.body.x(), troop.body.y()) - troop.kind.radius);
        }
        ticksAlone = gap < NEAR ? 0 : ticksAlone + 1;
        if (isBarred && gap > SAFE_DISTANCE) {
            door.lock();
        } else if (ticksAlone > OPEN_TICKS) {
            door.shut();
        }
    }

    void sync(Archive archive) {
        door.setState(archive.sync(door.state()));
        isBarred = archive.sync(isBarred);
        swing = archive.sync(swing);
        strain = archive.sync(strain);
        timesForced = archive.sync(timesForced);
        ticksAlone = archive.sync(ticksAlone);
    }

    private void open() {
        door.open();
        ticksAlone = 0;
    }
}
