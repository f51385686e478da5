package dev.wits.inspector;

import dev.wits.nav.GridSpace;
import dev.wits.nav.Space;
import dev.wits.nav.hex.HexSpace;
import dev.wits.tactics.InfluenceMap;
import java.util.ArrayList;
import java.util.List;

/** Draws an influence map: red above 0 and blue below, with the strongest value the deepest. */
final class InfluencePicture {
    private record Dot(double x, double y, double radius, int color) {}

    private final InfluenceMap map;
    private double strongest = 1;

    InfluencePicture(InfluenceMap map) {
        this.map = map;
        map.forEach((x, y, height, value) -> strongest = Math.max(strongest, Math.abs(value)));
    }

    void draw(Canvas canvas) {
        if (map.space() instanceof GridSpace squares) {
            CellPicture.fill(canvas, squares, (x, y) -> color(map.atCell(x, y)));
        } else if (map.space() instanceof HexSpace hexagons) {
            CellPicture.fill(canvas, hexagons, (x, y) -> color(map.atCell(x, y)));
        } else {
            samples(canvas, map.space());
        }
    }

    /** A point over another floor is drawn smaller, so that both show. */
    private void samples(Canvas canvas, Space space) {
        List<Dot> dots = new ArrayList<>();
        map.forEach((x, y, height, value) -> {
            boolean over = height > space.floorAbove(x, y, Double.NEGATIVE_INFINITY) + space.scale() / 2;
            if (color(value) != 0) {
                dots.add(new Dot(x, y, (over ? 0.28 : 0.5) * map.spacing(), color(value)));
            }
        });
        if (!dots.isEmpty()) {
            canvas.dots(
                    dots.size(),
                    i -> dots.get(i).x,
                    i -> dots.get(i).y,
                    i -> dots.get(i).radius,
                    i -> dots.get(i).color);
        }
    }

    private int color(double value) {
        int alpha = 8 * (int) Math.ceil(20 * Math.abs(value) / strongest - 0.2);
        return alpha == 0 ? 0 : alpha << 24 | ((value < 0 ? Inks.BLUE : Inks.RED) & 0xFFFFFF);
    }
}
