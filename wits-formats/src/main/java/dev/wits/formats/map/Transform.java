package dev.wits.formats.map;

import dev.wits.nav.GridSpace;

/** An affine map of the plane: (x, y) goes to (xx·x + xy·y + dx, yx·x + yy·y + dy). It keeps Tiled maps free of AWT. */
record Transform(double xx, double xy, double dx, double yx, double yy, double dy) {
    static final Transform IDENTITY = of(1, 1, 0, 0);
    static final Transform SWAP_AXES = new Transform(0, 1, 0, 1, 0, 0);

    /** Scales about the origin, then moves. */
    static Transform of(double scaleX, double scaleY, double moveX, double moveY) {
        return new Transform(scaleX, 0, moveX, 0, scaleY, moveY);
    }

    /** From cells to a space's world units. */
    static Transform ofCells(GridSpace space) {
        double down = Math.copySign(space.cellSize(), space.worldY(1) - space.worldY(0));
        return of(space.cellSize(), down, space.worldX(-0.5), space.worldY(-0.5));
    }

    /** Turns clockwise about the origin, with y down, then moves. */
    static Transform turn(double degrees, double moveX, double moveY) {
        double sin = StrictMath.sin(Math.toRadians(degrees));
        double cos = StrictMath.cos(Math.toRadians(degrees));
        return new Transform(cos, -sin, moveX, sin, cos, moveY);
    }

    Transform then(Transform next) {
        return new Transform(
                next.xx * xx + next.xy * yx,
                next.xx * xy + next.xy * yy,
                next.x(dx, dy),
                next.yx * xx + next.yy * yx,
                next.yx * xy + next.yy * yy,
                next.y(dx, dy));
    }

    Transform inverse() {
        double scale = xx * yy - xy * yx;
        return of(1, 1, -dx, -dy).then(new Transform(yy / scale, -xy / scale, 0, -yx / scale, xx / scale, 0));
    }

    double x(double x, double y) {
        return xx * x + xy * y + dx;
    }

    double y(double x, double y) {
        return yx * x + yy * y + dy;
    }
}
