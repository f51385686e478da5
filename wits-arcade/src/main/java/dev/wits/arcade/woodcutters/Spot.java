package dev.wits.arcade.woodcutters;

import dev.wits.motion.Body;

/** A point on the map, in cells. */
record Spot(double x, double y) {
    static double distance(Body body, double x, double y) {
        double east = x - body.x();
        double south = y - body.y();
        return Math.sqrt(east * east + south * south);
    }

    double distanceFrom(Body body) {
        return distance(body, x, y);
    }
}
