package dev.wits.motion;

import dev.wits.motion.internal.Checks;
import dev.wits.nav.Space;

/** Distances in a space, in world units: the short way round, on a map that wraps. */
final class Distances {
    private Distances() {}

    static double between(Space space, double fromX, double fromY, double toX, double toY) {
        return Checks.length(space.offsetX(fromX, toX), space.offsetY(fromY, toY));
    }

    static double toPlace(Space space, double x, double y, long place) {
        return between(space, x, y, space.placeX(place), space.placeY(place));
    }
}
