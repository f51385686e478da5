package dev.wits.nav;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.wits.nav.Route.Reason;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A grid through the interface, in world units. */
class SpaceTest {
    private final Grid grid = Grid.of("..#..", "..#..", "....#");
    private final GridSpace space = GridSpace.yDown(grid, 10).withOrigin(100, 0);

    private static String route(Space space, double fromX, double fromY, double toX, double toY, boolean nearest) {
        StringBuilder points = new StringBuilder();
        Reason reason = space.router()
                .find(fromX, fromY, toX, toY, 3, nearest, (x, y) -> points.append(" " + (int) x + "," + (int) y));
        return reason + points.toString();
    }

    private List<String> wallsNear(double x, double y, double range) {
        List<String> walls = new ArrayList<>();
        WallProbe probe = new WallProbe() {
            @Override
            public double centerX() {
                return x;
            }

            @Override
            public double centerY() {
                return y;
            }

            @Override
            public void wall(double normalX, double normalY, double distance) {
                walls.add((normalX + 0) + "," + (normalY + 0) + " at " + distance);
            }
        };
        assertThat(space.visitWalls(probe, range)).isEqualTo(!walls.isEmpty());
        return walls;
    }

    @Test
    void aRouterGivesCellCentresAndSaysWhyItStopsShort() {
        assertThat(route(space, 111, 2, 139, 9, false)).isEqualTo("REACHED 115,5 115,25 135,25 135,5");
        assertThat(route(space, 125, 5, 105, 5, true)).isEqualTo("START_BLOCKED");
        assertThat(route(space, 0, 5, 105, 5, true)).isEqualTo("START_BLOCKED");
        assertThat(route(space, 115, 5, 125, 5, false)).isEqualTo("GOAL_BLOCKED");
        assertThat(route(space, 115, 5, -1e300, 5, false)).isEqualTo("GOAL_BLOCKED");
        assertThat(route(space, 115, 5, -1e300, 5, true)).isEqualTo("GOAL_BLOCKED 115,5 105,5");
        grid.setBlocked(2, 2, true);
        assertThat(route(space, 105, 5, 135, 5, true)).isEqualTo("UNREACHABLE 105,5 115,5");
    }

    @Test
    void routesRunOnPastAnEdgeThatWraps() {
        grid.setWrap(true, false);
        assertThat(route(space, 105, 5, 135, 5, false)).isEqualTo("REACHED 105,5 85,5");
        assertThat(space.isClear(105, 5, 85, 5, 3)).isTrue();
        assertThat(space.offsetX(105, 135)).isEqualTo(-20);
        assertThat(space.wrapPlace(space.placeAt(85, 5))).isEqualTo(space.placeAt(139, 1));
    }

    @Test
    void theGamesFinderSetsTheCornerRuleAndMustBeOnTheGrid() {
        Grid pinched = Grid.of(".#", "#.");
        PathFinder finder = new PathFinder(pinched, Movement.EIGHT_WAY.withCorners(Corners.SQUEEZE));
        GridSpace plain = GridSpace.yDown(pinched, 10);
        GridSpace squeezing = plain.withFinders(() -> finder).withOrigin(0, 0);
        assertThat(route(plain, 5, 5, 15, 15, false)).isEqualTo("UNREACHABLE");
        assertThat(plain.isClear(5, 5, 15, 15, 3)).isFalse();
        assertThat(route(squeezing, 5, 5, 15, 15, false)).isEqualTo("REACHED 5,5 15,15");
        assertThat(squeezing.isClear(5, 5, 15, 15, 3)).isTrue();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> space.withFinders(() -> finder))
                .withMessageContaining("different grids");
    }

    @Test
    void theNearestPlaceIsNeverThroughAWall() {
        assertThat(space.nearestPlace(119, 4, 3)).isEqualTo(space.placeAt(115, 5));
        assertThat(space.nearestPlace(125, 5, 3)).isEqualTo(Space.NOWHERE);
        assertThat(space.nearestPlace(105, 5, 6)).isEqualTo(Space.NOWHERE);
        assertThat(GridSpace.yDown(new Grid(3, 3), 1).nearestPlace(0.1, 0.1, 1.2))
                .isEqualTo(GridSpace.yDown(grid, 1).placeAt(1.5, 1.5));
    }

    @Test
    void wallsAreFacesAndCornersButNotSeams() {
        assertThat(wallsNear(110, 15, 6)).isEmpty();
        assertThat(wallsNear(118, 11, 6)).containsExactly("-1.0,0.0 at 2.0");
        assertThat(wallsNear(117, 24, 5.5)).containsExactly("-0.6,0.8 at 5.0");
        assertThat(wallsNear(129, 5, 0)).containsExactly("1.0,0.0 at -1.0");
    }

    @Test
    void aRadiusBeyondTheGridsLimitIsRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> space.isClear(105, 5, 115, 5, 1001));
        assertThatIllegalArgumentException().isThrownBy(() -> space.nearestPlace(105, 5, Double.NaN));
    }

    @Test
    void threadsShareTheSpacesOwnFinder() {
        Space large = GridSpace.yUp(NaiveField.randomGrid(new Random(2), 90, 90, 0.2), 10);
        List<Integer> ys = IntStream.range(0, 900).boxed().toList();
        assertThat(ys.parallelStream()
                        .map(y -> route(large, 5, y, 890, 899 - y, true))
                        .toList())
                .isEqualTo(ys.stream()
                        .map(y -> route(large, 5, y, 890, 899 - y, true))
                        .toList())
                .anyMatch(route -> route.startsWith("REACHED"));
    }
}
