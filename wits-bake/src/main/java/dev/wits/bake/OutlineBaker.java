package dev.wits.bake;

import dev.wits.nav.GridSpace;
import dev.wits.nav.Shape;
import dev.wits.nav.mesh.MeshBuilder;
import dev.wits.nav.mesh.NavMesh;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;

/**
 * Bakes a level mesh from 2D floors and obstacles, which may overlap and come in any order. No point of the mesh is nearer
 * than the radius to an obstacle or to the floor's edge. For one thread.
 */
public final class OutlineBaker {
    private static final int MOST_CORNER_STEPS = 32;

    /** Where nothing else gives a scale, the level is taken to be this many bodies across. */
    private static final double BODIES_ACROSS = 64;

    /** How thick a line is, as a share of the scale. */
    private static final double HAIR = 1e-3;

    private final List<Shape> floors = new ArrayList<>();
    private final List<Shape> obstacles = new ArrayList<>();

    /** The floors of grids, by their cost. */
    private final Map<Double, List<Geometry>> cells = new TreeMap<>();

    private double cellSize;
    private double radius;
    private int cornerSteps = 4;

    /** Makes a baker with no floor, and a radius of 0. */
    public OutlineBaker() {}

    /** Adds a piece of floor. */
    public OutlineBaker floor(Shape shape) {
        floors.add(shape);
        return this;
    }

    /**
     * Adds a grid's open cells as floor, as they are now, with their costs. Its doors and links are left out.
     *
     * @throws IllegalArgumentException if the grid wraps, or has no open cell
     */
    public OutlineBaker floor(GridSpace space) {
        Regions.byCost(NavMesh.of(space, 0))
                .forEach((cost, region) ->
                        cells.computeIfAbsent(cost, absent -> new ArrayList<>()).add(region));
        cellSize = space.cellSize();
        return this;
    }

    /** Takes a shape out of the floor. One with no area is a thin wall or a post. */
    public OutlineBaker obstacle(Shape shape) {
        obstacles.add(shape);
        return this;
    }

    /** Sets the bodies' radius, from 0, in the shapes' units. A gap of exactly two radii closes. */
    public OutlineBaker radius(double radius) {
        this.radius = Sizes.require("radius", radius, 0);
        return this;
    }

    /**
     * Sets how many bends take the mesh's edge round a wall's right angle: 1 leaves it square, 2 bevels it, and more round
     * it. With the default of 4, the edge strays at most 2% beyond the radius. Each bend adds about one polygon.
     *
     * @param steps from 1 to 32
     */
    public OutlineBaker cornerSteps(int steps) {
        if (steps < 1 || steps > MOST_CORNER_STEPS) {
            throw new IllegalArgumentException(
                    "A corner cannot have " + steps + " steps. Use 1 to " + MOST_CORNER_STEPS + ".");
        }
        cornerSteps = steps;
        return this;
    }

    /**
     * Returns a new mesh at height 0. Its scale is a body's width, or without a radius a cell's.
     *
     * @throws IllegalArgumentException if no floor is left
     */
    public NavMesh bake() {
        List<Geometry> pieces = new ArrayList<>();
        floors.forEach(shape -> pieces.add(Regions.within(shape)));
        cells.values().forEach(pieces::addAll);
        Geometry whole = Regions.union(pieces);
        if (whole.isEmpty()) {
            throw new IllegalArgumentException("There is no floor to bake. Add a floor that has an area.");
        }
        Envelope box = whole.getEnvelopeInternal();
        double across = Math.max(box.getWidth(), box.getHeight());
        double body = radius > 0 ? 2 * radius : cellSize > 0 ? cellSize : across / BODIES_ACROSS;
        double scale = Math.max(body, across / (1 << 16));
        Geometry open = Regions.minus(
                whole,
                Regions.union(obstacles.stream()
                        .map(shape -> Regions.around(shape, HAIR * scale))
                        .toList()));
        Geometry floor = radius > 0 && !open.isEmpty() ? Inset.of(open, radius, cornerSteps) : open;
        if (floor.isEmpty()) {
            throw new IllegalArgumentException(
                    open.isEmpty()
                            ? "The obstacles cover all the floor. Remove some, or add floor."
                            : "No floor is wide enough for a radius of " + radius + ". Use a smaller one.");
        }
        return build(floor, scale);
    }

    private NavMesh build(Geometry floor, double scale) {
        MeshBuilder builder = new MeshBuilder().scale(scale);
        Map<Coordinate, Integer> numbers = new HashMap<>();
        List<Double> costs = new ArrayList<>();
        zones(floor)
                .forEach((cost, zone) -> ConvexPieces.of(zone, corners -> {
                    builder.polygon(corners.stream()
                            .mapToInt(corner -> numbers.computeIfAbsent(corner, at -> builder.vertex(at.x, at.y)))
                            .toArray());
                    costs.add(cost);
                }));
        NavMesh mesh = builder.build();
        for (int polygon = 0; polygon < costs.size(); polygon++) {
            mesh.setCost(polygon, costs.get(polygon));
        }
        return mesh;
    }

    /** Shares out the floor by cost. Where grids overlap, the lowest cost other than 1 holds. */
    private Map<Double, Geometry> zones(Geometry floor) {
        Map<Double, Geometry> zones = new TreeMap<>();
        Geometry rest = floor;
        for (Map.Entry<Double, List<Geometry>> priced : cells.entrySet()) {
            if (priced.getKey() != 1) {
                Geometry zone = Regions.union(priced.getValue());
                zones.put(priced.getKey(), Regions.common(rest, zone));
                rest = Regions.minus(rest, zone);
            }
        }
        zones.put(1.0, rest);
        return zones;
    }
}
