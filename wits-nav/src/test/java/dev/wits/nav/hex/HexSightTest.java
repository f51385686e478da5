package dev.wits.nav.hex;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.wits.nav.Door;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HexSightTest {
    @ParameterizedTest
    @EnumSource(HexLayout.class)
    void aLineBetweenTwoHexagonsIsClearUnlessBothAreWalls(HexLayout layout) {
        for (int direction = 0; direction < 6; direction++) {
            for (int walls = 0; walls < 4; walls++) {
                HexGrid grid = new HexGrid(layout, 7, 7);
                int oneX = layout.neighborX(3, 3, direction);
                int oneY = layout.neighborY(3, 3, direction);
                grid.setBlocked(oneX, oneY, (walls & 1) != 0);
                grid.setBlocked(
                        layout.neighborX(3, 3, direction + 1), layout.neighborY(3, 3, direction + 1), walls >= 2);
                int x = layout.neighborX(oneX, oneY, direction + 1);
                int y = layout.neighborY(oneX, oneY, direction + 1);
                HexFieldOfView view = new HexFieldOfView(grid);
                assertThat(List.of(
                                grid.isClear(3, 3, x, y),
                                grid.isClear(x, y, 3, 3),
                                view.from(3, 3, 2).sees(x, y),
                                view.from(x, y, 2).sees(3, 3)))
                        .containsOnly(walls < 3);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(HexLayout.class)
    void linesViewsAndSweepsAgreeWithPlainGeometry(HexLayout layout) {
        for (int seed = 0; seed < 6; seed++) {
            Random random = new Random(seed);
            NaiveHexes map = new NaiveHexes(random, layout, false, 0.06 * (1 + seed));
            HexGrid grid = map.grid;
            HexFieldOfView view = new HexFieldOfView(grid);
            for (int eye = seed; eye < map.cells; eye += 5) {
                int x = eye % map.width;
                int y = eye / map.width;
                int radius = 2 + random.nextInt(14);
                int[] steps = map.steps(eye);
                boolean[] inSight = new boolean[map.cells];
                for (int cell = 0; cell < map.cells; cell++) {
                    int toX = cell % map.width;
                    int toY = cell / map.width;
                    inSight[cell] = NaiveHexes.isInSight(layout, grid::isBlocked, x, y, toX, toY);
                    assertEquals(inSight[cell], grid.isClear(x, y, toX, toY));
                    assertEquals(inSight[cell], grid.isClear(toX, toY, x, y));
                    assertEquals(
                            inSight[cell] && map.isUsable(eye) && map.isUsable(cell),
                            map.space.canSweep(map.x(eye), map.y(eye), map.x(cell), map.y(cell), 0));
                }
                view.from(x, y, radius);
                int count = 0;
                for (int cell = 0; cell < map.cells; cell++) {
                    boolean seen = inSight[cell];
                    for (int floor = 0; floor < map.cells && !map.isUsable(cell); floor++) {
                        seen |= inSight[floor]
                                && (floor == eye || map.isUsable(floor))
                                && steps[floor] <= steps[cell]
                                && map.apart(floor, cell) < 1.1;
                    }
                    seen &= steps[cell] <= radius;
                    assertEquals(seen, view.sees(cell % map.width, cell / map.width));
                    count += seen ? 1 : 0;
                }
                assertEquals(count, view.size());
            }
        }
    }

    @ParameterizedTest
    @EnumSource(HexLayout.class)
    void aConeHoldsTheCellsOnItsEdges(HexLayout layout) {
        HexFieldOfView view = new HexFieldOfView(new HexGrid(layout, 11, 11));
        for (int direction = 0; direction < 6; direction++) {
            double facing = 60 * direction + (layout.isPointyTop() ? 0 : 30);
            assertThat(view.from(5, 5, 3, facing, 120).size()).isEqualTo(1 + 3 + 5 + 7);
            assertThat(view.from(5, 5, 3, facing, 0).size()).isEqualTo(4);
            assertTrue(view.sees(layout.neighborX(5, 5, direction), layout.neighborY(5, 5, direction)));
        }
    }

    @Test
    void sightCrossesAnEdgeThatWrapsAndStopsAtAShutDoor() {
        HexGrid grid = new HexGrid(HexLayout.ODD_ROWS, 12, 3);
        grid.setWrap(true, false);
        HexSpace space = HexSpace.yDown(grid, 1);
        Door door = space.door(space.hexagon(11, 1));
        HexFieldOfView view = new HexFieldOfView(grid).from(0, 1, 20);
        assertThat(List.of(view.sees(-1, 1), view.sees(10, 1), grid.isClear(0, 1, 10, 1)))
                .containsExactly(true, false, false);
        door.open();
        assertThat(List.of(view.from(0, 1, 20).sees(10, 1), grid.isClear(0, 1, 10, 1)))
                .containsOnly(true);
    }
}
