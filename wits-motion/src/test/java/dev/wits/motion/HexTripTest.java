package dev.wits.motion;

import static dev.wits.core.Behaviors.perform;
import static dev.wits.core.Behaviors.sequence;
import static dev.wits.core.Behaviors.waitFor;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.core.Brain;
import dev.wits.core.Key;
import dev.wits.core.Mind;
import dev.wits.core.Status;
import dev.wits.motion.Navigator.Outcome;
import dev.wits.nav.Door;
import dev.wits.nav.Route.Reason;
import dev.wits.nav.hex.HexGrid;
import dev.wits.nav.hex.HexLayout;
import dev.wits.nav.hex.HexPathFinder;
import dev.wits.nav.hex.HexSpace;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Trips on hexagons take the same calls as on squares. */
class HexTripTest {
    private static final double DT = 1 / 30.0;
    private static final int SEEDS = Integer.getInteger("wits.seeds", 18);
    private static final Key<Point> GOAL = Point.key("goal");
    private static final Brain<Walker> BRAIN = Brain.of(
            "walker",
            Walker.class,
            Navigator.goTo(
                    "go",
                    (Walker walker) -> walker.navigator,
                    GOAL,
                    trip -> trip.onDoor(sequence(
                                    waitFor(0.2),
                                    perform(
                                            "open",
                                            (Walker walker) ->
                                                    walker.navigator.door().open())))
                            .onLink("jump", sequence(waitFor(0.2), perform("land", Walker::land)))));

    private static final class Walker {
        final HexSpace space;
        final SimpleBody body;
        final Steering steering;
        final RouteService routes;
        final Navigator navigator;
        final Mind<Walker> mind;

        Walker(HexSpace space, int x, int y, double radius, boolean served) {
            this.space = space;
            body = new SimpleBody(space.worldX(x, y), space.worldY(x, y), radius, 4 * space.scale());
            steering = new Steering(body);
            routes = new RouteService(space).setBudget(2000);
            navigator = served ? new Navigator(steering, routes) : new Navigator(steering, space);
            mind = BRAIN.spawn(this, 1);
        }

        Walker to(int x, int y) {
            mind.set(GOAL, Point.of(space.worldX(x, y) + 0.05, space.worldY(x, y)));
            return this;
        }

        void land() {
            body.setPosition(navigator.exitX(), navigator.exitY());
        }

        Status tick() {
            steering.clear();
            Status status = mind.tick(DT);
            routes.update();
            steering.keepOffWalls(space, 0.5);
            body.move(steering.x(), steering.y(), DT);
            body.collide(space);
            return status;
        }

        Outcome finish() {
            int ticks = 0;
            while (tick() == Status.RUNNING) {
                assertThat(++ticks).isLessThan(3000);
            }
            return mind.get(Navigator.OUTCOME);
        }
    }

