package dev.wits.motion.crowd;

import static dev.wits.motion.internal.Checks.length;

import dev.wits.motion.internal.Archive;
import dev.wits.nav.Space;

/** A place in a formation. Units swap places, so it holds nothing about the one that has it. */
final class Place {
    /** Its number in the formation's layout. */
    int number;

    /** From the formation's middle, in world units: forwards, and towards the y axis when facing along x. */
    double ahead;

    double across;

    /** Where it is in this tick, the point of the route that it hangs from, and the way that it faces. */
    double x;

    double y;
    double baseX;
    double baseY;
    double headingX;
    double headingY;

    /** The height of its ground, when its unit last looked. */
    double height = Double.NaN;

    /** Whether walls left room for it, when its unit last looked. */
    boolean roomy;

    /** Hangs it from a route, with the formation's middle so far along. The heading is smoothed over a length. */
    void hang(Polyline route, double middle, double smoothing) {
        int last = route.size() - 1;
        double along = Math.max(0, Math.min(route.total(), middle + ahead));
        route.locate(Math.max(0, along - smoothing), 0, last);
        double backX = route.x;
        double backY = route.y;
        route.locate(along + smoothing, 0, last);
        double length = length(route.x - backX, route.y - backY);
        headingX = length > 0 ? (route.x - backX) / length : 1;
        headingY = length > 0 ? (route.y - backY) / length : 0;
        route.locate(along, 0, last);
        stand(route.x, route.y, middle + ahead - along);
    }

    /** Puts it so far ahead of a point, and to its side, by its heading. */
    void stand(double fromX, double fromY, double forwards) {
        baseX = fromX;
        baseY = fromY;
        x = fromX + headingX * forwards - headingY * across;
        y = fromY + headingY * forwards + headingX * across;
    }

    /** Notes its height, given the space at its base's, and returns whether a disc can walk out to it from there. */
    boolean reach(Space baseFloor, Disc disc) {
        height = baseFloor.groundAhead(baseX, baseY, x, y);
        return disc.canSweep(baseFloor, baseX, baseY, x, y);
    }

    void sync(Archive archive) {
        number = archive.sync(number);
        ahead = archive.sync(ahead);
        across = archive.sync(across);
        roomy = archive.sync(roomy);
        x = archive.sync(x);
        y = archive.sync(y);
        height = archive.syncHeight(height);
    }
}
