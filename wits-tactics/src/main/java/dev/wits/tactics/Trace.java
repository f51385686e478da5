package dev.wits.tactics;

import dev.wits.motion.internal.Archive;
import org.jspecify.annotations.Nullable;

/**
 * Whom an actor has sensed, where and when: the part of a contact that a report passes on. A contact extends it
 * and does not hold one, which halves the cache misses of a look.
 */
class Trace {
    int id = Contact.UNKNOWN;
    String name = "something";

    /** Null if nobody in particular, or once removed. */
    @Nullable
    Actor actor;

    @Nullable
    Team team;

    double x;
    double y;
    double height = Double.NaN;
    double velocityX;
    double velocityY;
    double sensedAt = Double.NEGATIVE_INFINITY;

    void identify(Actor who) {
        id = who.id;
        name = who.name();
        actor = who;
        team = who.team;
    }

    void place(double atX, double atY, double atHeight, double now) {
        x = atX;
        y = atY;
        height = atHeight;
        velocityX = 0;
        velocityY = 0;
        sensedAt = now;
    }

    void copyFrom(Trace other) {
        id = other.id;
        name = other.name;
        actor = other.actor;
        team = other.team;
        place(other.x, other.y, other.height, other.sensedAt);
        velocityX = other.velocityX;
        velocityY = other.velocityY;
    }

    void sync(Archive archive, Tactics tactics) {
        id = archive.sync(id);
        name = archive.sync(name);
        String teamName = archive.sync(team == null ? "" : team.name);
        team = teamName.isEmpty() ? null : tactics.team(teamName);
        actor = tactics.actor(id);
        x = archive.sync(x);
        y = archive.sync(y);
        height = archive.syncHeight(height);
        velocityX = archive.sync(velocityX);
        velocityY = archive.sync(velocityY);
        sensedAt = archive.sync(sensedAt);
    }
}
