package dev.wits.motion.crowd;

import dev.wits.motion.Body;
import dev.wits.motion.internal.Archive;
import dev.wits.nav.Space;

/**
 * A unit as avoidance sees it in one tick. Velocities are in world units a second.
 *
 * <p>Its centre is not the body's, but the point at which the body would coast to rest. That point answers an input at
 * once, however slowly the body does, so no later step has to allow for braking.
 */
final class Disc implements Body {
    /** Who gives way to whom, before anything else counts: each to all that come before it here. */
    enum Standing {
        CORNERED,
        UNDER_WAY,
        RETURNING,
        RESTING
    }

    static final int NO_TEAM = 0;

    int team = NO_TEAM;

    /** The place in this tick's list of discs. */
    int index;

    double x;
    double y;
    double height;
    double velocityX;
    double velocityY;
    double radius;
    double speed;
    double mass;

    /** How far from walls the centre is held. */
    double standoff;

    /** What the unit would do if it were alone. */
    double wishX;

    double wishY;

    /** The seconds of that wish that matter, as a unit that is about to stop need not dodge what lies beyond. */
    double secondsToGo;

    /** What anticipation adds to the wish. It is smoothed, and so outlasts the tick. */
    double dodgeX;

    double dodgeY;

    /** What the dodge tends to, as of the last time that the unit looked far. */
    double swerveX;

    double swerveY;

    /** Whether this tick's survey found a wall. Deep inside one, that leaves no sighting. */
    boolean nearWall;

    /** Whether this tick's survey goes beyond close quarters. */
    boolean looksFar;

    /** What the unit would do if all who owe it way had given it. */
    double intentX;

    double intentY;

    /** What it can safely do now. */
    double moveX;

    double moveY;

    // The claim to right of way, most telling first.
    Standing standing = Standing.RESTING;
    double corneredAt;
    int priority;
    long turn;
    double remaining;

    /** Whose claim it has in this tick: its own, or that of one which it is backing out for. */
    Disc patron = this;

    /** The disc whose claim was being served when it was asked to give way. */
    Disc pushedBy = this;

    /** The widest gap at which it notices others. It narrows in a throng, and so outlasts the tick. */
    double notice;

    /** The latest time at which it, or anyone that it waits for, made headway. */
    double lastFlow;

    /** Whether it was asked to give way in this tick. */
    boolean yielding;

    /** Whether it asked another to. */
    boolean pressing;

    /** Whether other units cost it much of its wish in this tick. */
    boolean heldUp;

    /** It pushes a resting disc aside only if its force is greater than the other's firmness. Force is passed on. */
    int force;

    int firmness;

    /** The seconds over which a unit slows to a stop. */
    static double stoppingSeconds(double tick) {
        return Math.max(0.15, 2 * tick);
    }

    /** The length that its tolerances are shares of: the map's detail, or its own width if that is more. */
    double span(Space space) {
        return Math.max(space.scale(), 2 * radius);
    }

    /** A hair less than it keeps from walls, so that it can sweep along one that it touches. */
    double sweepRadius(Space space) {
        return Math.max(0, standoff - 0.003 * space.scale());
    }

    /** The space at its height. */
    Space floor(Space space) {
        return space.atHeight(height);
    }

    /** Takes the space at the height of the start. */
    boolean canSweep(Space floor, double fromX, double fromY, double toX, double toY) {
        return floor.canSweep(fromX, fromY, toX, toY, sweepRadius(floor));
    }

    /** Looks the short way round, on a map that wraps. */
    boolean canSweepTo(Space space, double toX, double toY) {
        return canSweep(floor(space), x, y, x + space.offsetX(x, toX), y + space.offsetY(y, toY));
    }

    /** Whether going straight to a point would end on the floor that is at a height there. */
    boolean isLevelWith(Space space, double toX, double toY, double toHeight) {
        return floor(space).sharesFloor(x, y, toX, toY, toHeight);
    }

    /** Whether it never gives way. */
    boolean isFixed() {
        return speed == 0;
    }

    /** Whether neither gives way to the other. */
    boolean isEnemyOf(Disc other) {
        return team != other.team && team != NO_TEAM && other.team != NO_TEAM;
    }

    /** Whether another must go round it. */
    boolean isObstacleTo(Disc other) {
        return isFixed() || isEnemyOf(other);
    }

    boolean isGoingSomewhere() {
        return standing == Standing.UNDER_WAY || standing == Standing.CORNERED;
    }

    boolean outranks(Disc other) {
        return patron == other.patron ? beats(other) : patron.beats(other.patron);
    }

    /** Compares the two discs' own claims. */
    boolean beats(Disc other) {
        if (standing != other.standing) {
            return standing.compareTo(other.standing) < 0;
        }
        if (corneredAt != other.corneredAt) {
            return corneredAt > other.corneredAt;
        }
        if (priority != other.priority) {
            return priority > other.priority;
        }
        if (turn != other.turn) {
            return turn < other.turn;
        }
        return remaining != other.remaining ? remaining < other.remaining : index < other.index;
    }

    /** Whether the two wish to go much the same way. */
    boolean goesWith(Disc other) {
        double along = wishX * other.wishX + wishY * other.wishY;
        return along > 0
                && along * along
                        > 0.1
                                * (wishX * wishX + wishY * wishY)
                                * (other.wishX * other.wishX + other.wishY * other.wishY);
    }

    /** Of two that go the same way, whether the other is in front. At most one of them is. */
    boolean isBehind(Disc other) {
        return (other.x - x) * (wishX + other.wishX) + (other.y - y) * (wishY + other.wishY) > 0;
    }

    /** What one tick leaves for the next. */
    void sync(Archive archive) {
        index = archive.sync(index);
        dodgeX = archive.sync(dodgeX);
        dodgeY = archive.sync(dodgeY);
        swerveX = archive.sync(swerveX);
        swerveY = archive.sync(swerveY);
        turn = archive.sync(turn);
        remaining = archive.sync(remaining);
        notice = archive.sync(notice);
        lastFlow = archive.sync(lastFlow);
        yielding = archive.sync(yielding);
        pressing = archive.sync(pressing);
        heldUp = archive.sync(heldUp);
    }

    @Override
    public double x() {
        return x;
    }

    @Override
    public double y() {
        return y;
    }

    @Override
    public double height() {
        return height;
    }

    @Override
    public double velocityX() {
        return velocityX;
    }

    @Override
    public double velocityY() {
        return velocityY;
    }

    @Override
    public double radius() {
        return radius;
    }

    @Override
    public double topSpeed() {
        return speed;
    }
}
