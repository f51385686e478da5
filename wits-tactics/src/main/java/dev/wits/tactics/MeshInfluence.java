package dev.wits.tactics;

import dev.wits.motion.internal.Checks;
import dev.wits.nav.Space;
import dev.wits.nav.internal.portable.Doubles;
import dev.wits.nav.mesh.NavMesh;
import java.util.Arrays;

/**
 * How influence goes over a mesh, whose cells are its {@link MeshSamples}. It steps between points of squares that touch, where open
 * floor joins them within those squares.
 */
final class MeshInfluence extends InfluenceCells {
    private static final int NOT_LOOKED_UP = Integer.MIN_VALUE;

    private final MeshSamples samples;
    private final NavMesh mesh;
    private final CellQueue queue = new CellQueue();
    private final IntStack reached = new IntStack();
    private final IntStack around = new IntStack();
    private final float[] ways;

    /** Each point's polygon, while the mesh has {@link #polygonCount} of them. A cut makes more. */
    private final int[] polygons;

    private int polygonCount = -1;

    MeshInfluence(MeshSamples samples) {
        super(samples.mesh.space(), samples.columns, samples.rows, samples.spacing);
        this.samples = samples;
        mesh = samples.mesh;
        polygons = new int[samples.xs.length];
        ways = new float[polygons.length];
        Arrays.fill(ways, Float.POSITIVE_INFINITY);
    }

    @Override
    int first(int column, int row) {
        return samples.firsts[row * columns + column];
    }

    @Override
    int column(int cell) {
        return samples.squares[cell] % columns;
    }

    @Override
    int row(int cell) {
        return samples.squares[cell] / columns;
    }

    @Override
    int wrapX(int column) {
        return column;
    }

    @Override
    int wrapY(int row) {
        return row;
    }

    @Override
    double x(int cell) {
        return samples.xs[cell];
    }

    @Override
    double y(int cell) {
        return samples.ys[cell];
    }

    @Override
    double height(int cell) {
        return samples.heights[cell];
    }

    @Override
    int at(double x, double y, double height) {
        if (!Double.isFinite(x + y)) {
            return NONE;
        }
        Space level = space.atHeight(height);
        if (level.fits(x, y, 0)) {
            return onFloor(x, y, level.groundAt(x, y));
        }
        // A mesh stops a radius short of each wall, and things happen in that strip too.
        long place = level.nearestPlace(x, y, 0);
        return place == Space.NOWHERE || Checks.length(space.placeX(place) - x, space.placeY(place) - y) > space.scale()
                ? NONE
                : onFloor(space.placeX(place), space.placeY(place), space.placeHeight(place));
    }

    /** The point of its own square may be round a corner, behind a door or under a crate. */
    private int onFloor(double x, double y, double height) {
        int cell = nearest(x, y, height, 0, true);
        cell = cell != NONE ? cell : nearest(x, y, height, 1, true);
        return cell != NONE || !space.atHeight(height).canSweep(x, y, x, y, 0) ? cell : nearest(x, y, height, 0, false);
    }

    private int nearest(double x, double y, double height, int reach, boolean inStraightWalk) {
        int column = samples.columnAt(x);
        int middle = samples.rowAt(y);
        int nearest = NONE;
        double least = Double.POSITIVE_INFINITY;
        for (int row = Math.max(0, middle - reach); row <= Math.min(rows - 1, middle + reach); row++) {
            int end = first(Math.min(columns, column + reach + 1), row);
            for (int cell = first(Math.max(0, column - reach), row); cell < end; cell++) {
                double distance = distance(cell, x, y, height);
                if (distance < least
                        && (!inStraightWalk || isStraightWalk(x, y, height, x(cell), y(cell), height(cell)))) {
                    nearest = cell;
                    least = distance;
                }
            }
        }
        return nearest;
    }

    private boolean isStraightWalk(double x, double y, double height, double toX, double toY, double toHeight) {
        Space level = space.atHeight(height);
        return level.canSweep(x, y, toX, toY, 0) && level.sharesFloor(x, y, toX, toY, toHeight);
    }

    @Override
    void findSources(double x, double y, double height) {
        sources.size = 0;
        int cell = at(x, y, height);
        if (cell != NONE && isOpen(cell)) {
            sources.push(cell);
        } else if (samples.covers(x, y)) {
            double level = Double.isNaN(height) ? space.groundAt(x, y) : height;
            // The points on opposite sides of a building are seldom just as far from its middle.
            findNearestOpen(samples.columnAt(x), samples.rowAt(y), x, y, level, 0.75 * spacing);
        }
    }

