package dev.wits.inspector;

/** A rectangle of the world, by its least and greatest x and y. */
record Bounds(double left, double top, double right, double bottom) {
    static final Bounds EMPTY = new Bounds(
            Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY);

    static Bounds about(double x, double y, double width, double height) {
        return new Bounds(x - width / 2, y - height / 2, x + width / 2, y + height / 2);
    }

    /** Of points given as x0, y0, x1, y1 and so on. */
    static Bounds of(double[] points) {
        Bounds bounds = EMPTY;
        for (int i = 0; i < points.length; i += 2) {
            bounds = bounds.including(points[i], points[i + 1]);
        }
        return bounds;
    }

    double width() {
        return right - left;
    }

    double height() {
        return bottom - top;
    }

    double middleX() {
        return (left + right) / 2;
    }

    double middleY() {
        return (top + bottom) / 2;
    }

    Bounds including(double x, double y) {
        return new Bounds(Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y));
    }

    Bounds grown(double margin) {
        return new Bounds(left - margin, top - margin, right + margin, bottom + margin);
    }

    /** The area that the two share. */
    double overlap(Bounds other) {
        return Math.max(0, Math.min(right, other.right) - Math.max(left, other.left))
                * Math.max(0, Math.min(bottom, other.bottom) - Math.max(top, other.top));
    }

    /** Moved as little as brings it inside another. If it is too large, its least corner is inside. */
    Bounds movedInto(Bounds other) {
        double x = Math.max(other.left, Math.min(left, other.right - width()));
        double y = Math.max(other.top, Math.min(top, other.bottom - height()));
        return new Bounds(x, y, x + width(), y + height());
    }
}
