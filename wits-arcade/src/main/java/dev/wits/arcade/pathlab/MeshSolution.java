package dev.wits.arcade.pathlab;

import dev.wits.nav.GridSpace;
import dev.wits.nav.Route;
import dev.wits.nav.mesh.MeshFinder;
import dev.wits.nav.mesh.MeshPoint;
import dev.wits.nav.mesh.MeshRoute;
import dev.wits.nav.mesh.NavMesh;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The answers on a mesh. It is made from the squares and has their ends, so that the two routes can be compared. */
final class MeshSolution implements Answers {
    /** A mesh has no field, so each sample of one is a route. */
    private static final double FIELD_GRAIN = 0.5;

    private static final Course NO_FLOOR = new Course(
            Route.Status.NONE,
            Route.Reason.START_BLOCKED,
            List.of(),
            Double.POSITIVE_INFINITY,
            Double.POSITIVE_INFINITY,
            0);

    /** Null if the walls and the radius leave no floor. */
    final @Nullable NavMesh mesh;

    private final GridSpace squares;
    private final @Nullable MeshFinder finder;
    private final double[] start;
    private final double[] goal;
    private final Course course;
    private final MeshRoute sample = new MeshRoute();
    private final MeshPoint point = new MeshPoint();

    /** Each frame of the fill asks for the same points. */
    private final Map<List<Double>, Double> costsToGoal = new HashMap<>();

    MeshSolution(GridSpace squares, Setup setup) {
        this.squares = squares;
        start = setup.middleOfSquare(setup.start);
        goal = setup.middleOfSquare(setup.goal);
        mesh = meshOf(squares, setup.radius);
        finder = mesh == null ? null : new MeshFinder(mesh);
        course = mesh == null
                ? NO_FLOOR
                : courseOf(new MeshFinder(mesh).setNearest(true).find(start[0], start[1], goal[0], goal[1]));
    }

    private static @Nullable NavMesh meshOf(GridSpace squares, double radius) {
        try {
            return NavMesh.of(squares, radius);
        } catch (IllegalArgumentException noFloor) {
            return null;
        }
    }

    private Course courseOf(MeshRoute route) {
        List<Course.Stop> stops = new ArrayList<>();
        for (int at = 0; at < route.size(); at++) {
            stops.add(new Course.Stop(
                    route.x(at), route.y(at), Course.STEADY, route.cost() / Math.max(1e-9, route.length())));
        }
        return new Course(route.status(), route.reason(), stops, route.length(), route.cost(), route.expanded());
    }

    @Override
    public Course course() {
        return course;
    }

    @Override
    public Shading costsToGoal() {
        return new Shading(
                FIELD_GRAIN,
                (x, y) -> costsToGoal.computeIfAbsent(List.of(x, y), key -> cost(goal, x, y, FIELD_GRAIN)));
    }

    @Override
    public Shading reach() {
        return new Shading(Ground.GRAIN, (x, y) -> {
            boolean isNear = StrictMath.hypot(x - start[0], y - start[1]) <= REACH;
            return isNear && cost(start, x, y, Ground.GRAIN) <= REACH ? 0 : Double.NaN;
        });
    }

    /** The cost between an end and a sample, which counts as on the floor if some of its square is. */
    private double cost(double[] end, double x, double y, double grain) {
        if (finder == null || !finder.mesh().snap(x, y, Double.NaN, 0.49 * grain, point)) {
            return Double.NaN;
        }
        return finder.find(end[0], end[1], point.x(), point.y(), sample).cost();
    }

    /** An eye has no radius, so this is cast on a mesh of all the floor. */
    @Override
    public Shading sight() {
        NavMesh floor = meshOf(squares, 0);
        return new Shading(
                Ground.GRAIN / 2,
                (x, y) -> floor != null && floor.raycast(start[0], start[1], Double.NaN, x, y, point) ? 0 : Double.NaN);
    }
}
