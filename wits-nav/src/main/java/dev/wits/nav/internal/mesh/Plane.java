package dev.wits.nav.internal.mesh;

/** Arithmetic in plan view. */
public final class Plane {
    private Plane() {}

    /** Above 0 if the second vector points to the left of the first, with y up. */
    public static double cross(double firstX, double firstY, double secondX, double secondY) {
        return firstX * secondY - firstY * secondX;
    }

    public static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }

    /** How far along a segment, which starts at the origin, it comes nearest to a point: from 0 to 1. */
    public static double share(double spanX, double spanY, double x, double y) {
        double along = x * spanX + y * spanY;
        double squared = spanX * spanX + spanY * spanY;
        return along <= 0 ? 0 : along >= squared ? 1 : along / squared;
    }

    /** Gives each end exactly. */
    public static double between(double from, double to, double share) {
        return share == 1 ? to : from + (to - from) * share;
    }
}
