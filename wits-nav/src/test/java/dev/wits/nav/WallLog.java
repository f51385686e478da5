package dev.wits.nav;

import java.util.ArrayList;
import java.util.List;

/** A probe that stays put, and lists each wall's normal and distance. */
record WallLog(double centerX, double centerY, List<List<Double>> walls) implements WallProbe {
    WallLog(double x, double y) {
        this(x, y, new ArrayList<>());
    }

    @Override
    public void wall(double normalX, double normalY, double distance) {
        walls.add(List.of(normalX + 0, normalY + 0, distance));
    }
}
