package dev.wits.bake;

import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.algorithm.ConvexHull;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateArrays;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;

/**
 * Takes a margin off a floor. JTS's own buffer puts its corners on the circle, so that its sides cut inside it. Here each wall
 * gets a convex pad whose sides touch the circle from outside, and the pads are taken from the floor.
 */
final class Inset {
    private final double radius;
    private final double step;
    private final List<Geometry> pads = new ArrayList<>();

    private Inset(double radius, int cornerSteps) {
        this.radius = radius;
        step = Math.PI / 2 / cornerSteps;
    }

    static Geometry of(Geometry floor, double radius, int cornerSteps) {
        Envelope box = floor.getEnvelopeInternal();
        double farthest = Math.max(Math.max(-box.getMinX(), box.getMaxX()), Math.max(-box.getMinY(), box.getMaxY()));
        double rounding = Math.max(1e-10 * radius, 16 * Math.ulp(farthest));
        Inset inset = new Inset(radius + 4 * rounding, cornerSteps);
        for (Polygon polygon : Regions.polygons(Regions.tidy(floor, rounding).norm())) {
            inset.pad(polygon.getExteriorRing().getCoordinates());
            for (int hole = 0; hole < polygon.getNumInteriorRing(); hole++) {
                inset.pad(polygon.getInteriorRingN(hole).getCoordinates());
            }
        }
        List<Polygon> left = Regions.polygons(Regions.minus(floor, Regions.union(inset.pads)));
        left.removeIf(sliver -> sliver.getArea() < 1e-6 * radius * sliver.getLength());
        return Regions.tidy(Regions.gather(left), rounding);
    }

    /** Pads a ring that has the floor on its right. */
    private void pad(Coordinate[] given) {
        Coordinate[] ring = CoordinateArrays.removeRepeatedPoints(given);
        int count = ring.length - 1;
        for (int i = 0; i < count; i++) {
            Coordinate from = ring[i];
            Coordinate to = ring[i + 1];
            double heading = heading(from, to);
            List<Coordinate> points = new ArrayList<>();
            addEnd(points, from, heading(ring[(i + count - 1) % count], from), heading, heading);
            addEnd(points, to, heading, heading(to, ring[(i + 2) % count]), heading);
            // The pads overlap in the wall and at their ends, so that rounding leaves no crack between them.
            points.add(beside(from, heading + 0.75 * Math.PI, radius / 2));
            points.add(beside(to, heading + 0.25 * Math.PI, radius / 2));
            pads.add(new ConvexHull(points.toArray(Coordinate[]::new), Regions.FACTORY).getConvexHull());
        }
    }

    /** Adds the fan round a corner that juts into the floor, or else the end of the wall's own offset. */
    private void addEnd(List<Coordinate> points, Coordinate corner, double in, double out, double heading) {
        double turn = Math.IEEEremainder(out - in, 2 * Math.PI);
        if (turn <= 0) {
            points.add(beside(corner, heading - Math.PI / 2, radius));
            return;
        }
        int bends = (int) Math.max(1, Math.ceil(turn / step - 1e-6));
        double each = turn / bends;
        for (int i = 0; i < bends; i++) {
            points.add(beside(corner, in - Math.PI / 2 + (i + 0.5) * each, radius / StrictMath.cos(each / 2)));
        }
    }

    private static double heading(Coordinate from, Coordinate to) {
        return StrictMath.atan2(to.y - from.y, to.x - from.x);
    }

    private static Coordinate beside(Coordinate point, double angle, double distance) {
        return new Coordinate(point.x + distance * StrictMath.cos(angle), point.y + distance * StrictMath.sin(angle));
    }
}
