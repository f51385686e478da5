package dev.wits.motion.crowd;

import dev.wits.motion.Body;
import dev.wits.motion.Navigator.Outcome;
import dev.wits.motion.Point;
import dev.wits.motion.SimpleBody;
import dev.wits.motion.Steering;
import dev.wits.motion.internal.Archive;
import dev.wits.motion.internal.Checks;
import dev.wits.motion.internal.Steerings;
import dev.wits.nav.Space;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A body in a {@link Crowd}. It goes where its {@linkplain #steering() wishes} take it or, while it has none, where its
 * {@linkplain #order() order} does. With neither it rests, makes way for others and comes back.
 *
 * <p>Between the crowd's ticks, any thread may read a unit, and one thread may add to its steering. Change anything
 * else on the crowd's thread.
 */
public final class Unit {
    /** What a unit is doing. */
    public enum State {
        /** Still, with nowhere to go. */
        RESTING,
        /** Staying put because it {@linkplain Steering#stand wishes to}. */
        STANDING,
        /** On its way. */
        MOVING,
        /** Held up by other units, or standing at a shut door or for its route. */
        WAITING,
        /** Getting out of another's way. */
        MAKING_WAY,
        /** Going back to its place, after making way or after its wishes took it elsewhere. */
        RETURNING,
        /** On a link, in the hands of the game's code. */
        CROSSING
    }

    final Disc disc = new Disc();
    final Pilot pilot;
    final Station station;
    final Passage passage;
    final Retreat retreat;
    final Rescue rescue;
    final Crowd crowd;
    boolean removed;

    private final Skirting skirting = new Skirting(disc);
    private final Space space;
    private final Steering steering;
    private final Steering input;
    private final Body body;
    private @Nullable Set<String> kinds;
    private double mass = Double.NaN;
    private double responseTime = Double.NaN;
    private @Nullable String team;
    private boolean makesWay = true;
    private boolean solid = true;

    Unit(Crowd crowd, Steering steering, Footing footing) {
        this.crowd = crowd;
        this.steering = steering;
        space = crowd.space();
        body = steering.body();
        input = new Steering(body);
        sense();
        pilot = new Pilot(crowd, this, new Planner(crowd.routes(), disc, footing));
        station = new Station(space, disc, pilot);
        passage = new Passage(space, this);
        retreat = new Retreat(space, this, footing);
        rescue = new Rescue(space, disc, footing);
    }

    /** Returns the crowd that it was added to. */
    public Crowd crowd() {
        return crowd;
    }

    /** Returns its body. */
    public Body body() {
        return body;
    }

    /**
     * Returns the steering that takes its wishes, as from a {@code Navigator} or a player's stick. The crowd reads it and
     * never clears it. While it holds a wish or {@linkplain Steering#stand stands}, the unit's order waits. Afterwards the
     * unit goes on or, if it had arrived, back to its place.
     */
    public Steering steering() {
        return steering;
    }

    /** Returns the input for the game's physics, as of the last {@link Crowd#steer}: the wish, made safe. */
    public Steering input() {
        return input;
    }

    /** Returns its latest order, even one that is done, or null if it has had none since it was last stopped. */
    public @Nullable Order order() {
        return pilot.order;
    }

    /** Takes it out of its order, so that it rests where it is. */
    public Unit stop() {
        obey(null);
        return this;
    }

    /** Returns what it was doing in the last tick. */
    public State state() {
        if (passage.isCrossing()) {
            return State.CROSSING;
        }
        if (pilot.standing) {
            return State.STANDING;
        }
        if (disc.yielding && (disc.heldUp || retreat.isUnderWay() || pilot.phase == Pilot.Phase.RESTING)) {
            return State.MAKING_WAY;
        }
        if (pilot.phase == Pilot.Phase.RESTING || pilot.phase == Pilot.Phase.RETURNING) {
            return pilot.phase == Pilot.Phase.RESTING ? State.RESTING : State.RETURNING;
        }
        Course course = pilot.course;
        boolean stands =
                course.door != Course.NO_DOOR || (course.isEmpty() && course.planner.isAsking() && !pilot.isCoasting());
        return disc.heldUp || stands ? State.WAITING : pilot.isRecalled() ? State.RETURNING : State.MOVING;
    }

    /** For drawing: returns a new array with x and y of the body and then of each point ahead. It is empty at rest. */
    public double[] route() {
        Course course = pilot.course;
        if (course.isEmpty()) {
            Place place = station.place;
            return pilot.phase == Pilot.Phase.MARCHING && station.isInSight()
                    ? new double[] {body.x(), body.y(), place.x, place.y}
                    : new double[0];
        }
        return course.ahead(body.x(), body.y());
    }

    /** Sets its claim on the way and on the route service: it gives way to every moving unit with a higher one. It is 0 unless set. */
    public Unit setPriority(int priority) {
        disc.priority = priority;
        return this;
    }

    /** Returns its {@linkplain #setPriority priority}. */
    public int priority() {
        return disc.priority;
    }

    /** Sets whether it steps aside for others while it rests, as it does at first. If not, they go round it where they can. */
    public Unit setMakesWay(boolean makesWay) {
        this.makesWay = makesWay;
        return this;
    }

    /** Returns whether it {@linkplain #setMakesWay makes way} while it rests. */
    public boolean makesWay() {
        return makesWay;
    }

    /**
     * Sets its team. Units of different teams go round each other where they can, and neither makes way.
     *
     * @param team or null, as at first, for a unit that gives and takes way with everyone
     */
    public Unit setTeam(@Nullable String team) {
        this.team = team;
        disc.team = crowd.teamNumber(team);
        return this;
    }

    /** Returns its {@linkplain #setTeam team}, or null if it has none. */
    public @Nullable String team() {
        return team;
    }

    /**
     * Sets whether it takes up room. One that does not, as in mid-jump, avoids neither units nor walls and is not avoided.
     */
    public Unit setSolid(boolean solid) {
        this.solid = solid;
        return this;
    }

    /** Returns what {@link #setSolid} set, which is true at first. */
    public boolean isSolid() {
        return solid;
    }

    /**
     * Sets its mass: of two that meet, the lighter swerves more. Unless set, it is a {@link SimpleBody#mass SimpleBody's
     * own}, or else the square of the radius.
     *
     * @param mass a finite number above 0
     */
    public Unit setMass(double mass) {
        this.mass = Checks.positive("A unit's mass", mass);
        return this;
    }

    /** Returns the {@linkplain #setMass mass} that the crowd takes it to have. */
    public double mass() {
        if (!Double.isNaN(mass)) {
            return mass;
        }
        return body instanceof SimpleBody simple ? simple.mass() : body.radius() * body.radius();
    }

    /**
     * Tells the crowd how slowly the body answers its input, so that it brakes in time. Unless set, it is a {@link
     * SimpleBody#responseTime SimpleBody's own}, or else 0.05.
     *
     * @param seconds in which the velocity makes about two thirds of a change, 0 or more
     */
    public Unit setResponseTime(double seconds) {
        responseTime = Checks.notNegative("A unit's response time", seconds);
        return this;
    }

    /** Returns the {@linkplain #setResponseTime response time} that the crowd takes it to have, in seconds. */
    public double responseTime() {
        if (!Double.isNaN(responseTime)) {
            return responseTime;
        }
        return body instanceof SimpleBody simple ? simple.responseTime() : 0.05;
    }

    /**
     * Limits the kinds of door and link that its orders use. It never uses one that the crowd has no code for.
     *
     * @param kinds which are copied, or null for all, as at first
     */
    public Unit setKinds(@Nullable Set<String> kinds) {
        this.kinds = kinds == null ? null : Collections.unmodifiableSet(new HashSet<>(kinds));
        refreshKinds();
        return this;
    }

    /** Returns the {@linkplain #setKinds kinds} that it is limited to, which cannot be changed, or null for all. */
    public @Nullable Set<String> kinds() {
        return kinds;
    }

    /** Says what it is doing and why, as in {@code waiting, on its way to 80.50,30.50}. */
    @Override
    public String toString() {
        Order order = pilot.order;
        Outcome outcome = pilot.outcome;
        String doing = "unit at " + Point.of(disc.x, disc.y, disc.height) + ": " + words(state());
        if (order == null) {
            return doing;
        }
        String goal = order.goalOf(this).toString();
        return doing + (outcome == null ? ", on its way to " + goal : ", sent to " + goal + ": " + words(outcome));
    }

    private static String words(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    boolean mayUse(String kind) {
        return kinds == null || kinds.contains(kind);
    }

    void refreshKinds() {
        Set<String> usable = crowd.kinds();
        if (kinds != null) {
            usable = new HashSet<>(usable);
            usable.retainAll(kinds);
        }
        pilot.course.planner.permit(usable);
        pilot.course.route.checked = false;
    }

    void obey(@Nullable Order order) {
        if (pilot.order != null) {
            pilot.order.leave(this);
        }
        if (order != null) {
            station.place.number = order.members.size();
            order.members.add(this);
        }
        pilot.leg = 0;
        pilot.obey(order);
    }

    boolean takesRoom() {
        return solid && !passage.isCrossing();
    }

    /** Reads the body. */
    void sense() {
        double lag = responseTime();
        disc.velocityX = body.velocityX();
        disc.velocityY = body.velocityY();
        disc.x = body.x() + disc.velocityX * lag;
        disc.y = body.y() + disc.velocityY * lag;
        disc.height = body.height();
        double radius = body.radius();
        disc.speed = body.topSpeed();
        if (!(Math.abs(disc.x) + Math.abs(disc.y) + radius + disc.speed < 1e15 && radius >= 0 && disc.speed >= 0)) {
            throw new IllegalArgumentException("A unit's body is at " + body.x() + "," + body.y() + " with velocity "
                    + disc.velocityX + "," + disc.velocityY + ", radius " + radius + " and top speed " + disc.speed
                    + ". Use finite numbers below 1e15, and a radius and top speed of 0 or more.");
        }
        if (radius != disc.radius || disc.standoff == 0) {
            disc.radius = radius;
            disc.standoff = Math.min(radius, space.standoff(radius));
        }
        disc.mass = Math.max(1e-100, Math.min(1e100, mass()));
    }

    /** Decides what it wishes to do. */
    void think(double seconds) {
        pilot.think(seconds);
        if (!makesWay && pilot.phase == Pilot.Phase.RESTING) {
            disc.speed = 0;
        }
    }

    /** Returns whether it is going round units that will not move. */
    boolean skirt(Surroundings near, List<Disc> discs, double now) {
        return skirting.steer(near, discs, pilot.progress.sinceGain(now));
    }

    boolean isSkirting() {
        return skirting.isUnderWay();
    }

    /** Hands on what avoidance has made of the wish. */
    void emit() {
        input.clear();
        if (!takesRoom()) {
            disc.moveX = disc.wishX;
            disc.moveY = disc.wishY;
            disc.yielding = false;
            disc.heldUp = false;
        }
        disc.yielding |= retreat.isUnderWay();
        if (disc.speed > 0) {
            input.add(disc.moveX / disc.speed, disc.moveY / disc.speed, 1);
        }
        steering.setWaiting(pilot.isWaiting());
    }

    void sync(Archive archive) {
        if (archive.sync(body instanceof SimpleBody)) {
            double x = archive.sync(body.x());
            double y = archive.sync(body.y());
            double velocityX = archive.sync(body.velocityX());
            double velocityY = archive.sync(body.velocityY());
            double height = archive.syncHeight(body.height());
            if (archive.isReading() && body instanceof SimpleBody simple) {
                simple.setPosition(x, y, height);
                simple.setVelocity(velocityX, velocityY);
            }
        }
        makesWay = !archive.sync(!makesWay);
        solid = archive.sync(solid);
        disc.priority = archive.sync(disc.priority);
        steering.setWaiting(archive.sync(steering.isWaiting()));
        disc.sync(archive);
        pilot.sync(archive);
        station.sync(archive);
        passage.sync(archive);
        retreat.sync(archive);
        skirting.sync(archive);
        if (archive.isAtLeast(3)) {
            setTeam(archive.sync(team != null) ? archive.sync(team == null ? "" : team) : null);
            Steerings.access().sync(steering, archive);
        }
    }
}
