package dev.wits.arcade.crowd;

import dev.wits.arcade.Archive;
import dev.wits.arcade.World;
import dev.wits.motion.Neighbors;
import dev.wits.motion.SimpleBody;
import dev.wits.motion.Steering;
import dev.wits.nav.DistanceField;

/** One member of the crowd: its body, what it senses, and the things that its brain can have it do. */
final class Walker {
    private static final double WALL_SECONDS = 0.2;
    private static final double NEIGHBOR_SECONDS = 0.08;
    private static final double RESPONSE_SECONDS = 0.03;

    /** In cells: the gap at which a walker must notice another in order to stop in time. */
    private static final double NOTICE = 0.4;

    /** A walker reads its field on entering a cell, and otherwise only this often. */
    private static final int LOOK_TICKS = 10;

    /** Everyone veers to the right when hindered, which is enough for lanes to form. */
    private static final double VEER = 1.5;

    final Size size;
    final int gate;
    final SimpleBody body;
    final DistanceField field;

    /** With every door open, the length of the shortest route for any size; infinite if there is none. */
    final double shortest;

    boolean arrived;
    double walked;

    private final Streets streets;
    private final Steering steering;
    private int cell = -1;
    private int ticksToLook;
    private double distance;
    private double headingX;
    private double headingY;
    private double markX;
    private double markY;
    private int ticksNearMark;

    Walker(Streets streets, Size size, int gate, int x, int y, double pace) {
        this.streets = streets;
        this.size = size;
        this.gate = gate;
        body = new SimpleBody(x + 0.5, y + 0.5, size.radius, size.speed * pace);
        body.setResponseTime(RESPONSE_SECONDS);
        steering = new Steering(body);
        field = streets.field(gate, size);
        shortest = streets.field(gate, Size.SMALL).distance(x, y);
    }

    void sense() {
        steering.clear();
        int here = ((int) body.y()) * field.grid().width() + (int) body.x();
        if (here != cell || --ticksToLook <= 0) {
            cell = here;
            ticksToLook = LOOK_TICKS;
            distance = field.distance((int) body.x(), (int) body.y());
            headingX = steering.followField(streets.routes, field, 1).x();
            headingY = steering.y();
            steering.clear();
        }
        if (Math.abs(body.x() - markX) + Math.abs(body.y() - markY) > 1) {
            takeHeart();
        }
        ticksNearMark++;
    }

    boolean isAtGate() {
        return distance == 0;
    }

    /** A walker that has only been jostled off the field is not cut off: following the field leads it back. */
    boolean isCutOff() {
        return distance == Double.POSITIVE_INFINITY
                && field.grid()
                        .fits((int) body.x(), (int) body.y(), field.movement().radius());
    }

    double secondsHeldUp() {
        return ticksNearMark * World.DT;
    }

    void takeHeart() {
        markX = body.x();
        markY = body.y();
        ticksNearMark = 0;
    }

    void walk(double space) {
        steering.add(headingX, headingY, 1);
        if (space > 0) {
            Neighbors<SimpleBody> near = look(space);
            if (near.size() == 0) {
                return;
            }
            steering.separate(near, space, 2).keepOffNeighbors(near, NEIGHBOR_SECONDS);
            double hindrance = 1 - (steering.x() * headingX + steering.y() * headingY);
            if (hindrance > 0.1) {
                steering.add(-headingY, headingX, VEER * Math.min(1, hindrance))
                        .keepOffNeighbors(near, NEIGHBOR_SECONDS);
            }
        }
    }

    void squeeze(double space) {
        steering.add(headingX, headingY, 0.6);
        if (space > 0) {
            steering.separate(look(space), space, 0.5);
            // Others may turn it aside but not slow it, or two that meet at a gap would hold each other back for ever.
            double slowed = 0.6 - (steering.x() * headingX + steering.y() * headingY);
            steering.add(headingX, headingY, Math.max(0, slowed));
        }
    }

    void makeWay(double space) {
        if (space > 0) {
            steering.separate(look(space), space, 0.5);
        }
    }

    private Neighbors<SimpleBody> look(double space) {
        return streets.near.beside(body, Math.max(space, NOTICE));
    }

    /** Applies the input, as a player's would be, and returns whether the body hit a wall. */
    boolean move() {
        steering.keepOffWalls(streets.walls, WALL_SECONDS);
        body.move(steering.x(), steering.y(), World.DT);
        walked += Math.sqrt(body.velocityX() * body.velocityX() + body.velocityY() * body.velocityY()) * World.DT;
        return body.collide(streets.walls);
    }

    void sync(Archive archive) {
        body.setPosition(archive.sync(body.x()), archive.sync(body.y()));
        body.setVelocity(archive.sync(body.velocityX()), archive.sync(body.velocityY()));
        arrived = archive.sync(arrived);
        walked = archive.sync(walked);
        cell = archive.sync(cell);
        ticksToLook = archive.sync(ticksToLook);
        distance = archive.sync(distance);
        headingX = archive.sync(headingX);
        headingY = archive.sync(headingY);
        markX = archive.sync(markX);
        markY = archive.sync(markY);
        ticksNearMark = archive.sync(ticksNearMark);
    }
}
