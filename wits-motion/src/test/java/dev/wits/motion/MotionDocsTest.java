package dev.wits.motion;

import static dev.wits.core.Behaviors.fuzzy;
import static dev.wits.core.Behaviors.keepDoing;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.Mind;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.PathFinder;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The examples in docs/motion.md and docs/many-agents.md. */
class MotionDocsTest {
    private static final double DT = 1 / 60.0;

    static final class Guard {
        final SimpleBody body = new SimpleBody(1.5, 0.5, 0.3, 4); // x, y, radius, top speed
        final Steering steering = new Steering(body);
        final Navigator navigator;
        double postX = 6.5;
        double postY = 0.5;

        Guard(GridSpace space, PathFinder finder) {
            navigator = new Navigator(steering, space, finder);
        }
    }

    static final Behavior<Guard> TO_POST = Navigator.goTo("to post", g -> g.navigator, g -> g.postX, g -> g.postY);

    static final Behavior<Guard> WARY = fuzzy("wary", f -> {
        f.state("duty", g -> 0.8, TO_POST);
        f.state("fear", g -> 0.2, keepDoing("back off", (g, context) -> g.steering.flee(4, 0, context.degree())));
    });

    private final GridSpace space = GridSpace.yDown(Grid.of("....#...", "....#...", "........"), 1);
    private final Guard guard = new Guard(space, new PathFinder(space.grid()));

    private void play(Mind<Guard> mind) {
        for (int tick = 0; tick < 600; tick++) {
            guard.steering.clear();
            mind.tick(DT);
            guard.steering.keepOffWalls(space, 0.3);
            guard.body.move(guard.steering.x(), guard.steering.y(), DT);
        }
    }

    @Test
    void theGuardReachesThePost() {
        Mind<Guard> mind = Brain.of("guard", Guard.class, TO_POST).spawn(guard, 1);
        play(mind);
        assertThat(mind.get(Navigator.OUTCOME)).isEqualTo(Navigator.Outcome.ARRIVED);
    }

    @Test
    void aWaryGuardGetsThereToo() {
        play(Brain.of("guard", Guard.class, WARY).spawn(guard, 1));
        assertThat(guard.body.distanceTo(6.5, 0.5)).isLessThan(1);
    }

    @Test
    void aFlockSpreadsOut() {
        List<SimpleBody> birds = List.of(new SimpleBody(0, 0, 0.2, 3), new SimpleBody(0.1, 0, 0.2, 3));
        List<Steering> flock = birds.stream().map(Steering::new).toList();

        SpatialIndex<SimpleBody> index = new SpatialIndex<>(3);
        Neighbors<SimpleBody> near = new Neighbors<>(index);

        index.rebuild(birds); // each tick, before any bird moves
        for (Steering bird : flock) {
            near.around(bird.body(), 3);
            bird.clear().separate(near, 0.8, 2).align(near, 1).cohere(near, 0.4);
        }

        assertThat(flock.stream().map(Steering::x)).containsExactly(-1.0, 1.0);
    }

    @Test
    void aNavigatorUsesTheFinderOfTheThreadThatTicksIt() throws InterruptedException {
        Steering steering = guard.steering;
        ThreadLocal<PathFinder> finders = ThreadLocal.withInitial(() -> new PathFinder(space.grid()));
        Navigator navigator = new Navigator(steering, space, finders::get);

        Behavior<Guard> go = Navigator.goTo("go", g -> navigator, g -> g.postX, g -> g.postY);
        Mind<Guard> mind = Brain.of("guard", Guard.class, go).spawn(guard, 1);
        Thread worker = new Thread(() -> play(mind));
        worker.start();
        worker.join();
        assertThat(mind.get(Navigator.OUTCOME)).isEqualTo(Navigator.Outcome.ARRIVED);
        assertThat(finders.get().movement().radius())
                .as("this thread's finder is unused")
                .isZero();
    }

    @Test
    void bodiesMeasureBetweenTheirCentres() {
        assertThat(new SimpleBody(1, 1, 0.5, 1).distanceTo(new SimpleBody(4, 5, 2, 1)))
                .isEqualTo(5);
    }
}
