package dev.wits.nav.internal.meshspace;

import dev.wits.nav.internal.mesh.Geometry;
import dev.wits.nav.internal.portable.Doubles;

/**
 * Packs a point of a mesh into a long: 26 bits each for x and y, on a lattice that reaches well past the mesh, and 11 for a
 * band of heights. A place names no polygon, so it outlasts a cut.
 */
public final class MeshPlaces {
    private static final int PLAN_BITS = 26;
    private static final int BAND_BITS = 11;
    private static final long PLAN_MASK = (1L << PLAN_BITS) - 1;

    /** The band of a point whose height is not known. */
    public static final int NO_BAND = 0;

    /** Counting {@link #NO_BAND}. */
    public final int bandCount;

    private final double pitch;
    private final double originX;
    private final double originY;
    private final double lowest;
    private final double bandHeight;

    public MeshPlaces(Geometry mesh) {
        double extent = Math.max(mesh.maxX - mesh.minX, mesh.maxY - mesh.minY);
        // A power of two keeps the lattice's points exact, and round numbers on it.
        pitch = Math.scalb(2.0, Math.getExponent(Math.max(mesh.grain / 4, 4 * extent / PLAN_MASK)));
        originX = pitch * (Doubles.rint((mesh.minX + mesh.maxX) / 2 / pitch) - (1 << (PLAN_BITS - 1)));
        originY = pitch * (Doubles.rint((mesh.minY + mesh.maxY) / 2 / pitch) - (1 << (PLAN_BITS - 1)));
        lowest = mesh.lowest;
        bandCount = mesh.isFlat() ? 1 : 1 << BAND_BITS;
        bandHeight = (mesh.highest - mesh.lowest) / ((1 << BAND_BITS) - 2);
    }

    public long of(double x, double y) {
        return (step(x - originX) << PLAN_BITS | step(y - originY)) << BAND_BITS;
    }

    public double x(long place) {
        return originX + pitch * (double) (place >>> (PLAN_BITS + BAND_BITS));
    }

    public double y(long place) {
        return originY + pitch * (double) (place >>> BAND_BITS & PLAN_MASK);
    }

    public int band(long place) {
        return (int) place & (bandCount - 1);
    }

    public int bandAt(double height) {
        return Double.isNaN(height) || bandCount == 1
                ? NO_BAND
                : 1 + (int) Math.max(0, Math.min(bandCount - 2, Doubles.rint((height - lowest) / bandHeight)));
    }

    public double height(int band) {
        return band == NO_BAND ? Double.NaN : lowest + (band - 1) * bandHeight;
    }

    private long step(double distance) {
        if (Double.isNaN(distance)) {
            throw new IllegalArgumentException("A position is NaN, so it is nowhere. Check the game's physics.");
        }
        return (long) Math.max(0, Math.min((double) PLAN_MASK, Doubles.rint(distance / pitch)));
    }
}
