package dev.wits.tactics;

import dev.wits.motion.internal.Checks;
import dev.wits.nav.mesh.NavMesh;
import java.util.Arrays;

/** A polygon of a mesh, or a part of one, which may be empty. Its axes are 0 for x, 1 for y and 2 for height. */
final class ConvexPatch {
    private final double[] corners;

    private ConvexPatch(double[] corners) {
        this.corners = corners;
    }

    static ConvexPatch of(NavMesh mesh, int polygon) {
        double[] corners = new double[3 * mesh.cornerCount(polygon)];
        for (int corner = 0; 3 * corner < corners.length; corner++) {
            corners[3 * corner] = mesh.x(polygon, corner);
            corners[3 * corner + 1] = mesh.y(polygon, corner);
            corners[3 * corner + 2] = mesh.height(polygon, corner);
        }
        return new ConvexPatch(corners);
    }

    double least(int axis) {
        double least = Double.POSITIVE_INFINITY;
        for (int at = axis; at < corners.length; at += 3) {
            least = Math.min(least, corners[at]);
        }
        return least;
    }

    double most(int axis) {
        double most = Double.NEGATIVE_INFINITY;
        for (int at = axis; at < corners.length; at += 3) {
            most = Math.max(most, corners[at]);
        }
        return most;
    }

    /** The mean of its corners, which is inside it. */
    double middle(int axis) {
        double sum = 0;
        for (int at = axis; at < corners.length; at += 3) {
            sum += corners[at];
        }
        return 3 * sum / corners.length;
    }

    double area() {
        double sum = 0;
        for (int at = 3; at < corners.length - 3; at += 3) {
            sum += side(at, corners[0], corners[1]);
        }
        return sum / 2;
    }

    /** Whether a point is inside, and more than a margin from every edge. */
    boolean holds(double x, double y, double margin) {
        for (int at = 0; at < corners.length; at += 3) {
            int next = (at + 3) % corners.length;
            double length = Checks.length(corners[next] - corners[at], corners[next + 1] - corners[at + 1]);
            if (side(at, x, y) < margin * length) {
                return false;
            }
        }
        return true;
    }

    /** The part that lies between two values of an axis. */
    ConvexPatch between(int axis, double from, double to) {
        return beyond(axis, from, 1).beyond(axis, to, -1);
    }

    private ConvexPatch beyond(int axis, double limit, int sign) {
        double[] kept = new double[2 * corners.length];
        int size = 0;
        for (int at = 0; at < corners.length; at += 3) {
            int next = (at + 3) % corners.length;
            double here = sign * (corners[at + axis] - limit);
            double there = sign * (corners[next + axis] - limit);
            for (int i = 0; here >= 0 && i < 3; i++) {
                kept[size++] = corners[at + i];
            }
            for (int i = 0; here * there < 0 && i < 3; i++) {
                kept[size++] = corners[at + i] + (corners[next + i] - corners[at + i]) * here / (here - there);
            }
        }
        return new ConvexPatch(Arrays.copyOf(kept, size));
    }

    /** Above 0 for a point on the inner side of the edge from a corner. */
    private double side(int at, double x, double y) {
        int next = (at + 3) % corners.length;
        return (corners[next] - corners[at]) * (y - corners[at + 1])
                - (corners[next + 1] - corners[at + 1]) * (x - corners[at]);
    }
}
