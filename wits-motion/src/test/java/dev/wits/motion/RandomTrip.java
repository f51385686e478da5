package dev.wits.motion;

import dev.wits.core.Brain;
import dev.wits.core.Mind;
import dev.wits.core.Status;
import dev.wits.motion.Navigator.Outcome;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Movement;
import dev.wits.nav.PathFinder;
import dev.wits.nav.Route;
import java.util.Random;

/** One trip on a random map, judged against a plain search on that map. */
final class RandomTrip {
    enum Kind {
        /** Steering keeps the body off walls. */
        GUARDED,
        /** Only collisions do. */
        BUMPING,
        TANK,
        CHASE,
        SERVED
    }

    private static final Brain<RandomTrip> BRAIN = Brain.of(
            "walker",
            RandomTrip.class,
            Navigator.<RandomTrip>goTo("go", trip -> trip.navigator, trip -> trip.goalX, trip -> trip.goalY));

    final SimpleBody body;
    final Mind<RandomTrip> mind;
    final GridSpace space;
    double goalX;
    double goalY;
    boolean reachable;

    private final Kind kind;
    private final Random random;
    private final PathFinder oracle;
    private final Navigator navigator;
    private final RouteService service;
    private final double tick;
    private final double turnRate;
    private final double quarrySpeed;
    private double heading;
    private int[] quarryWay = {};
    private int quarryStep;

    RandomTrip(Kind kind, long seed) {
        this.kind = kind;
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        double cell = new double[] {1, 1, 0.5, 16}[random.nextInt(4)];
        double cells = switch (random.nextInt(3)) {
            case 0 -> random.nextDouble(0.1, 0.5);
            case 1 -> random.nextDouble(0.5, 1.6);
            // Only just fitting between two corners.
            default -> Math.sqrt(random.nextInt(1, 11)) / 2 - random.nextInt(3) * 0.004;
        };
        Grid grid = map(cells);
        space = random.nextBoolean() ? GridSpace.yDown(grid, cell) : GridSpace.yUp(grid, cell);
        oracle = new PathFinder(grid, Movement.EIGHT_WAY.withRadius(cells));
        tick = 1.0 / random.nextInt(20, 145);
        int[] start = openCell(cells);
        int[] goal = openCell(cells);
        body = new SimpleBody(
                space.worldX(start[0]), space.worldY(start[1]), cells * cell, random.nextDouble(1, 9) * cell);
        goalX = space.worldX(goal[0] + random.nextDouble(-0.45, 0.45));
        goalY = space.worldY(goal[1] + random.nextDouble(-0.45, 0.45));
        turnRate = Math.toRadians(random.nextDouble(30, 360));
        heading = random.nextDouble(2 * Math.PI);
        quarrySpeed = body.topSpeed() * random.nextDouble(0.1, 0.7);
        service = new RouteService(space).setBudget(random.nextInt(2_000, 100_000));
        Steering steering = new Steering(body);
        navigator = kind == Kind.SERVED ? new Navigator(steering, service) : new Navigator(steering, space);
        mind = BRAIN.spawn(this, seed);
    }

    /** Runs the trip, and returns what went wrong or an empty text. */
    String run(Runnable afterTick) {
        Route route = find(body.x(), body.y(), space.cellX(goalX), space.cellY(goalY));
        reachable = route.status() == Route.Status.FOUND;
        double walk = (reachable ? route.cost() : 0) * space.cellSize() / body.topSpeed();
        double limit = switch (kind) {
            case CHASE -> 10 + 8 * walk + 60 * space.cellSize() / body.topSpeed();
            case TANK -> 6 + 3 * walk + (route.size() + 4) * Math.PI / 2 / turnRate;
            default -> 6 + 3 * walk + 0.5 * route.size();
        };
        for (double time = 0; time < limit; time += tick) {
            if (step() != Status.RUNNING) {
                return judge(mind.get(Navigator.OUTCOME));
            }
            afterTick.run();
        }
        return "still going after " + limit + " s";
    }

    private String judge(Outcome outcome) {
        if (!reachable) {
            return outcome == Outcome.UNREACHABLE || outcome == Outcome.GOAL_BLOCKED || outcome == Outcome.START_BLOCKED
                    ? ""
                    : outcome + " with no route";
        }
        // A wide body rests no nearer than the middle of the goal's cell, where walls leave it no room.
        boolean near = body.distanceTo(goalX, goalY) < space.cellSize();
        return outcome == Outcome.ARRIVED && near ? "" : outcome + " at " + body;
    }

    private Status step() {
        Steering steering = navigator.steering().clear();
        Status status = mind.tick(tick);
        if (kind != Kind.BUMPING) {
            steering.keepOffWalls(space, 4 * (body.responseTime() + tick));
        }
        if (kind == Kind.TANK) {
            double throttle = steering.throttle(heading);
            heading += Math.max(-turnRate * tick, Math.min(turnRate * tick, steering.turnFrom(heading)));
            body.move(throttle * StrictMath.cos(heading), throttle * StrictMath.sin(heading), tick);
        } else {
            body.move(steering.x(), steering.y(), tick);
        }
        body.collide(space);
        service.update();
        if (kind == Kind.CHASE && status == Status.RUNNING) {
            moveQuarry();
        }
        return status;
    }

    /** The quarry roams from cell to cell, wherever the body could follow. */
    private void moveQuarry() {
        if (quarryStep >= quarryWay.length) {
            int[] next = openCell(body.radius() / space.cellSize());
            Route way = find(goalX, goalY, next[0], next[1]);
            quarryWay = new int[way.status() == Route.Status.FOUND ? 2 * way.size() : 0];
            for (int i = 0; i < quarryWay.length; i++) {
                quarryWay[i] = i % 2 == 0 ? way.x(i / 2) : way.y(i / 2);
            }
            quarryStep = 0;
            return;
        }
        double x = space.worldX(quarryWay[quarryStep]) - goalX;
        double y = space.worldY(quarryWay[quarryStep + 1]) - goalY;
        double share = Math.min(1, quarrySpeed * tick / Math.hypot(x, y));
        goalX += x * share;
        goalY += y * share;
        quarryStep += share == 1 ? 2 : 0;
    }

    private Route find(double x, double y, int column, int row) {
        return oracle.find(space.cellX(x), space.cellY(y), column, row);
    }

    private Grid map(double radius) {
        Grid grid = new Grid(random.nextInt(10, 36), random.nextInt(10, 36));
        double density = random.nextDouble(0.03, 0.3) / Math.max(1, 5 * radius * radius);
        boolean walls = random.nextBoolean();
        for (int i = 0; i < density * grid.width() * grid.height() / (walls ? 4 : 1); i++) {
            int x = random.nextInt(grid.width());
            int y = random.nextInt(grid.height());
            boolean across = random.nextBoolean();
            for (int left = walls ? random.nextInt(1, 10) : 1;
                    left > 0 && x < grid.width() && y < grid.height();
                    left--) {
                grid.setBlocked(across ? x++ : x, across ? y : y++, true);
            }
        }
        return grid;
    }

    private int[] openCell(double radius) {
        Grid grid = space.grid();
        while (true) {
            int[] cell = {random.nextInt(grid.width()), random.nextInt(grid.height())};
            if (grid.fits(cell[0], cell[1], radius)) {
                return cell;
            }
        }
    }
}
