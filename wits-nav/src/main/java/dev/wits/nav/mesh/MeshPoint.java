package dev.wits.nav.mesh;

import dev.wits.nav.internal.mesh.Geometry;
import dev.wits.nav.internal.mesh.Ground;
import dev.wits.nav.internal.portable.Doubles;

/** A point on a mesh, for a {@link NavMesh}'s queries to fill in. Keep one and reuse it, on one thread at a time. */
public final class MeshPoint {
    private double x = Double.NaN;
    private double y = Double.NaN;
    private double height = Double.NaN;
    private int polygon = NavMesh.NONE;
    private double normalX;
    private double normalY;

    /** Makes one that is nowhere yet: its coordinates are NaN. */
    public MeshPoint() {}

    /** Returns the x, in world units. */
    public double x() {
        return x;
    }

    /** Returns the y in plan view, in world units. */
    public double y() {
        return y;
    }

    /** Returns the height of the ground there. */
    public double height() {
        return height;
    }

    /** Returns the polygon that it is on, or {@link NavMesh#NONE} if the query found no point. */
    public int polygon() {
        return polygon;
    }

    /** Returns the x of a unit vector out of the wall that stopped a ray. After any other query it is 0. */
    public double normalX() {
        return normalX;
    }

    /** Returns the y that goes with {@link #normalX}. */
    public double normalY() {
        return normalY;
    }

    @Override
    public String toString() {
        return polygon == NavMesh.NONE
                ? "nowhere"
                : Doubles.twoDecimals(x) + "," + Doubles.twoDecimals(y) + " at height " + Doubles.twoDecimals(height);
    }

    /** Takes a polygon's point that is nearest to a point, and returns whether there was a polygon. */
    boolean set(Geometry mesh, int on, double nearX, double nearY) {
        boolean found = on != NavMesh.NONE;
        polygon = on;
        x = found ? mesh.nearestX(on, nearX, nearY) : Double.NaN;
        y = found ? mesh.nearestY(on, nearX, nearY) : Double.NaN;
        height = found ? Ground.height(mesh, on, x, y) : Double.NaN;
        setNormal(0, 0);
        return found;
    }

    void setNormal(double outX, double outY) {
        normalX = outX;
        normalY = outY;
    }
}
