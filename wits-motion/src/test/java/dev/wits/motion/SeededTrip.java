package dev.wits.motion;

import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.Mind;
import dev.wits.nav.Corners;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Movement;
import dev.wits.nav.Occupancy;
import dev.wits.nav.PathFinder;
import java.util.Random;

/** One seeded agent on a grid, to which everything happens: edits, shoves, moving and hopeless goals. */
final class SeededTrip {
    static final int TICKS = 400;

    private static final Movement[] MOVES = {
        Movement.EIGHT_WAY,
        Movement.FOUR_WAY,
        Movement.EIGHT_WAY.withCorners(Corners.CUT),
        Movement.EIGHT_WAY.withCorners(Corners.SQUEEZE),
        Movement.FOUR_WAY.withCorners(Corners.CUT)
    };
    private static final double[] RADII = {0, 0.2, 0.3, 0.45, 0.5, 0.8, 1.5};

    final SimpleBody body;
    final Steering steering;
    final Navigator navigator;
    final Brain<SeededTrip> brain;
    Mind<SeededTrip> mind;

    private final Random random;
    private final Grid grid;
    private final GridSpace space;
    private final Occupancy others;
    private final double seconds;
    private final double goalSpeed;
    private final double editChance;
    private final int style;
    private double goalX;
    private double goalY;
    private long hash;

    SeededTrip(long seed) {
        random = new Random(new Random(seed).nextLong());
        grid = new Grid(6 + random.nextInt(24), 6 + random.nextInt(24));
        double radius = RADII[random.nextInt(RADII.length)];
        double walls = random.nextDouble() * (radius > 0.5 ? 0.05 : 0.35);
        boolean muddy = random.nextInt(4) == 0;
        for (int cell = 0; cell < grid.width() * grid.height(); cell++) {
            grid.setBlocked(cell % grid.width(), cell / grid.width(), random.nextDouble() < walls);
            grid.setCost(cell % grid.width(), cell / grid.width(), muddy ? 1 + random.nextInt(3) : 1);
        }
        grid.setWrap(random.nextInt(3) == 0, random.nextInt(3) == 0);
        double size = random.nextBoolean() ? 1 : 0.05 + 30 * random.nextDouble();
        GridSpace plain = random.nextBoolean() ? GridSpace.yUp(grid, size) : GridSpace.yDown(grid, size);
        space = random.nextBoolean() ? plain : plain.withOrigin(-70.3, 1000 * random.nextDouble());
        body = new SimpleBody(0, 0, radius * size, (2 + 8 * random.nextDouble()) * size);
        body.setResponseTime(0.05 * random.nextInt(3));
        steering = new Steering(body);
        navigator = new Navigator(steering, space, new PathFinder(grid, MOVES[random.nextInt(MOVES.length)]));
        others = new Occupancy(grid);
        navigator.avoid(random.nextInt(3) == 0 ? others : null, 0);
        seconds = 1.0 / (20 + random.nextInt(45));
        goalSpeed = random.nextInt(3) == 0 ? 6 * size : 0;
        editChance = random.nextBoolean() ? 0.3 : 0;
        style = random.nextInt(8);
        double within = random.nextInt(3) == 0 ? (0.01 + 3 * random.nextDouble()) * size : 0;
        boolean nearest = random.nextInt(3) == 0;
        Behavior<SeededTrip> go = Navigator.goTo("go", t -> t.navigator, t -> t.goalX, t -> t.goalY, trip -> {
            trip.stuckAfter(1);
            if (within > 0) {
                trip.within(within);
            }
            if (nearest) {
                trip.orNearest();
            }
        });
        brain = Brain.of("trip", SeededTrip.class, go);
        mind = brain.spawn(this, seed);
        dropBody();
        pickGoal();
    }

    /** Covers the bits of every input, position, route and outcome so far. */
    long hash() {
        return hash;
    }

    /** Goes on in a new mind. */
    void load(byte[] save) {
        mind = brain.spawn(this, 0);
        mind.loadExactly(save);
    }

    /** Returns how a trip ended in this tick, or null. */
    Navigator.Outcome tick(int tick) {
        disturb();
        steering.clear();
        mind.tick(seconds);
        if (style == 0) {
            steering.avoidWalls(space, 0.7 * space.cellSize(), 0.4).wander(5, tick * seconds, 0.3);
        }
        if (style != 1) {
            steering.keepOffWalls(space, 0.3);
        }
        boolean held = style == 2 && tick % 200 > 100;
        body.move(held ? 0 : steering.x(), held ? 0 : steering.y(), seconds);
        note(body.collide(space) ? 1 : 0, steering.x(), steering.y());
        note(body.x(), body.y(), body.velocityX(), body.velocityY());
        note(navigator.route());
        Navigator.Outcome outcome = mind.get(Navigator.OUTCOME);
        if (outcome != null) {
            note(outcome.name().hashCode());
            if (outcome == Navigator.Outcome.START_BLOCKED) {
                dropBody();
            }
            pickGoal();
            mind.reset();
        }
        return outcome;
    }

    private void disturb() {
        goalX += goalSpeed * seconds * (random.nextDouble() - 0.3);
        goalY += goalSpeed * seconds * (random.nextDouble() - 0.6);
        int x = random.nextInt(grid.width());
        int y = random.nextInt(grid.height());
        others.place(random.nextInt(8), x, y);
        if (random.nextDouble() < editChance) {
            grid.setBlocked(x, y, random.nextInt(5) == 0);
        }
        if (random.nextInt(150) == 0) {
            body.setPosition(body.x() + 3 * jitter() * space.cellSize(), body.y() + 3 * jitter() * space.cellSize());
        }
    }

    private void dropBody() {
        body.setPosition(space.worldX(random.nextInt(grid.width())), space.worldY(random.nextInt(grid.height())));
    }

    /** A goal may be off the map, and is at a cell's centre, on its corner or anywhere in it. */
    private void pickGoal() {
        int kind = random.nextInt(3);
        goalX = space.worldX(random.nextInt(grid.width() + 2) - 1 + (kind == 2 ? jitter() / 2 : kind * 0.5));
        goalY = space.worldY(random.nextInt(grid.height() + 2) - 1 + (kind == 2 ? jitter() / 2 : kind * 0.5));
    }

    private double jitter() {
        return 2 * random.nextDouble() - 1;
    }

    private void note(double... numbers) {
        for (double number : numbers) {
            hash = Long.rotateLeft((hash ^ Double.doubleToLongBits(number)) * 0x2545F4914F6CDD1DL, 29);
        }
    }
}
