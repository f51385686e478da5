package dev.wits.arcade.pathlab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wits.arcade.Archive;
import dev.wits.arcade.pathlab.Answers.Shading;
import dev.wits.arcade.pathlab.Setup.Kind;
import dev.wits.inspector.Scene.Pointer;
import dev.wits.nav.Route;
import dev.wits.nav.Shape;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Hexagons and the mesh, beside squares. */
class LabWorldsTest {
    private final PathLab lab = new PathLab();

    @Test
    void theMeshsRouteTouchesTheCornersOfTheBendAndBeatsTheSmoothOne() {
        choose(Kind.MESH);
        assertThat(course().points()).containsExactly(3.5, 5.5, 16, 10, 17, 10, 28.5, 4.5);
        assertThat(course().length()).isCloseTo(Math.hypot(12.5, 4.5) + 1 + Math.hypot(11.5, 5.5), within(1e-9));
        assertThat(lab.solution().course().length()).isBetween(course().length() + 0.1, course().length() + 1);
        choose(Kind.SQUARES);
        assertThat(lab.setup.isSmooth()).isFalse();
    }

    @Test
    void theMeshTakesAGapThatIsJustWideEnough() {
        choose(Kind.MESH);
        lab.change(setup -> setup.cellSize = 0.5);
        lab.change(setup -> setup.radius = 0.4);
        assertThat(course().stops()).allMatch(stop -> stop.y() < 9);
        lab.change(setup -> setup.radius = 0.6);
        assertThat(course().stops()).anyMatch(stop -> stop.y() > 13);
    }

    @Test
    void aRouteOnHexagonsGoesInEqualStepsUntilItIsSmoothed() {
        choose(Kind.HEXAGONS);
        lab.change(setup -> setup.cellSize = 0.5);
        double[] points = course().points();
        for (int at = 2; at < points.length; at += 2) {
            assertThat(Math.hypot(points[at] - points[at - 2], points[at + 1] - points[at - 1]))
                    .isCloseTo(0.5, within(1e-9));
        }
        double stepped = course().length();
        assertThat(stepped).isEqualTo(0.5 * (course().stops().size() - 1));
        lab.change(setup -> setup.setSmooth(true));
        assertThat(course().length()).isLessThan(stepped);
    }

    @Test
    void aPressPaintsJustTheHexagonUnderIt() {
        choose(Kind.HEXAGONS);
        for (double size : new double[] {2, 1, 0.5}) {
            lab.change(setup -> setup.cellSize = size);
            lab.clear();
            drag(12.3, 13.7, 12.3, 13.7);
            HexSolution hexagons = (HexSolution) lab.answers();
            assertThat(hexagons.space.grid().toString()).containsOnlyOnce("#");
            assertThat(hexagons.space.fits(12.3, 13.7, 0)).isFalse();
        }
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void aStrokeCutsTheMapInTwoUntilItIsUndone(Kind kind) {
        choose(kind);
        Course before = course();
        drag(12.5, -1, 13.5, 21);
        assertThat(course().status()).isEqualTo(Route.Status.PARTIAL);
        lab.undo();
        assertThat(course()).isEqualTo(before);
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void anEndThatIsDraggedOffTheMapStopsInItsCorner(Kind kind) {
        choose(kind);
        double[] goal = lab.marker(lab.setup.goal);
        drag(goal[0], goal[1], 99, 99);
        assertThat(course().isFound()).isTrue();
        assertThat(course().points()).endsWith(lab.marker(lab.setup.goal));
        assertThat(lab.marker(lab.setup.goal)).containsExactly(new double[] {31.5, 19.5}, within(0.8));
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void aBeltOfSwampCostsThreeTimesItsWidth(Kind kind) {
        choose(kind);
        lab.clear();
        lab.change(setup -> lab.ground.paint(Shape.rectangle(10, 0, 6, 20), Ground.Paint.SWAMP));
        assertThat(course().cost() - course().length()).isBetween(11.9, 14.1);
        double[] start = lab.marker(lab.setup.start);
        assertThat(lab.answers().costsToGoal().values().applyAsDouble(start[0], start[1]))
                .isCloseTo(course().cost(), within(0.01));
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void reachEndsAtItsCostAndSightAtAWall(Kind kind) {
        choose(kind);
        Shading reach = lab.answers().reach();
        assertThat(reach.values().applyAsDouble(10.5, 5.5)).isFinite();
        assertThat(reach.values().applyAsDouble(13.5, 5.5)).matches(LabWorldsTest::isNone);
        Shading sight = lab.answers().sight();
        assertThat(sight.values().applyAsDouble(13.5, 5.5)).isFinite();
        assertThat(sight.values().applyAsDouble(11.5, 16.5)).matches(LabWorldsTest::isNone);
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void aMapThatIsAllWallHasNoRoute(Kind kind) {
        choose(kind);
        lab.change(setup -> lab.ground.paint(Shape.rectangle(0, 0, 32, 20), Ground.Paint.WALL));
        assertThat(course().reason()).isEqualTo(Route.Reason.START_BLOCKED);
        assertThat(lab.answers().costsToGoal().at(3, 3)).matches(LabWorldsTest::isNone);
        assertThat(lab.answers().reach().at(12, 12)).matches(LabWorldsTest::isNone);
    }

    @Test
    void theWorldOutlastsASaveAndANewGame() {
        choose(Kind.MESH);
        PathLab loaded = new PathLab();
        Archive.restore(Archive.snapshot(lab::sync), loaded::sync);
        PathLab next = new PathLab();
        next.succeed(lab);
        assertThat(course())
                .isEqualTo(loaded.answers().course())
                .isEqualTo(next.answers().course());
    }

    private static boolean isNone(double value) {
        return !Double.isFinite(value);
    }

    private void choose(Kind kind) {
        lab.change(setup -> setup.kind = kind);
    }

    private Course course() {
        return lab.answers().course();
    }

    private void drag(double fromX, double fromY, double toX, double toY) {
        lab.pointer(Pointer.DOWN, fromX, fromY);
        lab.pointer(Pointer.DRAG, toX, toY);
        lab.pointer(Pointer.UP, toX, toY);
    }
}
