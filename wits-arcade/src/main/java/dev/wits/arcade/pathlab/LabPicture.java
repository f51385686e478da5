package dev.wits.arcade.pathlab;

import dev.wits.arcade.pathlab.Setup.Kind;
import dev.wits.inspector.Canvas;
import dev.wits.inspector.MotionPainter;
import dev.wits.inspector.Style;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.hex.HexSpace;
import java.util.List;

/** Draws the lab. */
final class LabPicture {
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
    private static final int RIVAL = 0xFF6CC4FF;
    private static final double LEGEND_HEIGHT = 1.3;

    private final PathLab lab;
    private final Solution solution;
    private final Answers answers;
    private final Course course;
    private final boolean onSquares;
    private final GridSpace space;
    private final Grid grid;

    LabPicture(PathLab lab) {
        this.lab = lab;
        solution = lab.solution();
        answers = lab.answers();
        course = answers.course();
        onSquares = lab.setup.kind == Kind.SQUARES;
        space = solution.space();
        grid = space.grid();
    }

    void draw(Canvas canvas) {
        canvas.view(-0.2, -0.2, Ground.WIDTH + 0.4, Ground.HEIGHT + 0.4 + LEGEND_HEIGHT, INK);
        canvas.rect(0, 0, Ground.WIDTH, Ground.HEIGHT, Style.fill(FLOOR));
        canvas.cached("swamp", lab.version, c -> swamp(c, 0xFFFFFFFF, 0xC0FFFFFF));
        Overlays overlays = new Overlays(lab);
        overlays.shade(canvas);
        if (answers instanceof HexSolution hexagons) {
            canvas.cached("margins", lab.version, c -> tightHexagons(c, hexagons.space));
            MotionPainter.space(canvas, hexagons.space);
            overlays.number(canvas, hexagons);
        } else if (answers instanceof MeshSolution polygons) {
            canvas.cached("margins", lab.version, this::margins);
            if (polygons.mesh != null) {
                MotionPainter.space(canvas, polygons.mesh.space());
            }
        }
        canvas.cached("map", lab.version, c -> {
            swamp(c, 0x28FFFFFF, 0x18FFFFFF);
            if (onSquares) {
                swampCells(c);
                squares(c);
            }
            walls(c);
            routes(c);
            legend(c);
        });
        if (course.stops().size() > 1) {
            double[] at = course.runnerAt(lab.ticks * PathLab.DT);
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

    private void tightHexagons(Canvas canvas, HexSpace cells) {
        Style style = Style.fill(TOO_TIGHT);
        for (int y = 0; y < cells.grid().height(); y++) {
            for (int x = 0; x < cells.grid().width(); x++) {
                if (!cells.grid().isBlocked(x, y)
                        && !cells.fits(cells.worldX(x, y), cells.worldY(x, y), lab.setup.radius)) {
                    canvas.polygon(cells.hexagon(x, y).corners(), style);
                }
            }
        }
    }

    /** What a mesh leaves out: the blocked squares, and the radius round them and along the edge. */
    private void margins(Canvas canvas) {
        double size = space.cellSize();
        double radius = lab.setup.radius;
        Style style = Style.fill(TOO_TIGHT);
        for (int y = -1; radius > 0 && y <= grid.height(); y++) {
            int from = -1;
            for (int x = -1; x <= grid.width() + 1; x++) {
                if (x > grid.width() || !grid.isBlocked(x, y)) {
                    double left = Math.max(0, from * size - radius);
                    double top = Math.max(0, y * size - radius);
                    double right = Math.min(Ground.WIDTH, x * size + radius);
                    double bottom = Math.min(Ground.HEIGHT, (y + 1) * size + radius);
                    if (x > from) {
                        canvas.rect(left, top, right - left, bottom - top, style);
                    }
                    from = x + 1;
                }
            }
        }
        canvas.cells(0, 0, size, grid.width(), grid.height(), (x, y) -> grid.isBlocked(x, y) ? WALL_CELL : 0);
    }

    /** Over hexagons they are faint, or their square grains would hide the cells' shape. */
    private void walls(Canvas canvas) {
        int color = lab.setup.kind == Kind.HEXAGONS ? WALL & 0x48FFFFFF : WALL;
        Grid grains = lab.ground.grains;
        canvas.cells(0, 0, Ground.GRAIN, grains.width(), grains.height(), (x, y) -> grains.isBlocked(x, y) ? color : 0);
    }

    private void squares(Canvas canvas) {
        double size = space.cellSize();
        double radius = solution.field().movement().radius();
        canvas.cells(
                0,
                0,
                size,
                grid.width(),
                grid.height(),
                (x, y) -> grid.isBlocked(x, y) ? WALL_CELL : grid.fits(x, y, radius) ? 0 : TOO_TIGHT);
        Style line = Style.stroke(0x550B0E17, Math.min(0.04, size / 14));
        for (int x = 1; x < grid.width(); x++) {
            canvas.line(x * size, 0, x * size, Ground.HEIGHT, line);
        }
        for (int y = 1; y < grid.height(); y++) {
            canvas.line(0, y * size, Ground.WIDTH, y * size, line);
        }
    }

    private void routes(Canvas canvas) {
        List<Course.Stop> stops = course.stops();
        canvas.polyline(course.points(), Style.stroke(0xAA0B0E17, 0.3));
        if (onSquares && lab.setup.momentum) {
            canvas.polyline(
                    solution.course(solution.shortest()).points(),
                    Style.stroke(WHITE, 0.08).dashed(0.25));
            for (int point = 1; point < stops.size(); point++) {
                Course.Stop from = stops.get(point - 1);
                Course.Stop to = stops.get(point);
                int color = blend(SLOW, FAST, (from.pace() + to.pace()) / 2);
                canvas.line(from.x(), from.y(), to.x(), to.y(), Style.stroke(color, 0.18));
            }
        } else {
            canvas.polyline(course.points(), Style.stroke(WHITE, 0.14));
        }
        if (!onSquares) {
            canvas.polyline(solution.course().points(), Style.stroke(RIVAL, 0.1).dashed(0.25));
        }
        boolean marksBends = lab.setup.isSmooth() || lab.setup.kind == Kind.MESH;
        for (int point = 1; marksBends && point < stops.size() - 1; point++) {
            canvas.circle(
                    stops.get(point).x(),
                    stops.get(point).y(),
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
        if (!onSquares) {
            key(canvas, x, RIVAL, lab.setup.isSmooth() ? "smooth route on squares" : "route on squares");
        } else if (lab.setup.momentum) {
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
        double[] at = lab.marker(place);
        canvas.circle(at[0], at[1], 0.55, Style.fill(color).outlined(INK, 0.08));
        canvas.text(letter, at[0], at[1], 0.66, Style.fill(INK).bold());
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
