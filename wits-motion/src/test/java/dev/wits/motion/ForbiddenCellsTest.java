package dev.wits.motion;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.core.Brain;
import dev.wits.core.Mind;
import dev.wits.core.Status;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Space;
import dev.wits.nav.hex.HexGrid;
import dev.wits.nav.hex.HexLayout;
import dev.wits.nav.hex.HexSpace;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A trip keeps off the cells that its overlay forbids, here a river down columns 9 to 11. */
class ForbiddenCellsTest {
    private static final double DT = 1 / 30.0;

    private static final class Rider {
        final SimpleBody body = new SimpleBody(2.5, 2.5, 0.25, 3);
        final Steering steering = new Steering(body);
        final Navigator navigator;
        double goalX;

        Rider(Space space) {
            navigator = new Navigator(steering, space);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "false, 16.5, 10, SUCCESS", "true, 16.5, 10, SUCCESS",
        "false, 6.5, 10, SUCCESS", "true, 6.5, 10, SUCCESS",
        "false, 16.5, 14, FAILURE", "true, 16.5, 14, FAILURE"
    })
    void aTripGoesRoundEvenWhenItsGoalSwimsAcross(boolean hexagons, double goalX, int riverLength, Status expected) {
        GridSpace squares = GridSpace.yDown(new Grid(20, 14), 1);
        HexSpace hexes = HexSpace.yDown(new HexGrid(HexLayout.ODD_ROWS, 20, 14), 1);
        Rider rider = new Rider(hexagons ? hexes : squares);
        rider.goalX = goalX;
        rider.navigator.setOverlay((x, y) -> x >= 9 && x <= 11 && y < riverLength ? Double.POSITIVE_INFINITY : 0);
        Mind<Rider> mind = Brain.of(
                        "rider",
                        Rider.class,
                        Navigator.goTo("go", (Rider each) -> each.navigator, each -> each.goalX, each -> 2.5))
                .spawn(rider, 1);
        Status status = Status.RUNNING;
        for (int tick = 0; tick < 1500 && status == Status.RUNNING; tick++) {
            rider.goalX = Math.min(16.5, rider.goalX + 8 * DT);
            rider.steering.clear();
            status = mind.tick(DT);
            SimpleBody body = rider.body;
            body.move(rider.steering.x(), rider.steering.y(), DT);
            int x = hexagons ? hexes.cellX(body.x(), body.y()) : squares.cellX(body.x());
            int y = hexagons ? hexes.cellY(body.x(), body.y()) : squares.cellY(body.y());
            assertThat(x >= 9 && x <= 11 && y < riverLength)
                    .as("in the river at %d,%d", x, y)
                    .isFalse();
        }
        assertThat(status).isEqualTo(expected);
    }
}
