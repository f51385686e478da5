package dev.wits.motion.crowd;

import static dev.wits.motion.internal.Checks.length;

import dev.wits.motion.SimpleBody;
import dev.wits.nav.Space;

/** Puts a body that walls have closed over, too deep to be pushed out, at the nearest point where it fits. */
final class Rescue {
    /** Points are tried this far apart, in scales, and for so many steps each way. */
    private static final double STEP = 0.5;

    private static final int MOST_STEPS = 64;

    /** A body is wedged if walls leave less room than this share of its radius. */
    private static final double SQUEEZE = 0.85;

    private final Space space;
    private final Disc disc;
    private final Footing footing;

    // The last search that found nothing. It only spares another, and is not saved.
    private long failedAt;
    private double failedX = Double.NaN;
    private double failedY;
    private double failedHeight;

    Rescue(Space space, Disc disc, Footing footing) {
        this.space = space;
        this.disc = disc;
        this.footing = footing;
    }

    /** Call it on a body that has just hit a wall. One that cannot move may be the building itself, and stays. */
    void free(SimpleBody body) {
        Space floor = space.atHeight(body.height());
        if (body.topSpeed() == 0 || !isWalledIn(floor, body) || hasFailed(body) || putOut(floor, body)) {
            return;
        }
        failedAt = space.version();
        failedX = body.x();
        failedY = body.y();
        failedHeight = body.height();
    }

    private boolean hasFailed(SimpleBody body) {
        return failedX == body.x()
                && failedY == body.y()
                && Double.compare(failedHeight, body.height()) == 0
                && failedAt == space.version();
    }

    private boolean isWalledIn(Space floor, SimpleBody body) {
        if (floor.fits(body.x(), body.y(), body.radius())) {
            return false;
        }
        long place = floor.nearestPlace(body.x(), body.y(), body.radius());
        if (!floor.fits(body.x(), body.y(), 0)) {
            // Rounding may leave a body a hair outside the edge of a mesh.
            return place == Space.NOWHERE
                    || body.distanceTo(space.placeX(place), space.placeY(place)) > 0.1 * space.scale();
        }
        if (place != Space.NOWHERE) {
            return false;
        }
        footing.find(floor, disc, body.x(), body.y(), body.radius());
        return !footing.hasRoom(floor, SQUEEZE * body.radius());
    }

    /** Tries the sides of ever wider squares, until none could hold a nearer point. */
    private boolean putOut(Space floor, SimpleBody body) {
        double step = STEP * space.scale();
        double least = Double.POSITIVE_INFINITY;
        double bestX = 0;
        double bestY = 0;
        for (int ring = 1; ring <= MOST_STEPS && ring * step < least; ring++) {
            for (int row = -ring; row <= ring; row++) {
                for (int column = -ring; column <= ring; column += Math.abs(row) == ring ? 1 : 2 * ring) {
                    double x = body.x() + column * step;
                    double y = body.y() + row * step;
                    double distance = length(column * step, row * step);
                    if (distance < least && hasRoom(floor, body, x, y, distance)) {
                        least = distance;
                        bestX = x;
                        bestY = y;
                    }
                }
            }
        }
        if (least == Double.POSITIVE_INFINITY) {
            return false;
        }
        body.setPosition(bestX, bestY);
        body.setVelocity(0, 0);
        body.collide(space);
        return true;
    }

    /** Ground that is further above or below than a slope would lead is another floor. */
    private boolean hasRoom(Space floor, SimpleBody body, double x, double y, double distance) {
        return floor.fits(x, y, body.radius())
                && disc.canSweep(floor, x, y, x, y)
                && !(Math.abs(floor.groundAt(x, y) - body.height()) > distance);
    }
}
