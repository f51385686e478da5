package dev.wits.motion;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.core.Behavior;
import dev.wits.core.Behaviors;
import dev.wits.core.Brain;
import dev.wits.core.Mind;
import dev.wits.core.Status;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.PathFinder;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

/** A mind that release 0.1.0 saved on the second leg of a trip. Neither the sample nor the scene may change. */
class Version1TripSaveTest {
    private static final String HALLS = """
            ....#.......
            ....#.......
            ....#...#...
            ....#...#...
            ........#...
            ........#...
            """;
    private static final Behavior<Walker> TRIP =
            Navigator.goTo("to the well", walker -> walker.navigator, walker -> 18.3, walker -> 11.4);
    private static final Brain<Walker> BRAIN =
            Brain.of("walker", Walker.class, Behaviors.sequence(Behaviors.waitFor(0.5), TRIP));

    static final class Walker {
        final GridSpace space = GridSpace.yUp(Grid.of(HALLS), 2).withOrigin(-3, 10);
        final SimpleBody body = new SimpleBody(-2, 21, 0.6, 6);
        final Steering steering = new Steering(body);
        final Navigator navigator = new Navigator(steering, space, new PathFinder(space.grid()));
        final Mind<Walker> mind = BRAIN.spawn(this, 1);

        Status tick() {
            steering.clear();
            Status status = mind.tick(Scenes.DT);
            steering.keepOffWalls(space, 0.2);
            body.move(steering.x(), steering.y(), Scenes.DT);
            body.collide(space);
            return status;
        }

        int ticksToFinish() {
            int ticks = 1;
            while (tick() == Status.RUNNING && ticks < 10_000) {
                ticks++;
            }
            return ticks;
        }
    }

    /** The game keeps the body, so its numbers at the moment of the save are here. */
    private static Walker loaded() throws IOException {
        Walker walker = new Walker();
        walker.body.setPosition(5.80100853822332, 13.021911753519285);
        walker.body.setVelocity(5.993356717115077, -0.16811848786728642);
        try (InputStream sample = Version1TripSaveTest.class.getResourceAsStream("mid-trip-version-1.save")) {
            walker.mind.loadExactly(sample.readAllBytes());
        }
        return walker;
    }

    @Test
    void theRouteIsTheSavedOne() throws IOException {
        Walker walker = loaded();
        assertThat(walker.mind.explain()).startsWith("to the well, since 0.5 s");
        walker.tick();
        double[] route = walker.navigator.route();
        assertThat(Arrays.copyOfRange(route, 2, route.length))
                .containsExactly(8.0, 13.0, 12.0, 19.0, 16.0, 19.0, 18.0, 11.0);
    }

    @Test
    void theTripEndsAboutWhereAndWhenItWouldHave() throws IOException {
        Walker walker = loaded();
        assertThat(walker.ticksToFinish()).isBetween(200, 224);
        assertThat(walker.mind.get(Navigator.OUTCOME)).isEqualTo(Navigator.Outcome.ARRIVED);
        assertThat(walker.body.distanceTo(18.172016205624963, 11.822778773832212))
                .isLessThan(0.25);
    }
}