    @ParameterizedTest
    @EnumSource(HexLayout.class)
    void aBodyArrivesWhereverThereIsARouteForItsSize(HexLayout layout) {
        int arrivals = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed * 7919L + layout.name().hashCode());
            double radius = new double[] {0.1, 0.28, 0.3, 0.45, 0.5, 0.8}[seed % 6];
            HexGrid grid = new HexGrid(layout, 16, 14);
            grid.setWrap(seed % 5 == 0, false);
            for (int i = 0; i < (radius > 0.5 ? 8 : radius > 0.29 ? 45 : 90); i++) {
                grid.setBlocked(random.nextInt(16), random.nextInt(14), true);
            }
            layout.forEachWithin(2, 2, 1, (x, y) -> grid.setBlocked(x, y, false));
            layout.forEachWithin(12, 11, 1, (x, y) -> grid.setBlocked(x, y, false));
            boolean found =
                    new HexPathFinder(grid).setRadius(radius).find(2, 2, 12, 11).isFound();
            HexSpace space = (seed % 4 < 2 ? HexSpace.yUp(grid, 2) : HexSpace.yDown(grid, 2)).withOrigin(-9, 4);
            Walker walker = new Walker(space, 2, 2, 2 * radius, random.nextBoolean()).to(12, 11);
            assertThat(walker.finish()).as("seed %d", seed).isEqualTo(found ? Outcome.ARRIVED : Outcome.UNREACHABLE);
            arrivals += found ? 1 : 0;
        }
        assertThat(arrivals).isGreaterThan(SEEDS / 2);
    }

    @ParameterizedTest
    @EnumSource(HexLayout.class)
    void aBodyArrivesAmongSquashedHexagonsAndDoors(HexLayout layout) {
        int opened = 0;
        for (int seed = 0; seed < SEEDS / 2; seed++) {
            Random random = new Random(seed * 104_729L + layout.name().hashCode());
            HexGrid grid = new HexGrid(layout, 12, 10);
            HexSpace space = HexSpace.yUp(grid, 1)
                    .withCellSize(24 + random.nextInt(16), 24 + random.nextInt(16), 8 + random.nextInt(9));
            for (int cell = 12; cell < 108; cell++) {
                grid.setBlocked(cell % 12, cell / 12, random.nextInt(5) == 0);
                if (cell / 12 == 5 || random.nextInt(20) == 0) {
                    space.door(space.hexagon(cell % 12, cell / 12));
                }
            }
            Walker walker = new Walker(space, 1, 0, 2 + random.nextInt(7), random.nextBoolean()).to(10, 9);
            Reason reason = space.router()
                    .find(
                            walker.body.x(),
                            walker.body.y(),
                            space.worldX(10, 9),
                            space.worldY(10, 9),
                            walker.body.radius(),
                            false,
                            (x, y) -> {});
            assertThat(walker.finish())
                    .as("seed %d", seed)
                    .isEqualTo(reason == Reason.REACHED ? Outcome.ARRIVED : Outcome.UNREACHABLE);
            opened += space.doors().stream().anyMatch(Door::isOpen) ? 1 : 0;
        }
        assertThat(opened).isGreaterThan(SEEDS / 4);
    }

    private static HexSpace castle() {
        HexGrid grid = HexGrid.of(HexLayout.ODD_ROWS, """
                . . . # . . . # . . .
                 . . . . . # . # . # .
                . . . # . # . # . . .
                """);
        HexSpace space = HexSpace.yUp(grid, 1).withCellSize(14, 12, 6);
        space.door(space.hexagon(3, 1));
        space.link(space.worldX(6, 2), space.worldY(6, 2), space.worldX(8, 2), space.worldY(8, 2), 3, "jump");
        return space;
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aTripThroughADoorAndOverALinkGoesOnExactlyFromASaveAtAnyTick(boolean served) {
        Walker whole = new Walker(castle(), 0, 0, 2.5, served).to(10, 0);
        assertThat(whole.finish()).isEqualTo(Outcome.ARRIVED);
        assertThat(whole.space.doors()).allMatch(Door::isOpen);

        Walker saved = new Walker(castle(), 0, 0, 2.5, served).to(10, 0);
        for (int tick = 0; saved.tick() == Status.RUNNING; tick++) {
            if (tick % 7 == 0) {
                Walker loaded = new Walker(castle(), 0, 0, 2.5, served);
                loaded.space.doors().get(0).setState(saved.space.doors().get(0).state());
                loaded.body.setPosition(saved.body.x(), saved.body.y());
                loaded.body.setVelocity(saved.body.velocityX(), saved.body.velocityY());
                loaded.mind.loadExactly(saved.mind.save());
                loaded.routes.load(saved.routes.save());
                assertThat(loaded.finish()).isEqualTo(Outcome.ARRIVED);
                assertThat(List.of(loaded.body.x(), loaded.body.y())).containsExactly(whole.body.x(), whole.body.y());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aLockedDoorEndsATripThatIsUnderWay(boolean served) {
        Walker walker = new Walker(castle(), 0, 0, 2.5, served).to(10, 0);
        for (int tick = 0; tick < 8; tick++) {
            walker.tick();
        }
        walker.space.doors().get(0).lock();
        assertThat(walker.finish()).isEqualTo(Outcome.UNREACHABLE);
    }
}
