package dev.wits.arcade.pathlab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.inspector.Scene.Pointer;
import dev.wits.nav.Route;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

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
        assertThat(lab.solution.route().length())
                .isGreaterThan(lab.solution.shortest().length() + 1);
    }

    @Test
    void aQuickStrokePaintsAWallWithNoHoles() {
        drag(12.5, -1, 13.5, 21);
        assertThat(lab.solution.route().status()).isEqualTo(Route.Status.PARTIAL);
    }

    @Test
    void theEndsCanBeDraggedButNotOffTheMap() {
        drag(3.5, 5.5, 30.5, 15.5);
        drag(28.5, 4.5, 99, 99);
        assertThat(lab.solution.route().toString()).contains(": 30,15 ").endsWith(" 31,19");
    }

    @Test
    void theRunnerGoesFromStartToGoal() {
        lab.change(setup -> setup.momentum = true);
        assertThat(lab.solution.runnerAt(0)).containsExactly(3.5, 5.5);
        assertThat(IntStream.range(0, 200).mapToObj(tenths -> lab.solution.runnerAt(tenths / 10.0)))
                .contains(new double[] {28.5, 4.5});
    }

    private void drag(double fromX, double fromY, double toX, double toY) {
        lab.pointer(Pointer.DOWN, fromX, fromY);
        lab.pointer(Pointer.DRAG, toX, toY);
        lab.pointer(Pointer.UP, toX, toY);
    }

    /** The other ways past the long wall are below y = 9. */
    private boolean takesTheGap() {
        Route route = lab.solution.route();
        assertThat(route.isFound()).isTrue();
        return IntStream.range(0, route.size())
                .allMatch(point -> lab.solution.space().worldY(route.y(point)) < 9);
    }
}
