package dev.wits.motion;

import static dev.wits.motion.internal.Checks.length;

import dev.wits.motion.Yard.Point;
import dev.wits.nav.WallProbe;
import java.util.ArrayList;
import java.util.List;

/** Something solid in a {@link Yard}. */
interface Obstacle {
    /** 0 or less if the leg meets it. */
    double distanceToLeg(double fromX, double fromY, double toX, double toY);

    /** Tells a probe of the nearest point, and returns true, if that is within a range. */
    boolean tell(WallProbe probe, double range);

    /** The corners of a polygon that stays a distance from it all round. */
    List<Point> turningPoints(double distance);

    /** The share of the way along a leg at which it is nearest to a point. */
    private static double nearestShare(double x, double y, double fromX, double fromY, double toX, double toY) {
        double squared = (toX - fromX) * (toX - fromX) + (toY - fromY) * (toY - fromY);
        double along = (x - fromX) * (toX - fromX) + (y - fromY) * (toY - fromY);
        return squared == 0 ? 0 : Math.max(0, Math.min(1, along / squared));
    }

    private static double pointToLeg(double x, double y, double fromX, double fromY, double toX, double toY) {
        double share = nearestShare(x, y, fromX, fromY, toX, toY);
        return length(fromX + share * (toX - fromX) - x, fromY + share * (toY - fromY) - y);
    }

    record Pillar(double x, double y, double radius) implements Obstacle {
        @Override
        public double distanceToLeg(double fromX, double fromY, double toX, double toY) {
            return pointToLeg(x, y, fromX, fromY, toX, toY) - radius;
        }

        @Override
        public boolean tell(WallProbe probe, double range) {
            double awayX = probe.centerX() - x;
            double awayY = probe.centerY() - y;
            double away = Math.max(1e-9, Math.sqrt(awayX * awayX + awayY * awayY));
            boolean near = away - radius < range;
            if (near) {
                probe.wall(awayX / away, awayY / away, away - radius);
            }
            return near;
        }

        @Override
        public List<Point> turningPoints(double distance) {
            return new Block(x, y, radius / StrictMath.cos(Math.PI / 8), 8, 0).turningPoints(distance);
        }
    }

    /** A regular polygon, turned by any angle. Side n runs from corner n to the next. */
    final class Block implements Obstacle {
        private final int sides;
        private final double[] xs;
        private final double[] ys;
        private final double[] normalXs;
        private final double[] normalYs;

        Block(double x, double y, double size, int sides, double turn) {
            this.sides = sides;
            xs = new double[sides + 1];
            ys = new double[sides + 1];
            normalXs = new double[sides + 1];
            normalYs = new double[sides + 1];
            for (int i = 0; i <= sides; i++) {
                double angle = turn + 2 * Math.PI * (i % sides) / sides;
                xs[i] = x + size * StrictMath.cos(angle);
                ys[i] = y + size * StrictMath.sin(angle);
                normalXs[i] = StrictMath.cos(angle + Math.PI / sides);
                normalYs[i] = StrictMath.sin(angle + Math.PI / sides);
            }
        }

        @Override
        public double distanceToLeg(double fromX, double fromY, double toX, double toY) {
            double enters = 0;
            double leaves = 1;
            double least = Double.POSITIVE_INFINITY;
            for (int i = 0; i < sides; i++) {
                double from = height(i, fromX, fromY);
                double to = height(i, toX, toY);
                if (from > 0) {
                    enters = Math.max(enters, to > 0 ? 2 : from / (from - to));
                } else if (to > 0) {
                    leaves = Math.min(leaves, from / (from - to));
                }
                least = Math.min(least, pointToLeg(xs[i], ys[i], fromX, fromY, toX, toY));
                least = Math.min(least, Math.min(distanceToSide(i, fromX, fromY), distanceToSide(i, toX, toY)));
            }
            return enters <= leaves ? 0 : least;
        }

        @Override
        public boolean tell(WallProbe probe, double range) {
            double x = probe.centerX();
            double y = probe.centerY();
            int side = 0;
            for (int i = 1; i < sides; i++) {
                side = height(i, x, y) > height(side, x, y) ? i : side;
            }
            double share = nearestShare(x, y, xs[side], ys[side], xs[side + 1], ys[side + 1]);
            boolean offCorner = height(side, x, y) > 0 && (share == 0 || share == 1);
            double distance = offCorner ? distanceToSide(side, x, y) : height(side, x, y);
            if (distance < range && offCorner) {
                int corner = share == 0 ? side : side + 1;
                int before = (corner + sides - 1) % sides;
                probe.corner(
                        (x - xs[corner]) / distance,
                        (y - ys[corner]) / distance,
                        distance,
                        normalXs[corner],
                        normalYs[corner],
                        normalXs[before],
                        normalYs[before]);
            } else if (distance < range) {
                probe.wall(normalXs[side], normalYs[side], distance);
            }
            return distance < range;
        }

        @Override
        public List<Point> turningPoints(double distance) {
            List<Point> points = new ArrayList<>();
            for (int i = 0; i < sides; i++) {
                double out = distance / (1 + StrictMath.cos(2 * Math.PI / sides));
                points.add(new Point(
                        xs[i + 1] + out * (normalXs[i] + normalXs[i + 1]),
                        ys[i + 1] + out * (normalYs[i] + normalYs[i + 1])));
            }
            return points;
        }

        /** How far a point is outside the line of a side. */
        private double height(int side, double x, double y) {
            return (x - xs[side]) * normalXs[side] + (y - ys[side]) * normalYs[side];
        }

        private double distanceToSide(int side, double x, double y) {
            return pointToLeg(x, y, xs[side], ys[side], xs[side + 1], ys[side + 1]);
        }
    }
}
