package dev.wits.bench;

import dev.wits.cli.scene.CrowdMovers;
import dev.wits.cli.scene.Movers;
import dev.wits.cli.scene.Scene;
import dev.wits.motion.Point;
import dev.wits.nav.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.recast4j.detour.NavMesh;

/** The cost of a tick for agents that cross each other in all directions, among pillars, each to a goal of its own. */
final class AvoidanceRows {
    private static final int FEW = 1_000;
    private static final int MANY = 10_000;

    /** The side of the square of ground that each agent starts in. */
    private static final int PLOT = 3;

    private static final double RADIUS = 0.4;
    private static final double SPEED = 3;
    private static final double TRIP = 36;
    private static final int RATE = 30;

    /** The ticks in which routes are found and agents get going, which are not timed. */
    private static final int LEAD_IN = 30;

    private static final int TICKS = 240;

    /** Ticks that each crowd plays before the next takes over, so a busy spell of the machine slows all alike. */
    private static final int TURN = 20;

    private AvoidanceRows() {}

    static List<Row> measure(Settings settings) {
        settings.progress().accept("1,000 and 10,000 agents that cross");
        Scene few = crossing(FEW);
        Scene many = crossing(MANY);
        NavMesh mesh = DetourMovers.meshFor(few);
        int rounds = settings.quick() ? 1 : 3;
        double[][] nanos = new double[3][rounds];
        // Round -1 warms up.
        for (int round = -1; round < rounds; round++) {
            List<Movers> crowds = List.of(start(few), new DetourMovers(few, mesh), start(many));
            crowds.forEach(crowd -> play(crowd, LEAD_IN));
            double[] spent = new double[3];
            for (int tick = 0; tick < TICKS; tick += TURN) {
                for (int i = 0; i < 3; i++) {
                    spent[i] += play(crowds.get(i), TURN);
                }
            }
            checkHeadway("Wits", few, crowds.get(0));
            checkHeadway("DetourCrowd", few, crowds.get(1));
            checkHeadway("Wits", many, crowds.get(2));
            for (int i = 0; i < 3 && round >= 0; i++) {
                nanos[i][round] = spent[i] / TICKS;
            }
        }
        Movers steady = start(few);
        play(steady, TICKS / 2);
        return List.of(
                Row.versus(
                                "avoid-1k",
                                "DetourCrowd",
                                "us per agent",
                                Race.median(nanos[0]) / FEW / 1e3,
                                Race.median(nanos[1]) / FEW / 1e3)
                        .withTarget(8),
                Row.alone("avoid-growth", "times the cost", Race.median(nanos[2]) / Race.median(nanos[0]))
                        .withTarget(13),
                Row.alone("avoid-allocation", "bytes per tick", Heap.allocatedBy(steady::step))
                        .withTarget(0));
    }

    /** All first routes are found at once, so that every agent is under way when the timing starts. */
    private static Movers start(Scene scene) {
        CrowdMovers movers = new CrowdMovers(scene, true);
        movers.crowd().routes().setBudget(Long.MAX_VALUE);
        return movers;
    }

    private static long play(Movers movers, int ticks) {
        long start = System.nanoTime();
        for (int tick = 0; tick < ticks; tick++) {
            movers.step();
        }
        return System.nanoTime() - start;
    }

    /** A crowd that stood still would be cheap. */
    private static void checkHeadway(String library, Scene scene, Movers movers) {
        double gained = 0;
        for (int unit = 0; unit < scene.groups().size(); unit++) {
            Point goal = Objects.requireNonNull(scene.groups().get(unit).to());
            gained += TRIP - Math.hypot(movers.x(unit) - goal.x(), movers.y(unit) - goal.y());
        }
        double share = gained / scene.groups().size() / (SPEED * (LEAD_IN + TICKS) / RATE);
        if (share < 0.6) {
            throw new WrongAnswer(
                    "The agents of " + library + " made only " + Math.round(100 * share) + "% of their way");
        }
    }

    private static Scene crossing(int count) {
        int plots = (int) Math.ceil(Math.sqrt(count * 16 / 15.0));
        Grid grid = new Grid(plots * PLOT, plots * PLOT);
        List<Point> starts = new ArrayList<>();
        Random random = new Random(1);
        for (int row = 0; row < plots; row++) {
            for (int column = 0; column < plots; column++) {
                if (row % 4 == 1 && column % 4 == 1) {
                    for (int cell = 0; cell < 4; cell++) {
                        grid.setBlocked(column * PLOT + cell % 2, row * PLOT + cell / 2, true);
                    }
                } else if (starts.size() < count) {
                    starts.add(Point.of(
                            column * PLOT + random.nextDouble(0.6, PLOT - 0.6),
                            row * PLOT + random.nextDouble(0.6, PLOT - 0.6)));
                }
            }
        }
        List<Scene.Group> groups = starts.stream()
                .map(start -> new Scene.Group(
                        goalFor(start, grid, random),
                        null,
                        List.of(new Scene.Start(start.x(), start.y(), RADIUS, SPEED))))
                .toList();
        return new Scene(grid, 0, RATE, groups);
    }

    private static Point goalFor(Point start, Grid grid, Random random) {
        while (true) {
            double angle = random.nextDouble(2 * Math.PI);
            double x = start.x() + TRIP * Math.cos(angle);
            double y = start.y() + TRIP * Math.sin(angle);
            if (grid.fits((int) Math.floor(x), (int) Math.floor(y), 1)) {
                return Point.of(x, y);
            }
        }
    }
}
