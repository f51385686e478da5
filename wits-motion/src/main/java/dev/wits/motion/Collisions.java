package dev.wits.motion;

import dev.wits.motion.internal.Angles;
import dev.wits.motion.internal.Checks;
import dev.wits.nav.Space;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes {@link SimpleBody SimpleBodies} solid to each other, for a game with no physics of its own. Bodies that overlap
 * are pushed apart, the lighter one further, and stop moving into each other. Walls outrank bodies.
 *
 * <p>It keeps nothing between ticks, so there is nothing to save, and it allocates only as the crowd grows. One thread
 * uses it at a time.
 */
public final class Collisions {
    /** Each round carries a push one body further through a crush. */
    private static final int ROUNDS = 12;

    /** An overlap of less than this share of two radii is left alone, so that bodies at rest stay still. */
    private static final double SLOP = 0.002;

    /** Bodies this near, as a share of a radius, may be pushed into each other before the tick is over. */
    private static final double REACH = 0.5;

    /** The share of its top speed at which a body can be pushed. */
    private static final double PUSH_SPEED = 0.9;

    private final @Nullable Space space;
    private SpatialIndex<SimpleBody> index = new SpatialIndex<>(1);
    private Neighbors<SimpleBody> near = new Neighbors<>(index);
    private double cellSize = 1;

    /** Each pair is the two bodies' places in the list, the earlier in the high half. */
    private long[] pairs = new long[64];

    private int pairCount;

    /** By place in the list: how far the body may be pushed in this tick, how far it has been, and whether in this round. */
    private double[] allowances = {};

    private double[] shifts = {};
    private boolean[] pushed = {};

    /** Makes collisions for a world with no walls. */
    public Collisions() {
        space = null;
    }

    /** Makes collisions that push no body into a wall of the space. */
    public Collisions(Space space) {
        this.space = space;
    }

    /**
     * Pushes overlapping bodies apart. Call it once a tick, after every body has moved. No body is pushed faster than its
     * top speed, unless that is 0, so a heap takes a few ticks to spread out.
     *
     * @param bodies a list with quick access by index, such as an {@code ArrayList}, with no body twice
     * @param seconds the length of the tick, 0 or more
     * @return whether any two overlapped
     */
    public boolean resolve(List<? extends SimpleBody> bodies, double seconds) {
        Checks.notNegative("A time step", seconds);
        findPairs(bodies);
        for (int i = 0; i < bodies.size(); i++) {
            SimpleBody body = bodies.get(i);
            allowances[i] = body.mass() == Double.POSITIVE_INFINITY
                    ? 0
                    : body.topSpeed() == 0 ? body.radius() / 2 : PUSH_SPEED * body.topSpeed() * seconds;
        }
        Arrays.fill(shifts, 0, 2 * bodies.size(), 0);
        int round = 0;
        while (round < ROUNDS && partAll(bodies)) {
            round++;
        }
        return round > 0;
    }

    private void findPairs(List<? extends SimpleBody> bodies) {
        if (allowances.length < bodies.size()) {
            allowances = new double[2 * bodies.size()];
            shifts = new double[4 * bodies.size()];
            pushed = new boolean[2 * bodies.size()];
        }
        double radii = 0;
        for (int i = 0; i < bodies.size(); i++) {
            radii += bodies.get(i).radius();
        }
        // Each body's pairs are sorted, so the cell size changes no result.
        double fitting = radii > 0 ? 4 * radii / bodies.size() : cellSize;
        if (fitting > 2 * cellSize || fitting < cellSize / 2) {
            cellSize = fitting;
            index = new SpatialIndex<>(cellSize);
            near = new Neighbors<>(index);
        }
        index.rebuild(bodies);
        pairCount = 0;
        for (int i = 0; i < bodies.size(); i++) {
            near.beside(bodies.get(i), REACH * bodies.get(i).radius());
            for (int found = 0; found < near.size(); found++) {
                if (near.indexOf(found) > i) {
                    insert((long) i << 32 | near.indexOf(found));
                }
            }
        }
    }

    private void insert(long pair) {
        if (pairCount == pairs.length) {
            pairs = Arrays.copyOf(pairs, 2 * pairCount);
        }
        int at = pairCount++;
        for (; at > 0 && pairs[at - 1] > pair; at--) {
            pairs[at] = pairs[at - 1];
        }
        pairs[at] = pair;
    }

    private boolean partAll(List<? extends SimpleBody> bodies) {
        boolean any = false;
        for (int pair = 0; pair < pairCount; pair++) {
            any |= part(bodies, (int) (pairs[pair] >> 32), (int) pairs[pair]);
        }
        for (int i = 0; any && i < bodies.size(); i++) {
            if (pushed[i] && space != null) {
                SimpleBody body = bodies.get(i);
                double x = body.x();
                double y = body.y();
                body.collide(space);
                shifts[2 * i] += space.offsetX(x, body.x());
                shifts[2 * i + 1] += space.offsetY(y, body.y());
            }
            pushed[i] = false;
        }
        return any;
    }

    private boolean part(List<? extends SimpleBody> bodies, int first, int second) {
        SimpleBody one = bodies.get(first);
        SimpleBody other = bodies.get(second);
        double distance = one.distanceTo(other);
        double depth = one.radius() + other.radius() - distance;
        if (depth <= SLOP * (one.radius() + other.radius())) {
            return false;
        }
        // Two on one spot part in a direction of their own, or a heap would spread along one line.
        double normalX = distance > 0 ? (one.x() - other.x()) / distance : Angles.cos(2.4 * (first + second));
        double normalY = distance > 0 ? (one.y() - other.y()) / distance : Angles.sin(2.4 * (first + second));
        double share = one.mass() == other.mass() ? 0.5 : 1 / (1 + one.mass() / other.mass());
        double closing = Math.max(
                0, (other.velocityX() - one.velocityX()) * normalX + (other.velocityY() - one.velocityY()) * normalY);
        push(one, first, normalX, normalY, depth * share, closing * share);
        push(other, second, -normalX, -normalY, depth * (1 - share), closing * (1 - share));
        return true;
    }

    private void push(SimpleBody body, int place, double normalX, double normalY, double distance, double speed) {
        if (allowances[place] == 0) {
            return;
        }
        // Only the net shift is limited, since a body in a crush is pushed to and fro.
        double shiftX = shifts[2 * place] + normalX * distance;
        double shiftY = shifts[2 * place + 1] + normalY * distance;
        double excess = Math.max(1, Checks.length(shiftX, shiftY) / allowances[place]);
        move(body, place, shiftX / excess - shifts[2 * place], shiftY / excess - shifts[2 * place + 1]);
        body.setVelocity(body.velocityX() + normalX * speed, body.velocityY() + normalY * speed);
        pushed[place] = true;
    }

    private void move(SimpleBody body, int place, double x, double y) {
        body.setPosition(body.x() + x, body.y() + y);
        shifts[2 * place] += x;
        shifts[2 * place + 1] += y;
    }
}
