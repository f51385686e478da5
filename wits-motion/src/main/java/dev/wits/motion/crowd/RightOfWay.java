package dev.wits.motion.crowd;

import static dev.wits.motion.internal.Checks.length;

import java.util.Arrays;
import java.util.List;

/**
 * Settles close quarters. Discs decide one at a time, and each gets out of the way of those that decided before it.
 *
 * <p>The strongest claim decides first, and lends its turn both ways: to those queueing in front of it, who decide
 * before it, and to those that it presses on, who decide right after it and press on others in their turn. So a whole
 * file backs out of a lane within one tick. This is priority inheritance, as in Okumura and others' PIBT (2019).
 *
 * <p>Last, each velocity is trimmed so that it closes no gap. Standing still always obeys those limits, so they hold in
 * any crush, whatever the others do.
 */
final class RightOfWay {
    /** A disc starts to give way when the other's intent would close the gap in this many seconds. */
    private static final double NOTICE_SECONDS = 0.15;

    /** The share of its top speed at which a disc that gives way also steps aside. */
    private static final double SIDESTEP = 0.7;

    /** The seconds in which discs that overlap try to part. */
    private static final double PARTING_SECONDS = 0.2;

    // A disc queues behind one that is this near in seconds, within an angle of this cosine, and below this share of
    // its speed.
    private static final double QUEUE_SECONDS = 0.3;
    private static final double IN_FRONT = 0.2;
    private static final double CRAWL = 0.3;

    private static final byte WAITING = 0;
    private static final byte QUEUED = 1;
    private static final byte DECIDED = 2;

    private final Surroundings near;
    private final Ranking ranking = new Ranking();
    private final HalfPlanes limits = new HalfPlanes();
    private byte[] states = {};
    private int[] behind = {};
    private int[] cursors = {};
    private int[] pressed = {};
    private int pressedEnd;
    private List<Disc> discs = List.of();
    private Disc claimant = new Disc();

    /** No gap is closed faster than would take this many seconds. */
    private double braking;

    RightOfWay(Surroundings near) {
        this.near = near;
    }

    /** Sets every disc's intent and move. */
    void settle(List<Disc> all, double brakingSeconds) {
        discs = all;
        braking = brakingSeconds;
        int count = all.size();
        if (states.length < count) {
            states = new byte[2 * count];
            behind = new int[2 * count];
            cursors = new int[2 * count];
            pressed = new int[2 * count];
        }
        Arrays.fill(states, 0, count, WAITING);
        int[] order = ranking.sort(all);
        pressedEnd = 0;
        for (int rank = 0, next = 0; rank < count; rank++) {
            if (states[order[rank]] == WAITING) {
                claimant = all.get(order[rank]).patron;
                decideQueue(order[rank]);
                while (next < pressedEnd) {
                    decide(all.get(pressed[next++]));
                }
            }
        }
    }

    /** Decides a disc after everyone who is in front of it and going its way, depth first. */
    private void decideQueue(int last) {
        int depth = 0;
        behind[0] = last;
        cursors[0] = near.firstNeighbor(discs.get(last));
        states[last] = QUEUED;
        while (depth >= 0) {
            Disc disc = discs.get(behind[depth]);
            int sighting = nextInFront(disc, cursors[depth]);
            if (sighting < 0) {
                decide(disc);
                depth--;
            } else {
                cursors[depth++] = sighting + 1;
                behind[depth] = near.other(sighting);
                cursors[depth] = near.firstNeighbor(discs.get(behind[depth]));
                states[behind[depth]] = QUEUED;
            }
        }
    }

    private int nextInFront(Disc disc, int from) {
        double close = disc.speed * (NOTICE_SECONDS + braking);
        for (int sighting = from, end = near.end(disc); sighting < end && near.gap(sighting) < close; sighting++) {
            if (states[near.other(sighting)] == WAITING) {
                Disc other = discs.get(near.other(sighting));
                if (other.patron.priority >= disc.patron.priority
                        && disc.standing != Disc.Standing.CORNERED
                        && disc.goesWith(other)
                        && disc.isBehind(other)
                        && !disc.isEnemyOf(other)) {
                    return sighting;
                }
            }
        }
        return -1;
    }

    private void decide(Disc disc) {
        states[disc.index] = DECIDED;
        giveWay(disc);
        trim(disc);
    }

