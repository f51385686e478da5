package dev.wits.arcade.pathlab;

import dev.wits.inspector.Canvas;
import dev.wits.inspector.Style;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Route;

/** Draws the lab. */
final class LabPicture {
    static final String FIELD = "Distance field";

    private static final int FLOOR = 0xFF111728;
    private static final int WALL = 0xFFC3CCE2;
    private static final int WALL_CELL = 0xFF4A5677;
    private static final int TOO_TIGHT = 0xFF262D42;
    private static final int SWAMP = 0xFF12866E;
    private static final int SWAMP_CELL = 0xFF2FD6A8;
    private static final int INK = 0xFF0B0E17;
    private static final int WHITE = 0xFFFFFFFF;
    private static final int START = 0xFF4ADE9B;
    private static final int GOAL = 0xFFF5C451;
    private static final int SLOW = 0xFFFF5C6C;
    private static final int FAST = 0xFF5CFFB0;
    private static final double LEGEND_HEIGHT = 1.3;
    private static final int FILL_FRAMES = 90;

    private final PathLab lab;
    private final Solution solution;
    private final GridSpace space;
    private final Grid grid;

    LabPicture(PathLab lab) {
        this.lab = lab;
        solution = lab.solution();
        space = solution.space();
        grid = space.grid();
    }

    void draw(Canvas canvas) {
        canvas.view(-0.2, -0.2, Ground.WIDTH + 0.4, Ground.HEIGHT + 0.4 + LEGEND_HEIGHT, INK);
        canvas.rect(0, 0, Ground.WIDTH, Ground.HEIGHT, Style.fill(FLOOR));
        canvas.cached("swamp", lab.version, c -> swamp(c, 0xFFFFFFFF, 0xC0FFFFFF));
        int frame = (int) (lab.filled() * FILL_FRAMES);
        canvas.overlay(
                FIELD, c -> c.cached("field", lab.version * (FILL_FRAMES + 1) + frame, inner -> field(inner, frame)));
        canvas.cached("map", lab.version, c -> {
            swamp(c, 0x28FFFFFF, 0x18FFFFFF);
            swampCells(c);
            ground(c);
            routes(c);
            legend(c);
        });
        if (solution.route().size() > 1) {
            double[] at = solution.runnerAt(lab.ticks * PathLab.DT);
            canvas.circle(at[0], at[1], lab.setup.radius, Style.fill(0x44FFFFFF).outlined(WHITE, 0.04));
            canvas.circle(at[0], at[1], 0.2, Style.fill(WHITE).outlined(INK, 0.05));
        }
        marker(canvas, lab.setup.start, "S", START);
        marker(canvas, lab.setup.goal, "G", GOAL);
    }

    /** Swamp lies under the field and only faintly over it, which leaves the numbers legible. */
    private void swamp(Canvas canvas, int evenMask, int oddMask) {
        Grid grains = lab.ground.grains;
        canvas.cells(
                0,
                0,
                Ground.GRAIN,
                grains.width(),
                grains.height(),
                (x, y) -> grains.cost(x, y) > 1 ? SWAMP & ((x + y) % 2 == 0 ? evenMask : oddMask) : 0);
    }

    /** A cell costs more if any part of it is swamp, so a large one may cost more where the ground looks clear. */
    private void swampCells(Canvas canvas) {
        double size = space.cellSize();
        canvas.cells(0, 0, size, grid.width(), grid.height(), (x, y) -> isSwamp(x, y) ? SWAMP_CELL & 0x38FFFFFF : 0);
        Style edge = Style.stroke(SWAMP_CELL, 0.07);
        for (int y = 0; y <= grid.height(); y++) {
            for (int x = 0; x <= grid.width(); x++) {
                if (isSwamp(x, y) != isSwamp(x - 1, y)) {
                    canvas.line(x * size, y * size, x * size, (y + 1) * size, edge);
                }
                if (isSwamp(x, y) != isSwamp(x, y - 1)) {
                    canvas.line(x * size, y * size, (x + 1) * size, y * size, edge);
                }
            }
        }
    }

    private boolean isSwamp(int x, int y) {
        return grid.contains(x, y) && !grid.isBlocked(x, y) && grid.cost(x, y) > 1;
    }