    private int polygon(int cell) {
        if (polygonCount != mesh.polygonCount()) {
            polygonCount = mesh.polygonCount();
            Arrays.fill(polygons, NOT_LOOKED_UP);
        }
        if (polygons[cell] == NOT_LOOKED_UP) {
            polygons[cell] = mesh.polygonAt(x(cell), y(cell), height(cell));
        }
        return polygons[cell];
    }

    @Override
    boolean isOpen(int cell) {
        return PolygonFlood.isOpen(mesh, polygon(cell));
    }

    /** Whether influence can step from an open cell to one that is {@link #around} it. */
    private boolean canStep(int from, int to) {
        return polygon(from) == polygon(to)
                || (isOpen(to)
                        && samples.floodOver(samples.squares[from], samples.squares[to])
                                .joins(polygon(from), polygon(to), true));
    }

    private double inPlan(int from, int to) {
        return Checks.length(x(to) - x(from), y(to) - y(from));
    }

    /** Lists in {@link #around} the cells that are up to so many squares from one. */
    private void listAround(int cell, int reach) {
        around.size = 0;
        int left = Math.max(0, column(cell) - reach);
        int right = Math.min(columns - 1, column(cell) + reach);
        int bottom = Math.min(rows - 1, row(cell) + reach);
        for (int row = Math.max(0, row(cell) - reach); row <= bottom; row++) {
            for (int other = first(left, row), end = first(right + 1, row); other < end; other++) {
                around.push(other);
            }
        }
    }

    @Override
    void addByWalk(InfluenceValues values, double strength, double radius) {
        for (int i = 0; i < sources.size; i++) {
            reach(sources.items[i], 0);
        }
        while (!queue.isEmpty()) {
            float way = queue.nearestDistance();
            int cell = queue.removeNearest();
            if (way == ways[cell]) {
                listAround(cell, 1);
                for (int i = 0; i < around.size; i++) {
                    int next = around.items[i];
                    float onward = Doubles.toFloat(way + inPlan(cell, next));
                    if (onward < ways[next] && onward < radius && canStep(cell, next)) {
                        reach(next, onward);
                    }
                }
            }
        }
        while (reached.size > 0) {
            int cell = reached.items[--reached.size];
            values.add(cell, column(cell), row(cell), strength * falloff(ways[cell], radius));
            ways[cell] = Float.POSITIVE_INFINITY;
        }
    }

    private void reach(int cell, float way) {
        if (ways[cell] == Float.POSITIVE_INFINITY) {
            reached.push(cell);
        }
        ways[cell] = way;
        queue.add(cell, way);
    }

    @Override
    void look(int from, double radius, Visitor visitor) {
        lookAlong(this::isStraightWalk, from, radius, visitor);
    }

    @Override
    void lookAlong(Tactics.SightLine sight, int from, double radius, Visitor visitor) {
        listAround(from, (int) Math.min(radius / spacing + 1, columns + rows));
        for (int i = 0; i < around.size; i++) {
            int cell = around.items[i];
            if (cell == from
                    || (inPlan(from, cell) <= radius
                            && isOpen(cell)
                            && sight.isClear(x(from), y(from), height(from), x(cell), y(cell), height(cell)))) {
                visitor.visit(cell, column(cell), row(cell));
            }
        }
    }

    @Override
    void spread(InfluenceValues values, float[] before, CellBox box, double share) {
        double fading = StrictMath.log(share) / spacing;
        for (int row = box.top; row <= box.bottom; row++) {
            for (int cell = first(box.left, row), end = first(box.right + 1, row); cell < end; cell++) {
                values.put(cell, column(cell), row, isOpen(cell) ? strongestAround(before, box, cell, fading) : 0);
            }
        }
    }

    private double strongestAround(float[] before, CellBox box, int cell, double fading) {
        double strongest = before[cell];
        listAround(cell, 1);
        for (int i = 0; i < around.size; i++) {
            int other = around.items[i];
            if (Math.abs(before[other]) > Math.abs(strongest) && box.holds(column(other), row(other))) {
                double offer = before[other] * StrictMath.exp(fading * inPlan(cell, other));
                strongest = Math.abs(offer) > Math.abs(strongest) && canStep(cell, other) ? offer : strongest;
            }
        }
        return strongest;
    }

    @Override
    boolean matches(InfluenceCells other) {
        return other instanceof MeshInfluence same && same.samples.matches(samples);
    }

    @Override
    String describe() {
        return size() + " points of a mesh, on " + columns + " by " + rows + " squares";
    }
}
