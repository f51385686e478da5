package dev.wits.arcade.pathlab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.inspector.Scene.Pointer;
import dev.wits.nav.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class PathLabTest {
    private final PathLab lab = new PathLab();

    @Test
    void aGapOpensOnAFineGridAndClosesForAWideAgent() {
        assertThat(takesTheGap()).isFalse();
        lab.change(setup -> setup.cellSize = 0.5);
        assertThat(takesTheGap()).isTrue();
        lab.change(setup -> setup.radius = 0.6);
        assertThat(takesTheGap()).isFalse();
    }

    @Test
    void theFastestRouteIsNotTheShortest() {
        lab.change(setup -> setup.momentum = true);
        assertThat(lab.solution().route().length())
                .isGreaterThan(lab.solution().shortest().length() + 1);
    }

    @Test
    void aQuickStrokePaintsAWallWithNoHoles() {
        drag(12.5, -1, 13.5, 21);
        assertThat(lab.solution().route().status()).isEqualTo(Route.Status.PARTIAL);
    }

    @Test
    void theEndsCanBeDraggedButNotOffTheMap() {
        drag(3.5, 5.5, 30.5, 15.5);
        drag(28.5, 4.5, 99, 99);
        assertThat(lab.solution().route().toString()).contains(": 30,15 ").endsWith(" 31,19");
    }

    @Test
    void theRunnerGoesFromStartToGoal() {
        lab.change(setup -> setup.momentum = true);
        assertThat(lab.solution().course().runnerAt(0)).containsExactly(3.5, 5.5);
        assertThat(IntStream.range(0, 200)
                        .mapToObj(tenths -> lab.solution().course().runnerAt(tenths / 10.0)))
                .contains(new double[] {28.5, 4.5});
    }

    @Test
    void aPressTakesTheNearerEndAndOfTwoInOneCellTheGoal() {
        drag(28.5, 4.5, 4.5, 5.5);
        drag(4.4, 5.5, 3.5, 5.5);
        assertThat(lab.setup.goal).containsExactly(3.5, 5.5);
        drag(3.5, 5.5, 9.5, 17.5);
        assertThat(lab.setup.goal).containsExactly(9.5, 17.5);
        assertThat(lab.setup.start).containsExactly(new Setup().start);
    }

    /** The test's time limit is there only to end it: solving each of these moves would take many minutes. */
    @Test
    @Timeout(60)
    void onlyTheLastOfManyMovesIsSolved() {
        lab.change(setup -> setup.cellSize = 0.25);
        lab.change(setup -> setup.momentum = true);
        lab.pointer(Pointer.DOWN, 28.5, 4.5);
        for (int move = 0; move < 100_000; move++) {
            lab.pointer(Pointer.DRAG, 20 + move % 10, 18.5);
        }
        lab.pointer(Pointer.DRAG, 5.1, 5.1);
        assertThat(lab.solution().route().toString()).endsWith(" 20,20");
        assertThat(lab.solution().route().seconds()).as("momentum waits").isNaN();
        lab.pointer(Pointer.UP, 5.1, 5.1);
        assertThat(lab.solution().route().seconds()).isPositive();
    }

    @Test
    void strokesMovesAndClearingAreUndoneAndRedoneInOrder() {
        List<Double> lengths = new ArrayList<>(List.of(lab.solution().course().length()));
        for (Runnable edit :
                List.<Runnable>of(() -> drag(12.5, 3, 12.5, 16), () -> drag(28.5, 4.5, 30.5, 18.5), lab::clear)) {
            edit.run();
            lengths.add(lab.solution().course().length());
        }
        assertThat(lengths).doesNotHaveDuplicates();
        lab.clear();
        for (int step : new int[] {2, 1, 0, 0}) {
            lab.undo();
            assertThat(lab.solution().course().length()).isEqualTo(lengths.get(step));
        }
        for (int step : new int[] {1, 2, 3, 3}) {
            lab.redo();
            assertThat(lab.solution().course().length()).isEqualTo(lengths.get(step));
        }
    }

    @Test
    void aNewGameKeepsTheSettingsAndCanBeUndone() {
        lab.change(setup -> setup.cellSize = 0.5);
        double first = lab.solution().course().length();
        drag(12.5, 3, 12.5, 16);
        PathLab next = new PathLab();
        next.succeed(lab);
        assertThat(next.solution().course().length()).isEqualTo(first);
        next.undo();
        assertThat(next.solution().course().length())
                .isEqualTo(lab.solution().course().length())
                .isNotEqualTo(first);
    }

    @Test
    void aReplayOfTheFillWaitsForTheNextTick() {
        IntStream.range(0, 200).forEach(tick -> lab.tick());
        lab.replayFill();
        assertThat(lab.filled()).isEqualTo(1);
        lab.tick();
        assertThat(lab.filled()).isZero();
    }

    private void drag(double fromX, double fromY, double toX, double toY) {
        lab.pointer(Pointer.DOWN, fromX, fromY);
        lab.pointer(Pointer.DRAG, toX, toY);
        lab.pointer(Pointer.UP, toX, toY);
    }

    /** The other ways past the long wall are below y = 9. */
    private boolean takesTheGap() {
        Route route = lab.solution().route();
        assertThat(route.isFound()).isTrue();
        return IntStream.range(0, route.size())
                .allMatch(point -> lab.solution().space().worldY(route.y(point)) < 9);
    }
}
