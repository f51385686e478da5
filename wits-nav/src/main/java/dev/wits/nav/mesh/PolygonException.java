package dev.wits.nav.mesh;

/** One polygon cannot be part of a mesh. A reader of files can turn its number into a line. */
public final class PolygonException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final int polygon;
    private final String fault;

    /** Makes one whose message is "Polygon", the number, the fault and a full stop. */
    public PolygonException(int polygon, String fault) {
        super("Polygon " + polygon + " " + fault + ".");
        this.polygon = polygon;
        this.fault = fault;
    }

    /** Returns the polygon's number, counted from 0 in order of adding. */
    public int polygon() {
        return polygon;
    }

    /** Returns the message without its subject and its last stop, such as "is concave at 1.0,2.0. Split it...". */
    public String fault() {
        return fault;
    }
}
