package dev.wits.arcade.armies;

import dev.wits.arcade.Archive;
import dev.wits.arcade.World;
import java.util.List;

/** The flagpole at one site. While a banner waits there, troops of its colour raise it by standing in its ring. */
final class Banner {
    enum State {
        ABSENT,
        WAITING,
        /** It stays on show for a moment. */
        RAISED
    }

    static final int MOST_WORTH = 100;
    static final int SHOW_TICKS = 2 * World.TICKS_PER_SECOND;

    private static final int LEAST_WORTH = 20;
    private static final int TICKS_PER_POINT = World.TICKS_PER_SECOND / 2;

    final Site site;
    State state = State.ABSENT;
    Side side = Side.BLUE;

    /** The formation that it asks for. */
    Drill drill = Drill.NONE;

    /** How far up the pole it is, from 0 to 1. */
    double height;

    /** The part of that height which troops in the right formation have won. */
    double drilledHeight;

    /** What it scored, once it is raised. */
    int points;

    int ticksInState;

    Banner(Site site) {
        this.site = site;
    }

    void plant(Side owner, Drill wanted) {
        side = owner;
        drill = wanted;
        height = 0;
        drilledHeight = 0;
        become(State.WAITING);
    }

    boolean waitsFor(Side army) {
        return state == State.WAITING && side == army;
    }

    /** Its points if it went up now, which the right formation doubles. */
    int worth() {
        return Math.max(LEAST_WORTH, MOST_WORTH - ticksInState / TICKS_PER_POINT);
    }

    /**
     * Returns whether it has just gone up.
     *
     * @param work the strength that would raise it in one second
     */
    boolean tick(List<Troop> troops, double work) {
        ticksInState++;
        if (state == State.RAISED && ticksInState >= SHOW_TICKS) {
            become(State.ABSENT);
        }
        for (Troop troop : troops) {
            if (waitsFor(troop.side) && troop.standsAt(site)) {
                double lift = troop.kind.strength * World.DT / work;
                height += lift;
                drilledHeight += troop.drill == drill ? lift : 0;
            }
        }
        if (state != State.WAITING || height < 1) {
            return false;
        }
        points = (int) Math.round(worth() * (1 + drilledShare()));
        become(State.RAISED);
        return true;
    }

    double drilledShare() {
        return drilledHeight / height;
    }

    void sync(Archive archive) {
        state = archive.sync(state);
        side = archive.sync(side);
        drill = archive.sync(drill);
        height = archive.sync(height);
        drilledHeight = archive.sync(drilledHeight);
        points = archive.sync(points);
        ticksInState = archive.sync(ticksInState);
    }

    private void become(State next) {
        state = next;
        ticksInState = 0;
    }
}
