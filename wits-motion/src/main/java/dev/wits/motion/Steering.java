package dev.wits.motion;

import static dev.wits.motion.internal.Checks.length;

import dev.wits.core.portable.SplitMix;
import dev.wits.motion.internal.Angles;
import dev.wits.motion.internal.Archive;
import dev.wits.motion.internal.Checks;
import dev.wits.motion.internal.Steerings;
import dev.wits.nav.DistanceField;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Route;
import dev.wits.nav.Space;
import dev.wits.nav.internal.portable.Doubles;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Blends a body's wishes into one input for the game's physics. The input is what a player's stick gives: the velocity
 * wanted, as a share of top speed, never longer than 1. Steering never moves the body.
 *
 * <p>Each tick, {@link #clear}, add any behaviours, and read {@link #x} and {@link #y}. A behaviour adds its own wish, of
 * length 1 at most, times a weight; the sum is shortened to 1. A weight is 0 or more, and may be a fuzzy degree.
 * Positions and distances are in world units.
 *
 * <p>The input is never NaN: a number that is not finite throws {@link IllegalArgumentException} and changes nothing. No
 * method allocates in a steady tick, and only whether the body is {@linkplain #setWaiting held up} outlasts
 * {@link #clear}, so there is no wish to save if it is cleared in every frame. One thread uses a steering at a time.
 */
public final class Steering {
    /** In radians: a vehicle that has further than this to turn does so on the spot. */
    private static final double WIDEST_DRIVE = Math.PI / 4;

    static {
        Steerings.grant(new SteeringAccess());
    }

    /** The open navigators that were made with it and a route service. */
    final List<Navigator> served = new ArrayList<>();

    private Body body;
    private final Fences fences;
    private @Nullable Leg leg;
    private @Nullable WallRepulsion repulsion;
    private double sumX;
    private double sumY;

    // The part of the sum that only keeps the body apart from others.
    private double apartX;
    private double apartY;

    private boolean standing;
    private boolean waiting;

    /** The body that neighbours or a turn have held back since a trip last asked, if any. */
    private @Nullable Body heldUp;

    /** Makes a steering for a body, with no wishes. */
    public Steering(Body body) {
        this.body = body;
        fences = new Fences(this);
    }

    /** Returns the body that is steered. */
    public Body body() {
        return body;
    }

    /** Forgets every wish, which asks the body to stop. */
    public Steering clear() {
        sumX = 0;
        sumY = 0;
        apartX = 0;
        apartY = 0;
        standing = false;
        fences.forgetNeighbors();
        return this;
    }

    /** Forgets every wish and turns to another body, so that one steering can serve a whole crowd in turn. */
    public Steering clear(Body next) {
        body = next;
        return clear();
    }

    /** Returns the input's x, from -1 to 1. */
    public double x() {
        return sumX / excess();
    }

    /** Returns the input's y, from -1 to 1. */
    public double y() {
        return sumY / excess();
    }

    /**
     * For a body that turns rather than strafes: returns the angle from its heading to the input, from -π to π, or 0 if
     * there is no input. Angles are radians from the x axis towards the y axis.
     */
    public double turnFrom(double heading) {
        double cos = Angles.cos(Checks.finite("A heading", heading));
        double sin = Angles.sin(heading);
        double turn = sumX == 0 && sumY == 0 ? 0 : StrictMath.atan2(cos * sumY - sin * sumX, cos * sumX + sin * sumY);
        if (Math.abs(turn) > WIDEST_DRIVE / 2) {
            heldUp = body;
        }
        return turn;
    }

    /**
     * For a body that turns rather than strafes: returns the share of top speed to drive forwards at, from 0 to 1. It
     * falls to 0 as the {@linkplain #turnFrom turn} nears an eighth of a circle, so the body cannot orbit its goal,
     * however slowly it turns. The body must be able to turn on the spot.
     */
    public double throttle(double heading) {
        double turn = Math.abs(turnFrom(heading));
        double share = turn < WIDEST_DRIVE ? Angles.cos(2 * turn) : 0;
        return length(x(), y()) * share * share;
    }

    /**
     * Says whether other bodies are holding this one up, so that a trip does not take a queue for being stuck. A crowd
     * sets it in every tick, and so may a game's own avoidance. It outlasts {@link #clear()}.
     */
    public Steering setWaiting(boolean waiting) {
        this.waiting = waiting;
        return this;
    }

    /** Returns whether other bodies are {@linkplain #setWaiting holding this one up}. */
    public boolean isWaiting() {
        return waiting;
    }

    /**
     * Wishes to stay put. Until the next {@link #clear()} the input is 0, whatever else is wished. In a crowd, the unit's
     * order waits and the unit makes way for nobody.
     */
    public Steering stand() {
        clear();
        standing = true;
        return this;
    }

    /** Returns whether it has been told to {@link #stand} since it was last cleared. */
    public boolean isStanding() {
        return standing;
    }

    /** Adds a wish of the game's own, as a share of top speed. A wish of no length is none: see {@link #stand}. */
    public Steering add(double x, double y, double weight) {
        Checks.notNegative("A steering weight", weight);
        double nextX = sumX + x * weight;
        double nextY = sumY + y * weight;
        if (!Double.isFinite(nextX * nextX + nextY * nextY)) {
            throw new IllegalArgumentException("Steering met a number that is NaN or too large, for the body at "
                    + body.x() + "," + body.y() + " with velocity " + body.velocityX() + "," + body.velocityY()
                    + ". Check the body, its target and its neighbours.");
        }
        return set(nextX, nextY);
    }

    /** Heads for a point at top speed. */
    public Steering seek(double x, double y, double weight) {
        return addScaled(x - body.x(), y - body.y(), 0, weight);
    }

    /** Heads away from a point at top speed. From the point itself, it leaves along the x axis. */
    public Steering flee(double x, double y, double weight) {
        boolean onIt = x == body.x() && y == body.y();
        return addScaled(onIt ? 1 : body.x() - x, body.y() - y, 0, weight);
    }

    /**
     * Heads for a point and slows to a stop on it.
     *
     * @param slowingDistance where to start slowing; top speed times four times the sum of the body's response time and a
     *     tick is enough not to overshoot
     */
    public Steering arrive(double x, double y, double slowingDistance, double weight) {
        return addScaled(x - body.x(), y - body.y(), Checks.notNegative("A slowing distance", slowingDistance), weight);
    }

    /**
     * Heads for where it can meet a target that holds its course.
     *
     * @param horizon the most seconds to look ahead
     */
    public Steering pursue(Body target, double horizon, double weight) {
        double meeting = secondsToMeet(
                body.topSpeed(), target.x() - body.x(), target.y() - body.y(), target.velocityX(), target.velocityY());
        double seconds = Math.min(Checks.notNegative("A horizon", horizon), meeting);
        return seek(target.x() + target.velocityX() * seconds, target.y() + target.velocityY() * seconds, weight);
    }

    /**
     * Heads away from where a threat is about to be, looking no further than half way to this body.
     *
     * @param horizon the most seconds to look ahead
     */
    public Steering evade(Body threat, double horizon, double weight) {
        Checks.notNegative("A horizon", horizon);
        double speed = length(threat.velocityX(), threat.velocityY());
        double distance = length(threat.x() - body.x(), threat.y() - body.y());
        // Any further, and the point could lie behind this body, sending it into the threat.
        double seconds = speed == 0 ? 0 : Math.min(horizon, distance / speed / 2);
        return flee(threat.x() + threat.velocityX() * seconds, threat.y() + threat.velocityY() * seconds, weight);
    }

    /**
     * Roams at top speed on a heading that drifts smoothly. The heading depends only on the seed and the time.
     *
     * @param seed different for each agent, such as its number
     * @param time the game's clock in seconds, for a new heading about every two; multiply it to turn more often
     */
    public Steering wander(long seed, double time, double weight) {
        double phase = Checks.finite("A time", time) / 2 + noise(seed, -1);
        long knot = Doubles.toLong(Math.floor(phase));
        double share = phase - Math.floor(phase);
        double from = noise(seed, knot);
        double change = noise(seed, knot + 1) - from;
        double turn = change - Doubles.rint(change);
        double heading = 2 * Math.PI * (from + turn * share * share * (3 - 2 * share));
        return add(Angles.cos(heading), Angles.sin(heading), weight);
    }

    /**
     * Follows a route and stops at its end. To have routes planned and mended too, use {@link Navigator#goTo}.
     *
     * @param point 0 for a new route, and after that what the last call returned
     * @return the point being made for, or the route's size once the body has reached the end
     */
    public int followRoute(GridSpace space, Route route, int point, double weight) {
        int last = route.size() - 1;
        for (int to = Math.min(Math.max(1, point), last); to >= 0; to++) {
            double fromX = space.worldX(route.x(to) - route.dx(to));
            double fromY = space.worldY(route.y(to) - route.dy(to));
            leg().aim(space, body, fromX, fromY, space.worldX(route.x(to)), space.worldY(route.y(to)));
            if (to == last || !leg().isDone()) {
                leg().steer(this, to == last, weight);
                return leg().isDone() ? route.size() : to;
            }
        }
        return 0;
    }

    /**
     * Walks down a distance field, or a flee field, and settles on the centre of the cell where it ends. It adds nothing
     * where the field has no route.
     *
     * @throws IllegalArgumentException if the field and the space are on different grids
     */
    public Steering followField(GridSpace space, DistanceField field, double weight) {
        if (field.grid() != space.grid()) {
            throw new IllegalArgumentException("The field and the space are on different grids. Make both from one.");
        }
        FieldFollowing.steer(this, space, field, weight);
        return this;
    }

    /**
     * Moves away from neighbours: not at all from one whose edge is a gap away, and at full strength from one that
     * touches. Find them with {@link Neighbors#beside}.
     */
    public Steering separate(Neighbors<?> neighbors, double gap, double weight) {
        Checks.positive("A separation gap", gap);
        double x = 0;
        double y = 0;
        for (int i = 0; i < neighbors.size(); i++) {
            double awayX = body.x() - neighbors.state(i, SpatialIndex.X);
            double awayY = body.y() - neighbors.state(i, SpatialIndex.Y);
            double distance = length(awayX, awayY);
            double push = Math.max(0, 1 - (distance - body.radius() - neighbors.state(i, SpatialIndex.RADIUS)) / gap);
            if (distance == 0) {
                x += push * Angles.cos(neighbors.partingAngle(i));
                y += push * Angles.sin(neighbors.partingAngle(i));
            } else {
                x += awayX * (push / distance);
                y += awayY * (push / distance);
            }
        }
        addScaled(x, y, 1, weight);
        double share = weight / Math.max(1, length(x, y));
        apartX += x * share;
        apartY += y * share;
        return this;
    }

    /** Matches the neighbours' mean velocity. */
    public Steering align(Neighbors<?> neighbors, double weight) {
        if (neighbors.size() == 0) {
            return add(0, 0, weight);
        }
        return addScaled(
                mean(neighbors, SpatialIndex.VELOCITY_X),
                mean(neighbors, SpatialIndex.VELOCITY_Y),
                body.topSpeed(),
                weight);
    }

    /** Moves towards the neighbours' centre, more gently once it is less than a second away. */
    public Steering cohere(Neighbors<?> neighbors, double weight) {
        if (neighbors.size() == 0) {
            return add(0, 0, weight);
        }
        return arrive(mean(neighbors, SpatialIndex.X), mean(neighbors, SpatialIndex.Y), body.topSpeed(), weight);
    }

    /**
     * Moves away from each wall and edge: not at all from one that is a gap from the body's edge, and at full strength
     * from one that touches. Other wishes can outweigh it; {@link #keepOffWalls(Space, double)} cannot be outweighed.
     */
    public Steering avoidWalls(Space space, double gap, double weight) {
        if (repulsion == null) {
            repulsion = new WallRepulsion(this);
        }
        repulsion.measure(space, Checks.positive("A gap from walls", gap));
        return addScaled(repulsion.x, repulsion.y, 1, weight);
    }

    /** Does {@link #avoidWalls(Space, double, double)} on a grid. */
    public Steering avoidWalls(GridSpace space, double gap, double weight) {
        return avoidWalls((Space) space, gap, weight);
    }

    /**
     * Trims the input so that the body queues behind neighbours and slides past them, however hard its wishes press. Call
     * it after the wishes. Two that meet head-on step aside, and of two that wedge in a gap, the later in the index backs
     * out. A tight crowd going two ways may still lock solid: that is a job for a {@link dev.wits.motion.crowd.Crowd}.
     *
     * @param seconds the body closes on a neighbour no faster than would take this long to touch it; 0.1 suits a crowd
     */
    public Steering keepOffNeighbors(Neighbors<?> neighbors, double seconds) {
        Checks.positive("A time to a neighbour", seconds);
        double strength = Math.max(1, length(sumX - apartX, sumY - apartY));
        double driveX = (sumX - apartX) / strength;
        double driveY = (sumY - apartY) / strength;
        fences.trim(neighbors, seconds, x(), y(), driveX, driveY);
        if (fences.x * driveX + fences.y * driveY < (driveX * driveX + driveY * driveY) / 2) {
            heldUp = body;
        }
        return replace(fences.x, fences.y);
    }

    /**
     * Trims the input so that the body slides along walls and never touches one. Call it last; it still respects
     * {@link #keepOffNeighbors}.
     *
     * @param seconds the body closes on a wall no faster than would take this long to reach it; use at least four times
     *     the body's response time plus a tick
     */
    public Steering keepOffWalls(Space space, double seconds) {
        fences.trim(space, Checks.positive("A time to a wall", seconds), x(), y());
        return replace(fences.x, fences.y);
    }

    /** Does {@link #keepOffWalls(Space, double)} on a grid. */
    public Steering keepOffWalls(GridSpace space, double seconds) {
        return keepOffWalls((Space) space, seconds);
    }

    private Steering replace(double x, double y) {
        Checks.finite("A trimmed input", x * x + y * y);
        return set(x, y);
    }

    private Steering set(double x, double y) {
        if (!standing) {
            sumX = x;
            sumY = y;
        }
        return this;
    }

    void sync(Archive archive) {
        sumX = archive.sync(sumX);
        sumY = archive.sync(sumY);
        apartX = archive.sync(apartX);
        apartY = archive.sync(apartY);
        standing = archive.sync(standing);
        heldUp = archive.sync(heldUp == body) ? body : null;
    }

    /** Adds a vector divided by its own length or by {@code full}, whichever is greater. */
    Steering addScaled(double x, double y, double full, double weight) {
        double divisor = Math.max(length(x, y), full);
        return divisor == 0 ? add(0, 0, weight) : add(x / divisor, y / divisor, weight);
    }

    /** Returns whether the body is waiting, or has been held back since the last call. */
    boolean takeHeldUp() {
        boolean held = waiting || heldUp == body;
        heldUp = null;
        return held;
    }

    Leg leg() {
        if (leg == null) {
            leg = new Leg();
        }
        return leg;
    }

    private double excess() {
        double squared = sumX * sumX + sumY * sumY;
        return squared > 1 ? Math.sqrt(squared) : 1;
    }

    /**
     * The earliest time at which a speed reaches a target, or the time to where it is now if it gets away.
     *
     * @param x with {@code y}, the way to the target
     */
    static double secondsToMeet(double speed, double x, double y, double velocityX, double velocityY) {
        double squared = x * x + y * y;
        double receding = x * velocityX + y * velocityY;
        double advantage = speed * speed - velocityX * velocityX - velocityY * velocityY;
        double closing = Math.sqrt(receding * receding + advantage * squared) - receding;
        if (closing > 0) {
            return squared / closing;
        }
        return speed > 0 ? Math.sqrt(squared) / speed : 0;
    }

    private static double mean(Neighbors<?> neighbors, int field) {
        double sum = 0;
        for (int i = 0; i < neighbors.size(); i++) {
            sum += neighbors.state(i, field);
        }
        return sum / neighbors.size();
    }

    /** A fixed scramble of two numbers to [0, 1). */
    private static double noise(long seed, long knot) {
        return SplitMix.fraction(SplitMix.mix((seed + 1) * 0xD1B54A32D192ED03L + knot * SplitMix.GAMMA));
    }
}