    private void giveWay(Disc disc) {
        double eagerness = eagerness(disc);
        double wantedX = (disc.wishX + disc.dodgeX) * eagerness;
        double wantedY = (disc.wishY + disc.dodgeY) * eagerness;
        double hardest = 0;
        int presser = -1;
        int first = near.firstNeighbor(disc);
        int end = near.end(disc);
        for (int sighting = first; sighting < end; sighting++) {
            double gap = near.gap(sighting);
            if (gap < -0.02 * disc.radius) {
                wantedX -= near.normalX(sighting) * gap / PARTING_SECONDS;
                wantedY -= near.normalY(sighting) * gap / PARTING_SECONDS;
            }
            double retreat = retreatFrom(disc, sighting);
            if (retreat > hardest) {
                hardest = retreat;
                presser = sighting;
            }
        }
        for (int wall = near.firstWall(disc); wall < first; wall++) {
            double depth = -near.gap(wall) - 0.02 * disc.radius;
            if (depth > 0) {
                wantedX += near.normalX(wall) * depth / PARTING_SECONDS;
                wantedY += near.normalY(wall) * depth / PARTING_SECONDS;
            }
        }
        disc.yielding = presser >= 0 && !disc.isFixed();
        if (disc.yielding && !disc.goesWith(discs.get(near.other(presser)))) {
            Disc other = discs.get(near.other(presser));
            double speed = length(other.intentX, other.intentY);
            double asideX = -other.intentY / speed;
            double asideY = other.intentX / speed;
            double step =
                    SIDESTEP * Math.min(disc.speed, hardest) * near.sideWithRoom(disc, other, presser, asideX, asideY);
            // A wish to cross in front of the other would cancel the step, and the disc would be carried along.
            double across = wantedX * asideX + wantedY * asideY;
            step -= across * step < 0 ? across : 0;
            wantedX += asideX * step;
            wantedY += asideY * step;
        }
        limits.start(wantedX, wantedY, disc.speed);
        near.keepOffWalls(disc, limits, braking);
        for (int sighting = first; sighting < end; sighting++) {
            Disc other = discs.get(near.other(sighting));
            if (other.isObstacleTo(disc)) {
                limits.require(
                        near.normalX(sighting), near.normalY(sighting), -Math.max(0, near.gap(sighting)) / braking);
            }
        }
        for (int sighting = first; sighting < end; sighting++) {
            double retreat = retreatFrom(disc, sighting);
            if (retreat > -disc.speed) {
                limits.require(near.normalX(sighting), near.normalY(sighting), Math.min(retreat, disc.speed));
            }
        }
        disc.intentX = limits.x;
        disc.intentY = limits.y;
        if (disc.yielding) {
            disc.pushedBy = claimant;
            disc.force = Math.max(disc.force, discs.get(near.other(presser)).force);
        }
    }

    /**
     * The share of its wish that a disc acts on. Behind one that is held up, it waits its turn: if it tried to slide round,
     * the whole throng would mill about and press on those who have the right of way.
     */
    private double eagerness(Disc disc) {
        if (disc.standing == Disc.Standing.CORNERED || disc.patron != disc) {
            return 1;
        }
        double wish = length(disc.wishX, disc.wishY);
        double speed = wish;
        for (int sighting = near.firstNeighbor(disc), end = near.end(disc);
                sighting < end && near.gap(sighting) < wish * QUEUE_SECONDS;
                sighting++) {
            double ahead = -(disc.wishX * near.normalX(sighting) + disc.wishY * near.normalY(sighting));
            if (states[near.other(sighting)] == DECIDED && ahead > IN_FRONT * wish) {
                Disc other = discs.get(near.other(sighting));
                double leaving = (other.moveX * disc.wishX + other.moveY * disc.wishY) / wish;
                if (other.heldUp && leaving < CRAWL * wish && disc.goesWith(other)) {
                    double room = Math.max(0, near.gap(sighting) - 0.1 * disc.radius);
                    speed = Math.min(speed, Math.max(0, leaving) + room / QUEUE_SECONDS);
                }
            }
        }
        return speed < wish ? speed / wish : 1;
    }

    /** The speed at which a disc must back away from a neighbour. If it is negative, the disc may come that much nearer. */
    private double retreatFrom(Disc disc, int sighting) {
        if (states[near.other(sighting)] != DECIDED) {
            return Double.NEGATIVE_INFINITY;
        }
        Disc other = discs.get(near.other(sighting));
        double approach = other.intentX * near.normalX(sighting) + other.intentY * near.normalY(sighting);
        return approach > 0 && other.force > disc.firmness && !disc.isEnemyOf(other)
                ? retreat(approach, near.gap(sighting))
                : Double.NEGATIVE_INFINITY;
    }

    /** The gap that braking needs does not count, or a push would fade as it went down a file. */
    private double retreat(double approach, double gap) {
        return approach - Math.max(0, gap - approach * braking) / NOTICE_SECONDS;
    }

    private void trim(Disc disc) {
        disc.pressing = false;
        limits.start(disc.intentX, disc.intentY, disc.speed);
        near.keepOffWalls(disc, limits, braking);
        double close = disc.speed * (NOTICE_SECONDS + braking);
        for (int sighting = near.firstNeighbor(disc), end = near.end(disc);
                sighting < end && near.gap(sighting) < close;
                sighting++) {
            Disc other = discs.get(near.other(sighting));
            double normalX = near.normalX(sighting);
            double normalY = near.normalY(sighting);
            double least = -Math.max(0, near.gap(sighting)) / braking;
            double approach = -(disc.intentX * normalX + disc.intentY * normalY);
            if (states[other.index] == DECIDED) {
                least += Math.min(0, other.moveX * normalX + other.moveY * normalY);
            } else if (states[other.index] == WAITING && presses(disc, other, sighting, approach)) {
                states[other.index] = QUEUED;
                disc.pressing = true;
                pressed[pressedEnd++] = other.index;
            }
            limits.require(normalX, normalY, least);
            // Idlers that shuffle to and fro are no sign that a jam is moving.
            if (other.isGoingSomewhere() || !disc.isGoingSomewhere()) {
                disc.lastFlow = Math.max(disc.lastFlow, other.lastFlow);
            }
        }
        disc.moveX = limits.x;
        disc.moveY = limits.y;
        double wished = disc.wishX * disc.wishX + disc.wishY * disc.wishY;
        disc.heldUp = disc.moveX * disc.wishX + disc.moveY * disc.wishY < 0.6 * wished
                && near.firstNeighbor(disc) < near.end(disc)
                && near.gap(near.firstNeighbor(disc)) < close;
    }

    private boolean presses(Disc disc, Disc other, int sighting, double approach) {
        double leaving = -(other.wishX * near.normalX(sighting) + other.wishY * near.normalY(sighting));
        return approach > 0
                && disc.force > other.firmness
                && !disc.isEnemyOf(other)
                && retreat(approach, near.gap(sighting)) > leaving;
    }
}
