package dev.wits.arcade.pathlab;

import dev.wits.inspector.Canvas;
import dev.wits.nav.hex.HexDistanceField;
import dev.wits.nav.hex.HexFieldOfView;
import dev.wits.nav.hex.HexPathFinder;
import dev.wits.nav.hex.HexReachField;
import dev.wits.nav.hex.HexRoute;
import dev.wits.nav.hex.HexSpace;
import java.util.List;
import java.util.stream.IntStream;

/** The answers on hexagons, whose centres are one cell size apart. */
final class HexSolution implements Answers {
    /** Hexagons are shaded in squares of about a pixel. */
    private static final double GRAIN = 1.0 / 16;

    final HexSpace space;
    final HexDistanceField field;
    private final double size;
    private final double radius;
    private final int startX;
    private final int startY;
    private final Course course;

    HexSolution(Ground ground, Setup setup) {
        size = setup.cellSize;
        Honeycomb comb = new Honeycomb(size);
        space = comb.space;
        ground.copyTo(space);
        radius = setup.radius / size;
        startX = comb.column(setup.start);
        startY = comb.row(setup.start);
        int goalX = comb.column(setup.goal);
        int goalY = comb.row(setup.goal);
        field = new HexDistanceField(space.grid())
                .setRadius(radius)
                .setGoal(goalX, goalY)
                .fill();
        HexRoute route = new HexPathFinder(space.grid())
                .setRadius(radius)
                .setNearest(true)
                .setSmooth(setup.isSmooth())
                .find(startX, startY, goalX, goalY);
        List<Course.Stop> stops = IntStream.range(0, route.size())
                .mapToObj(point -> stop(route.x(point), route.y(point)))
                .toList();
        course = new Course(
                route.status(), route.reason(), stops, route.length() * size, route.cost() * size, route.expanded());
    }

    private Course.Stop stop(int x, int y) {
        return new Course.Stop(
                space.worldX(x, y),
                space.worldY(x, y),
                Course.STEADY,
                space.grid().cost(x, y));
    }

    @Override
    public Course course() {
        return course;
    }

    @Override
    public Shading costsToGoal() {
        return shading(field::distance);
    }

    @Override
    public Shading reach() {
        return shading(new HexReachField(space.grid())
                .setRadius(radius)
                .setSource(startX, startY)
                .fillWithin(REACH / size)::distance);
    }

    @Override
    public Shading sight() {
        HexFieldOfView view = new HexFieldOfView(space.grid()).from(startX, startY, Double.POSITIVE_INFINITY);
        return shading((x, y) -> view.sees(x, y) ? 0 : Double.NaN);
    }

    private Shading shading(Canvas.CellValues inCells) {
        return new Shading(GRAIN, (x, y) -> inCells.at(space.cellX(x, y), space.cellY(x, y)) * size);
    }
}
