package dev.wits.tactics;

import dev.wits.core.Amount;
import dev.wits.core.Behavior;
import dev.wits.motion.Navigator;
import dev.wits.motion.Point;
import dev.wits.motion.internal.Checks;
import dev.wits.nav.CostOverlay;
import dev.wits.nav.Space;
import dev.wits.nav.mesh.MeshSpace;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A number for each cell of a map, such as danger or scent. Influence goes along walkable ground: round walls, and through
 * open doors but not others. Points and radii are in world units. Values are kept as {@code float}s, and may be negative.
 *
 * <p>The cells are a grid's squares or hexagons. On a mesh they are sample points about one {@link #spacing} apart, on every
 * floor. There a point's height picks its floor, and a point with none is on the lowest.
 *
 * <p>Work follows the box round the cells that have any influence. Many threads may read a map at once; change it between
 * frames, or from a mind with {@link Actor#addInfluence}.
 */
public final class InfluenceMap {
    /** Is told of one cell's value. */
    @FunctionalInterface
    public interface Visitor {
        /** Takes the cell's centre in world units, and its height, which is NaN on a grid. */
        void visit(double x, double y, double height, double value);
    }

    /** How {@link Tactics#update} fades it. */
    double halfLife = Double.POSITIVE_INFINITY;

    final InfluenceCells cells;
    final InfluenceValues values;
    private final @Nullable Tactics level;

    /**
     * Makes a map that is 0 everywhere. One from {@link Tactics#addInfluence} also fades and saves by itself.
     *
     * @throws IllegalArgumentException if the space is not of squares, of hexagons or of a mesh
     */
    public InfluenceMap(Space space) {
        this(space, null);
    }

    InfluenceMap(Space space, @Nullable Tactics level) {
        this.level = level;
        cells = InfluenceCells.of(space);
        values = new InfluenceValues(cells);
    }

    /**
     * Returns a behaviour that runs a child, and makes the routes that it plans shun one of the level's maps. On a mesh it
     * throws, as {@link #asCost} does.
     *
     * @param weight what a value of 1 adds to the cost of a cell, which is usually 1
     */
    public static <A> Behavior<A> avoiding(
            Function<A, Actor> actor,
            Function<A, Navigator> navigator,
            String map,
            Amount weight,
            Behavior<? super A> child) {
        return InfluenceCost.avoiding(actor, navigator, map, weight, child);
    }

    /** Does {@link #avoiding(Function, Function, String, Amount, Behavior)} with a fixed weight. */
    public static <A> Behavior<A> avoiding(
            Function<A, Actor> actor,
            Function<A, Navigator> navigator,
            String map,
            double weight,
            Behavior<? super A> child) {
        return avoiding(actor, navigator, map, Amount.of(weight), child);
    }

    /** Returns the space. */
    public Space space() {
        return cells.space;
    }

    /** Returns how far apart its cells are: the space's scale, or on a large mesh a whole number of scales. */
    public double spacing() {
        return cells.spacing;
    }

    /** Returns the value at a point, which is 0 off the map. */
    public double at(double x, double y) {
        return at(x, y, Double.NaN);
    }

    /** Returns the value at a point, on the floor that is at its height. */
    public double at(Point point) {
        return at(point.x(), point.y(), point.height());
    }

    /** Returns the value at a point, on the floor that is at a height, or the lowest if that is NaN. */
    public double at(double x, double y, double height) {
        return values.of(cells.at(x, y, height));
    }

    /**
     * Returns the value of a square or a hexagon, which is 0 off the grid. Coordinates wrap where the grid does.
     *
     * @throws IllegalStateException on a mesh
     */
    public double atCell(int x, int y) {
        requireGrid();
        return values.of(cells.inGrid(x, y));
    }

    /** Returns the centre of the first cell with the greatest value, with its height on a mesh, or null if none is above 0. */
    public @Nullable Point peak() {
        int cell = values.peak();
        return cell == InfluenceCells.NONE ? null : Point.of(cells.x(cell), cells.y(cell), cells.height(cell));
    }

    /** Visits each cell whose value is not 0, row by row, and lower floors before those over them. */
    public void forEach(Visitor visitor) {
        values.forEach(visitor);
    }

    /**
     * Adds a strength at a point, which falls evenly to 0 over a walk of the radius. From a point in a wall, such as the middle
     * of a building, the walk starts at the nearest open cells. A point off the map adds nothing.
     */
    public InfluenceMap add(double x, double y, double strength, double radius) {
        return add(x, y, Double.NaN, strength, radius);
    }

    /** Does {@link #add(double, double, double, double)} on the floor that is at the point's height. */
    public InfluenceMap add(Point point, double strength, double radius) {
        return add(point.x(), point.y(), point.height(), strength, radius);
    }

    InfluenceMap add(double x, double y, double height, double strength, double radius) {
        if (findSources(x, y, height, strength, radius)) {
            cells.addByWalk(values, strength, radius);
        }
        return this;
    }

    /**
     * Adds the whole strength to each open cell that is in view of a point, as a gun's threat is. A point in a wall looks from
     * the nearest open cells. On a grid that is its field of view. On a mesh it is where one can walk straight. A level's own
     * map follows the level's {@linkplain Tactics#setSightLine sight line} instead, if it has one.
     */
    public InfluenceMap addInSight(double x, double y, double strength, double radius) {
        return addInSight(x, y, Double.NaN, strength, radius);
    }

    /** Does {@link #addInSight(double, double, double, double)} from the floor that is at the point's height. */
    public InfluenceMap addInSight(Point point, double strength, double radius) {
        return addInSight(point.x(), point.y(), point.height(), strength, radius);
    }

    private InfluenceMap addInSight(double x, double y, double height, double strength, double radius) {
        if (findSources(x, y, height, strength, radius)) {
            cells.addInSight(values, strength, radius, level != null && level.sight.isTheGames() ? level.sight : null);
        }
        return this;
    }

    /**
     * Adds to the value of one square or hexagon.
     *
     * @throws IllegalArgumentException if the cell is off the grid
     * @throws IllegalStateException on a mesh
     */
    public InfluenceMap addToCell(int x, int y, double change) {
        requireGrid();
        if (!cells.contains(x, y)) {
            throw new IllegalArgumentException(
                    "Cell " + x + "," + y + " is off the " + cells.columns + " by " + cells.rows + " grid.");
        }
        values.add(cells.first(x, y), x, y, Checks.finite("A change of influence", change));
        return this;
    }

    /** Halves every value for each half-life in so many seconds, which is the same at any frame rate. */
    public InfluenceMap decay(double halfLife, double seconds) {
        double halvings = Checks.notNegative("The time step", seconds) / requireHalfLife(halfLife);
        return halvings == 0 ? this : scale(StrictMath.exp(-0.6931471805599453 * halvings));
    }

    /** Multiplies every value. */
    public InfluenceMap scale(double factor) {
        values.scale(Checks.finite("A factor", factor));
        return this;
    }

    /** Makes every value 0. */
    public InfluenceMap clear() {
        return scale(0);
    }

    /**
     * Lets influence flow one cell onward. Each open cell takes a share of its strongest neighbour's value, if that is more than
     * its own, whatever the signs. Call it at a steady rate, and decay between, to model a scent or a rumour.
     *
     * @param share from 0 to 1, for a step of one {@link #spacing}
     */
    public InfluenceMap spread(double share) {
        if (!(share >= 0 && share <= 1)) {
            throw new IllegalArgumentException("Influence cannot spread by a share of " + share + ". Use from 0 to 1.");
        }
        values.spread(share);
        return this;
    }

    /** Adds another map, times a weight. With -1, it leaves which of two sides is the stronger in each cell. */
    public InfluenceMap add(InfluenceMap other, double weight) {
        Checks.finite("A weight", weight);
        return combine(other, (own, others) -> own + weight * others);
    }

    /**
     * Gives each cell the result of its own value and another map's, as with {@code Math::max}.
     *
     * @throws IllegalArgumentException if the maps are on different grids or meshes
     */
    public InfluenceMap combine(InfluenceMap other, DoubleBinaryOperator rule) {
        if (!cells.matches(other.cells)) {
            throw new IllegalArgumentException(
                    "The two influence maps have different cells. Make both from one space.");
        }
        values.combine(other.values, rule);
        return this;
    }

    /**
     * Returns a live overlay for routes, which adds each value above 0, times a weight of 0 or more, to the cost of its cell.
     *
     * @throws IllegalArgumentException on a mesh, whose routes take no overlay
     */
    public CostOverlay asCost(double weight) {
        return new InfluenceCost().set(this, Checks.notNegative("A weight", weight));
    }

    static double requireHalfLife(double seconds) {
        if (!(seconds > 0)) {
            throw new IllegalArgumentException(
                    "A half-life cannot be " + seconds + ". Use seconds above 0, or infinity.");
        }
        return seconds;
    }

    private void requireGrid() {
        if (cells.space instanceof MeshSpace) {
            throw new IllegalStateException(
                    "A mesh has no columns and rows. Give its influence map points, with at() and add().");
        }
    }

    private boolean findSources(double x, double y, double height, double strength, double radius) {
        Checks.finite("An influence's strength", strength);
        Checks.notNegative("An influence's radius", radius);
        cells.findSources(Checks.finite("An influence's x", x), Checks.finite("An influence's y", y), height);
        return cells.sources.size > 0;
    }
}
