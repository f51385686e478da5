package dev.wits.nav.mesh;

import dev.wits.nav.internal.mesh.BadPolygon;

/** One polygon cannot be part of a mesh. A reader of files can turn its number into a line. */
public final class PolygonException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final int polygon;
    private final String fault;

    PolygonException(int polygon, String fault) {
        super(BadPolygon.message(polygon, fault));
        this.polygon = polygon;
        this.fault = fault;
    }

    PolygonException(BadPolygon cause) {
        this(cause.polygon, cause.fault);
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