    private void field(Canvas canvas, int frame) {
        double furthest = 0;
        for (int cell = 0; cell < grid.width() * grid.height(); cell++) {
            double distance = solution.field().distance(cell % grid.width(), cell / grid.width());
            furthest = Double.isFinite(distance) ? Math.max(furthest, distance) : furthest;
        }
        double front = furthest * ((double) frame / FILL_FRAMES);
        Canvas.CellValues values = (x, y) -> {
            double distance = solution.field().distance(x, y);
            return distance <= front ? distance * space.cellSize() : Double.NaN;
        };
        canvas.heat(0, 0, space.cellSize(), grid.width(), grid.height(), values, 0.5, true);
    }

    private void ground(Canvas canvas) {
        double size = space.cellSize();
        double radius = solution.field().movement().radius();
        canvas.cells(
                0,
                0,
                size,
                grid.width(),
                grid.height(),
                (x, y) -> grid.isBlocked(x, y) ? WALL_CELL : grid.fits(x, y, radius) ? 0 : TOO_TIGHT);
        Grid grains = lab.ground.grains;
        canvas.cells(0, 0, Ground.GRAIN, grains.width(), grains.height(), (x, y) -> grains.isBlocked(x, y) ? WALL : 0);
        Style line = Style.stroke(0x550B0E17, Math.min(0.04, size / 14));
        for (int x = 1; x < grid.width(); x++) {
            canvas.line(x * size, 0, x * size, Ground.HEIGHT, line);
        }
        for (int y = 1; y < grid.height(); y++) {
            canvas.line(0, y * size, Ground.WIDTH, y * size, line);
        }
    }

    private void routes(Canvas canvas) {
        Route route = solution.route();
        double[] points = points(route);
        canvas.polyline(points, Style.stroke(0xAA0B0E17, 0.3));
        if (!lab.setup.momentum) {
            canvas.polyline(points, Style.stroke(WHITE, 0.14));
        } else {
            canvas.polyline(
                    points(solution.shortest()), Style.stroke(WHITE, 0.08).dashed(0.25));
            for (int point = 1; point < route.size(); point++) {
                int color = blend(SLOW, FAST, (solution.pace(point - 1) + solution.pace(point)) / 2);
                int at = 2 * point;
                canvas.line(points[at - 2], points[at - 1], points[at], points[at + 1], Style.stroke(color, 0.18));
            }
        }
        for (int point = 1; lab.setup.smooth && point < route.size() - 1; point++) {
            canvas.circle(
                    points[2 * point],
                    points[2 * point + 1],
                    0.15,
                    Style.fill(INK).outlined(WHITE, 0.07));
        }
    }

    private void legend(Canvas canvas) {
        double x = key(canvas, 0, WALL, "wall");
        x = key(canvas, x, WALL_CELL, "blocked cell");
        x = key(canvas, x, SWAMP, "swamp");
        x = key(canvas, x, SWAMP_CELL, "costs 3");
        x = key(canvas, x, TOO_TIGHT, "too tight");
        if (lab.setup.momentum) {
            x = key(canvas, key(canvas, x, SLOW, "slow"), FAST, "fast");
            key(canvas, x, WHITE, "shortest, dashed");
        }
    }

    private static double key(Canvas canvas, double x, int color, String label) {
        double y = Ground.HEIGHT + LEGEND_HEIGHT * 0.6;
        canvas.roundedRect(x, y - 0.27, 0.54, 0.54, 0.1, Style.fill(color));
        canvas.text(label, x + 0.8, y, 0.5, Style.fill(0xFF93A0BF).leftAligned());
        return x + 1.6 + 0.26 * label.length();
    }

    private void marker(Canvas canvas, double[] place, String letter, int color) {
        double x = space.worldX(space.cellX(place[0]));
        double y = space.worldY(space.cellY(place[1]));
        canvas.circle(x, y, 0.55, Style.fill(color).outlined(INK, 0.08));
        canvas.text(letter, x, y, 0.66, Style.fill(INK).bold());
    }

    private double[] points(Route route) {
        double[] points = new double[2 * route.size()];
        for (int point = 0; point < route.size(); point++) {
            points[2 * point] = space.worldX(route.x(point));
            points[2 * point + 1] = space.worldY(route.y(point));
        }
        return points;
    }

    private static int blend(int from, int to, double share) {
        int color = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            color |= (int) Math.round(((from >>> shift) & 0xFF) * (1 - share) + ((to >>> shift) & 0xFF) * share)
                    << shift;
        }
        return color;
    }
}
