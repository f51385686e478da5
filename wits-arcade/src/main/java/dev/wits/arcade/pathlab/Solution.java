package dev.wits.arcade.pathlab;

import dev.wits.inspector.Canvas;
import dev.wits.nav.DistanceField;
import dev.wits.nav.FieldOfView;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Momentum;
import dev.wits.nav.Movement;
import dev.wits.nav.PathFinder;
import dev.wits.nav.ReachField;
import dev.wits.nav.Route;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The answers on squares, for one ground and one set-up.
 *
 * @param shortest the cheapest route, for comparison
 * @param route the route under the chosen settings
 */
record Solution(GridSpace space, int startX, int startY, DistanceField field, Route shortest, Route route)
        implements Answers {
    private static final double ACCELERATION = 3;

    static Solution of(Ground ground, Setup setup, boolean withMomentum) {
        GridSpace space = ground.toGrid(setup.cellSize);
        int startX = space.cellX(setup.start[0]);
        int startY = space.cellY(setup.start[1]);
        int goalX = space.cellX(setup.goal[0]);
        int goalY = space.cellY(setup.goal[1]);

        // The library measures in cells, so world lengths are divided by the cell size.
        Movement movement =
                (setup.diagonal ? Movement.EIGHT_WAY : Movement.FOUR_WAY).withRadius(setup.radius / setup.cellSize);
        DistanceField field =
                new DistanceField(space.grid(), movement).setGoal(goalX, goalY).fill();
        PathFinder finder =
                new PathFinder(space.grid(), movement).setNearest(true).setSmooth(setup.isSmooth());
        Route shortest = finder.find(startX, startY, goalX, goalY);
        if (!withMomentum) {
            return new Solution(space, startX, startY, field, shortest, shortest);
        }
        finder.setMomentum(Momentum.of(ACCELERATION / setup.cellSize, Course.TOP_SPEED / setup.cellSize));
        return new Solution(space, startX, startY, field, shortest, finder.find(startX, startY, goalX, goalY));
    }

    @Override
    public Course course() {
        return course(route);
    }

    Course course(Route of) {
        double size = space.cellSize();
        List<Course.Stop> stops = IntStream.range(0, of.size())
                .mapToObj(point -> new Course.Stop(
                        space.worldX(of.x(point)),
                        space.worldY(of.y(point)),
                        Double.isNaN(of.seconds()) ? Course.STEADY : of.speed(point) * size / Course.TOP_SPEED,
                        space.grid().cost(of.x(point), of.y(point))))
                .toList();
        return new Course(of.status(), of.reason(), stops, of.length() * size, of.cost() * size, of.expanded());
    }

    @Override
    public Shading costsToGoal() {
        return shading(field::distance);
    }

    @Override
    public Shading reach() {
        return shading(new ReachField(space.grid(), field.movement())
                .setSource(startX, startY)
                .fillWithin(REACH / space.cellSize())::distance);
    }

    @Override
    public Shading sight() {
        FieldOfView view = new FieldOfView(space.grid()).from(startX, startY, Double.POSITIVE_INFINITY);
        return shading((x, y) -> view.sees(x, y) ? 0 : Double.NaN);
    }

    private Shading shading(Canvas.CellValues inCells) {
        return new Shading(space.cellSize(), (x, y) -> inCells.at(space.cellX(x), space.cellY(y)) * space.cellSize());
    }
}
