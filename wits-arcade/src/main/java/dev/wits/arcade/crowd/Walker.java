package dev.wits.arcade.crowd;

import dev.wits.arcade.Archive;
import dev.wits.arcade.World;
import dev.wits.motion.Body;
import dev.wits.motion.Neighbors;
import dev.wits.motion.SimpleBody;
import dev.wits.motion.Steering;
import dev.wits.nav.DistanceField;

/** One member of the crowd: its body, what it senses, and the things that its brain can have it do. */
final class Walker implements Body {
    private static final double WALL_SECONDS = 0.2;
    private static final double NEIGHBOR_SECONDS = 0.08;
    private static final double RESPONSE_SECONDS = 0.03;
    private static final double QUEUE_PATIENCE = 5;

    /** Having dodged others, a walker holds that course this long, which bounds the cost of a dense crowd. */
    private static final int DODGE_TICKS = 3;

    /** In cells: the gap at which a walker must notice another in order to stop in time. */
    private static final double NOTICE = 0.4;

    /** A walker reads its field on entering a cell, and otherwise only this often. */
    private static final int LOOK_TICKS = 10;

    final Size size;
    final int gate;
    final SimpleBody body;
    final DistanceField field;

    /** With every door open, the length of the shortest route for any size; infinite if there is none. */
    final double shortest;

    boolean arrived;
    boolean gone;
    double walked;

    private final Streets streets;
    private final Steering steering;
    private int cell = -1;
    private int ticksToLook;
    private double distance;
    private double headingX;
    private double headingY;
    private int ticksToDodge;
    private double inputX;
    private double inputY;
    private double markX;
    private double markY;
    private int ticksNearMark;

    Walker(Streets streets, Size size, int gate, int x, int y, double pace) {
        this.streets = streets;
        this.size = size;
        this.gate = gate;
        body = new SimpleBody(x + 0.5, y + 0.5, size.radius, size.speed * pace);
        body.setResponseTime(RESPONSE_SECONDS);
        steering = streets.steering;
        field = streets.field(gate, size);
        shortest = streets.field(gate, Size.SMALL).distance(x, y);
    }

    void sense() {
        steering.clear(body);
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

    /** Those who merely queue wait far longer than those who meet head on, or a whole queue would pile into a jam. */
    boolean isHeldUp(double patience) {
        double seconds = ticksNearMark * World.DT;
        return seconds > patience && (seconds > QUEUE_PATIENCE * patience || isOpposed());
    }

    boolean isThrough() {
        return streets.near.beside(this, 0).size() == 0 && !isOpposed();
    }

    private boolean isOpposed() {
        Neighbors<Walker> near = look(0);
        for (int i = 0; i < near.size(); i++) {
            Walker other = near.get(i);
            boolean ahead = (other.x() - x()) * headingX + (other.y() - y()) * headingY > 0;
            if (ahead && other.gate != gate && other.headingX * headingX + other.headingY * headingY < 0.3) {
                return true;
            }
        }
        return false;
    }

    boolean leaveIfArrived() {
        gone = arrived;
        return gone;
    }

    void takeHeart() {
        markX = body.x();
        markY = body.y();
        ticksNearMark = 0;
    }

    void walk(double space) {
        if (ticksToDodge > 0) {
            steering.add(inputX, inputY, 1);
            return;
        }
        steering.add(headingX, headingY, 1);
        if (space > 0) {
            Neighbors<Walker> near = look(space);
            if (near.size() == 0) {
                return;
            }
            ticksToDodge = DODGE_TICKS;
            steering.separate(near, space, 2).keepOffNeighbors(near, NEIGHBOR_SECONDS);
        }
    }

    void squeeze(double space) {
        steering.add(headingX, headingY, 0.8);
        if (space > 0) {
            steering.separate(look(space), space, 0.5);
            // Others may turn it aside but not slow it, or two that meet at a gap would hold each other back for ever.
            double slowed = 0.8 - (steering.x() * headingX + steering.y() * headingY);
            steering.add(headingX, headingY, Math.max(0, slowed));
        }
    }

    void makeWay(double space) {
        if (space > 0) {
            steering.separate(look(space), space, 0.5);
        }
    }

    private Neighbors<Walker> look(double space) {
        return streets.near.beside(this, Math.max(space, NOTICE));
    }

    /** Applies the input, as a player's would be, and returns whether the body hit a wall. */
    boolean move() {
        steering.keepOffWalls(streets.walls, WALL_SECONDS);
        inputX = steering.x();
        inputY = steering.y();
        ticksToDodge = Math.max(0, ticksToDodge - 1);
        body.move(inputX, inputY, World.DT);
        walked += Math.sqrt(body.velocityX() * body.velocityX() + body.velocityY() * body.velocityY()) * World.DT;
        return body.collide(streets.walls);
    }

    @Override
    public double x() {
        return body.x();
    }

    @Override
    public double y() {
        return body.y();
    }

    @Override
    public double velocityX() {
        return body.velocityX();
    }

    @Override
    public double velocityY() {
        return body.velocityY();
    }

    @Override
    public double radius() {
        return body.radius();
    }

    @Override
    public double topSpeed() {
        return body.topSpeed();
    }

    void sync(Archive archive) {
        archive.sync(body);
        arrived = archive.sync(arrived);
        gone = archive.sync(gone);
        walked = archive.sync(walked);
        cell = archive.sync(cell);
        ticksToLook = archive.sync(ticksToLook);
        distance = archive.sync(distance);
        headingX = archive.sync(headingX);
        headingY = archive.sync(headingY);
        ticksToDodge = archive.sync(ticksToDodge);
        inputX = archive.sync(inputX);
        inputY = archive.sync(inputY);
        markX = archive.sync(markX);
        markY = archive.sync(markY);
        ticksNearMark = archive.sync(ticksNearMark);
    }
}
