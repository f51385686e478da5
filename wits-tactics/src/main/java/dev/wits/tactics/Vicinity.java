package dev.wits.tactics;

import dev.wits.motion.Body;
import dev.wits.motion.Neighbors;
import dev.wits.motion.SpatialIndex;
import dev.wits.nav.Space;
import java.util.AbstractList;
import java.util.List;

/**
 * Finds the actors that may be near a point, for one update. What a look needs of each is kept in arrays by its place in
 * the list, which stay in the processor's cache when the actors themselves do not.
 */
final class Vicinity {
    /** About a usual range of sight, in multiples of the space's scale. */
    private static final double BUCKET = 8;

    private static final double FAR = 1e15;

    /** x, y, radius, visibility, the velocity, and the height. */
    private static final int FIELDS = 7;

    private final Space space;
    private final List<Actor> actors;
    private final SpatialIndex<Body> index;
    private final Neighbors<Body> neighbors;
    private final Discs asBodies = new Discs();
    private double[] discs = {};
    private int[] ids = {};
    private Team[] teams = {};
    private int size;
    private boolean indexed;
    private boolean wraps;
    private double greatestRadius;

    Vicinity(Space space, List<Actor> actors) {
        this.space = space;
        this.actors = actors;
        index = new SpatialIndex<>(BUCKET * space.scale());
        neighbors = new Neighbors<>(index);
    }

    /** Starts an update, in which each actor must be added afresh, in order. The index is rebuilt only if someone then asks. */
    void clear() {
        if (ids.length < actors.size()) {
            ids = new int[2 * actors.size()];
            teams = new Team[ids.length];
            discs = new double[FIELDS * ids.length];
        }
        size = 0;
        greatestRadius = 0;
        indexed = false;
    }

    void add(Actor actor) {
        // Storing a reference costs the collector work, and most are already in place.
        if (teams[size] != actor.team) {
            teams[size] = actor.team;
        }
        ids[size] = actor.id;
        discs[FIELDS * size] = actor.x();
        discs[FIELDS * size + 1] = actor.y();
        discs[FIELDS * size + 2] = actor.radius();
        discs[FIELDS * size + 3] = actor.visibility;
        discs[FIELDS * size + 4] = actor.velocityX();
        discs[FIELDS * size + 5] = actor.velocityY();
        discs[FIELDS * size + 6] = actor.height();
        greatestRadius = Math.max(greatestRadius, radius(size++));
    }

    /** Returns how many were found: at least all whose bodies are within the range. */
    int find(double x, double y, double range) {
        if (!indexed) {
            // The index knows nothing of edges that join, so on such a map everyone counts as near.
            wraps = space.offsetX(0, FAR) != FAR || space.offsetY(0, FAR) != FAR;
            index.rebuild(asBodies);
            indexed = true;
        }
        return wraps
                ? size
                : neighbors.around(x, y, Math.min(range + greatestRadius, FAR)).size();
    }

    /** The place in the list of one that was found, which the methods below take. */
    int found(int i) {
        return wraps ? i : neighbors.indexOf(i);
    }

    double x(int place) {
        return discs[FIELDS * place];
    }

    double y(int place) {
        return discs[FIELDS * place + 1];
    }

    double height(int place) {
        return discs[FIELDS * place + 6];
    }

    double radius(int place) {
        return discs[FIELDS * place + 2];
    }

    double visibility(int place) {
        return discs[FIELDS * place + 3];
    }

    /** Notes an actor's team, position and velocity in a trace of it. */
    void trace(int place, Trace into, double now) {
        if (into.team != teams[place]) {
            into.team = teams[place];
        }
        into.place(x(place), y(place), height(place), now);
        into.velocityX = discs[FIELDS * place + 4];
        into.velocityY = discs[FIELDS * place + 5];
    }

    int id(int place) {
        return ids[place];
    }

    Team team(int place) {
        return teams[place];
    }

    Actor actor(int place) {
        return actors.get(place);
    }

    /** Shows the arrays to the index, which reads each body as soon as it has got it. */
    private final class Discs extends AbstractList<Body> implements Body {
        private int place;

        @Override
        public Body get(int next) {
            place = next;
            return this;
        }

        @Override
        public int size() {
            return size;
        }

        @Override
        public double x() {
            return Vicinity.this.x(place);
        }

        @Override
        public double y() {
            return Vicinity.this.y(place);
        }

        @Override
        public double radius() {
            return Vicinity.this.radius(place);
        }

        @Override
        public double velocityX() {
            return 0;
        }

        @Override
        public double velocityY() {
            return 0;
        }

        @Override
        public double topSpeed() {
            return 0;
        }
    }
}
