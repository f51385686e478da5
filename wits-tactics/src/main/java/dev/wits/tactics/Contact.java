package dev.wits.tactics;

import dev.wits.core.portable.Numbers;
import dev.wits.motion.Point;
import dev.wits.motion.internal.Archive;
import org.jspecify.annotations.Nullable;

/**
 * What one actor remembers of another. It changes only when something is sensed or reported, so it never follows a target
 * behind a wall. It is live until it is forgotten or a save is loaded, so ask the actor for it afresh in each tick.
 */
public final class Contact extends Trace {
    /** The {@link #id} of the contact that stands for noises and damage from nobody in particular. */
    public static final int UNKNOWN = -1;

    Sense sense = Sense.SIGHT;
    double awareness;
    int level;
    boolean seen;
    boolean touching;

    // For the look that is under way: whether it has been sensed, and else the seconds of decay that are due.
    boolean confirmed;
    double unsensedFor;

    /** When the latest sighting that was reported to or by the actor was made. An echo of it is no news. */
    double reportedOf = Double.NEGATIVE_INFINITY;

    private final Memory memory;
    private @Nullable Point lastKnown;

    Contact(Memory memory) {
        this.memory = memory;
    }

    /** Returns the {@link Actor#id} of whom it is about, or {@link #UNKNOWN}. */
    public int id() {
        return id;
    }

    /** Returns the name of whom it is about, or {@code something}. */
    public String name() {
        return name;
    }

    /**
     * Returns whom it is about, for the game's own rules such as dealing damage. It is null if that is nobody in particular,
     * or has been removed. A brain that reads that actor's position knows more than it has sensed.
     */
    public @Nullable Actor actor() {
        return actor;
    }

    /** Returns how the actor's team stands to the team that it was on when last sensed. */
    public Attitude attitude() {
        return memory.owner.team.towards(team);
    }

    /** Returns where it was last sensed. This makes a new point when that has changed, which {@link #x} and {@link #y} do not. */
    public Point lastKnown() {
        Point point = lastKnown;
        if (point == null || point.x() != x || point.y() != y || Double.compare(point.height(), height) != 0) {
            point = Point.of(x, y, height);
            lastKnown = point;
        }
        return point;
    }

    /** Returns the x of where it was last sensed, in world units. */
    public double x() {
        return x;
    }

    /** Returns the y that goes with {@link #x}. */
    public double y() {
        return y;
    }

    /** Returns the height that goes with {@link #x}, or NaN if that is not known. */
    public double height() {
        return height;
    }

    /** Returns its change of x per second when last sensed. A noise or damage tells nothing of that, and leaves 0. */
    public double velocityX() {
        return velocityX;
    }

    /** Returns the change of y that goes with {@link #velocityX}. */
    public double velocityY() {
        return velocityY;
    }

    /** Returns the seconds since it was last sensed, by this actor or by whoever reported it. */
    public double age() {
        return memory.owner.tactics().now() - sensedAt;
    }

    /** Returns whether it was in sight at the latest look. */
    public boolean isSeen() {
        return seen;
    }

    /** Returns the sense that gave its last known place. */
    public Sense sense() {
        return sense;
    }

    /** Returns how aware of it the actor is, from 0 to 1. */
    public double awareness() {
        return awareness;
    }

    /** Returns the name of its {@linkplain Perception#level level}, or {@value Perception#UNAWARE}. */
    public String level() {
        return memory.levels.name(level);
    }

    /** Returns whether it is at the highest of its levels, which is {@code alert} unless the perception names others. */
    public boolean isAtTopLevel() {
        return level == memory.levels.top();
    }

    /** The awareness at which its level begins. */
    double threshold() {
        return memory.levels.threshold(level);
    }

    /** Whether it could be the target. */
    boolean isFoe() {
        return level > 0 && attitude() == Attitude.HOSTILE;
    }

    /** Whether it is seen or felt now, and so is not being forgotten. */
    boolean isPresent() {
        return seen || touching;
    }

    void sync(Archive archive) {
        super.sync(archive, memory.owner.tactics());
        sense = archive.sync(sense);
        awareness = archive.sync(awareness);
        level = Math.min(archive.sync(level), memory.levels.top());
        seen = archive.sync(seen);
        touching = archive.sync(touching);
        reportedOf = archive.sync(reportedOf);
    }

    @Override
    public String toString() {
        return name() + " at " + lastKnown() + ", " + (seen ? "in sight" : Numbers.fixed(age(), 1) + " s ago") + " ("
                + level() + ")";
    }
}
