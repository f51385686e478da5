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
    private static final double NEIGHBOR_SECONDS = 0.15;
    private static final double RESPONSE_SECONDS = 0.03;

    /** Everyone veers a little to the right of those they meet, which is enough for lanes to form. */
    private static final double VEER = 0.6;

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
    private double distance;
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
        distance = field.distance((int) body.x(), (int) body.y());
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
        steering.followField(streets.routes, field, 1);
        if (space > 0) {
            Neighbors<SimpleBody> near = look(space);
            double wantedX = steering.x();
            double wantedY = steering.y();
            steering.separate(near, space, 0.8).keepOffNeighbors(near, NEIGHBOR_SECONDS);
            double hindrance = 1 - (steering.x() * wantedX + steering.y() * wantedY);
            if (hindrance > 0.1) {
                steering.add(-wantedY, wantedX, VEER * Math.min(1, hindrance)).keepOffNeighbors(near, NEIGHBOR_SECONDS);
            }
        }
    }

    void squeeze(double space) {
        steering.followField(streets.routes, field, 0.6);
        if (space > 0) {
            steering.separate(look(space), space, 0.3);
        }
    }

    void makeWay(double space) {
        if (space > 0) {
            steering.separate(look(space), space, 0.5);
        }
    }

    private Neighbors<SimpleBody> look(double space) {
        return streets.near.around(body, size.radius + Size.BIG.radius + space);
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
        markX = archive.sync(markX);
        markY = archive.sync(markY);
        ticksNearMark = archive.sync(ticksNearMark);
    }
}
