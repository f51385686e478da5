package dev.wits.motion;

import dev.wits.core.portable.Numbers;
import dev.wits.motion.internal.Checks;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Space;
import dev.wits.nav.WallProbe;

/**
 * Plain physics for a game that has none of its own: a disc whose velocity eases towards what its input asks for. Many
 * threads may read a body while none moves it.
 */
public final class SimpleBody implements Body {
    private final double radius;
    private double topSpeed;
    private double responseTime = 0.05;
    private double mass;
    private double x;
    private double y;
    private double height = Double.NaN;
    private double velocityX;
    private double velocityY;
    private final WallContacts contacts = new WallContacts();

    /**
     * Makes a body at rest.
     *
     * @param radius in world units, 0 or more
     * @param topSpeed in world units per second, 0 or more
     */
    public SimpleBody(double x, double y, double radius, double topSpeed) {
        this.radius = Checks.notNegative("A body's radius", radius);
        mass = Math.max(Double.MIN_NORMAL, radius * radius);
        setTopSpeed(topSpeed);
        setPosition(x, y);
    }

    /** Makes a body at rest at a point, on the floor that is at the point's height. */
    public SimpleBody(Point at, double radius, double topSpeed) {
        this(at.x(), at.y(), radius, topSpeed);
        height = at.height();
    }

    /** Puts the body somewhere, keeping its velocity. */
    public void setPosition(double x, double y) {
        Checks.finite("A body's y", y);
        this.x = Checks.finite("A body's x", x);
        this.y = y;
    }

    /** Puts the body on the floor that is at a {@linkplain #height height}, keeping its velocity. */
    public void setPosition(double x, double y, double height) {
        Checks.height("A body's height", height);
        setPosition(x, y);
        this.height = height;
    }

    /** Sets the velocity, in world units per second. */
    public void setVelocity(double x, double y) {
        Checks.finite("A body's y velocity", y);
        velocityX = Checks.finite("A body's x velocity", x);
        velocityY = y;
    }

    /** Sets the speed that a full input asks for, in world units per second. */
    public void setTopSpeed(double topSpeed) {
        this.topSpeed = Checks.notNegative("A body's top speed", topSpeed);
    }

    /** Sets the seconds in which the velocity makes about two thirds of a change: 0.05 unless set, and 0 for at once. */
    public void setResponseTime(double seconds) {
        responseTime = Checks.notNegative("A body's response time", seconds);
    }

    /** Returns the {@linkplain #setResponseTime response time}, in seconds. */
    public double responseTime() {
        return responseTime;
    }

    /**
     * Sets how hard the body is to push, and to make swerve in a crowd. Only ratios matter. Unless set, it is the square of
     * the radius.
     *
     * @param mass above 0; infinity for a body that no other can push
     */
    public void setMass(double mass) {
        this.mass = mass == Double.POSITIVE_INFINITY ? mass : Checks.positive("A body's mass", mass);
    }

    /** Returns the {@linkplain #setMass mass}. */
    public double mass() {
        return mass;
    }

    /**
     * Moves for one time step.
     *
     * @param inputX with {@code inputY}, the velocity wanted as a share of top speed, from a player's stick or a {@link
     *     Steering}; one longer than 1 is shortened
     * @throws IllegalArgumentException if a number is not finite or the time step is negative; the body does not move
     */
    public void move(double inputX, double inputY, double seconds) {
        Checks.notNegative("A time step", seconds);
        double scale = topSpeed / Math.max(1, Checks.finite("An input's length", Checks.length(inputX, inputY)));
        if (seconds > 0) {
            double share = seconds / (responseTime + seconds);
            double nextX = velocityX + (inputX * scale - velocityX) * share;
            double nextY = velocityY + (inputY * scale - velocityY) * share;
            setPosition(x + nextX * seconds, y + nextY * seconds);
            velocityX = nextX;
            velocityY = nextY;
        }
    }

    /**
     * Pushes the body out of the walls that it overlaps, and stops its motion into them. On a map that wraps, it also
     * brings the body back from beyond an edge, and on a mesh it sets the body on the ground. Call it after each move. A move of more than the radius and half a wall's
     * thickness, which on a grid is half a cell, may pass through that wall.
     *
     * @return whether the body had hit a wall
     */
    public boolean collide(Space space) {
        Space floor = space.atHeight(height);
        boolean hit = floor.visitWalls(contacts, radius);
        double ground = floor.groundAt(x, y);
        if (!Double.isNaN(ground)) {
            height = ground;
        }
        long place = floor.placeAt(x, y);
        long wrapped = space.wrapPlace(place);
        x += space.placeX(wrapped) - space.placeX(place);
        y += space.placeY(wrapped) - space.placeY(place);
        return hit;
    }

    /** Does {@link #collide(Space)} on a grid. */
    public boolean collide(GridSpace space) {
        return collide((Space) space);
    }

    @Override
    public double x() {
        return x;
    }

    @Override
    public double y() {
        return y;
    }

    /** Returns the height that was set, or that of the ground at the last {@link #collide(Space)} on a mesh. It is NaN at first. */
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
        return topSpeed;
    }

    @Override
    public String toString() {
        return "body at " + Numbers.fixed(x, 2) + "," + Numbers.fixed(y, 2) + " moving " + Numbers.fixed(velocityX, 2)
                + "," + Numbers.fixed(velocityY, 2);
    }

    /** Pushes the body out of each wall in turn, so that the next is measured from where that leaves it. */
    private final class WallContacts implements WallProbe {
        @Override
        public double centerX() {
            return x;
        }

        @Override
        public double centerY() {
            return y;
        }

        @Override
        public double radius() {
            return radius;
        }

        @Override
        public void wall(double normalX, double normalY, double distance) {
            x += normalX * (radius - distance);
            y += normalY * (radius - distance);
            double inward = Math.min(0, velocityX * normalX + velocityY * normalY);
            velocityX -= normalX * inward;
            velocityY -= normalY * inward;
        }
    }
}
