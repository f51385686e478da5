package dev.wits.nav.internal.mesh;

/** One polygon cannot be part of a mesh. A builder passes this on to the game as a {@code PolygonException}. */
public final class BadPolygon extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    public final int polygon;
    public final String fault;

    BadPolygon(int polygon, String fault) {
        super(message(polygon, fault));
        this.polygon = polygon;
        this.fault = fault;
    }

    public static String message(int polygon, String fault) {
        return "Polygon " + polygon + " " + fault + ".";
    }
}
