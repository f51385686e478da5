package dev.wits.nav;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.wits.nav.internal.cells.Clearance;
import java.lang.management.ManagementFactory;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Bodies of many sizes share a grid and a finder. What a cache forgets it must make again, so memory shows a cliff. */
class ManyRadiiTest {
    @Test
    void threeHundredRadiiInTurnAllocateNothingTheSecondTime() {
        Grid grid = new Grid(128, 128);
        grid.setBlocked(64, 64, true);
        PathFinder finder = new PathFinder(grid);
        Route route = new Route();
        Movement[] sizes = new Movement[300];
        for (int i = 0; i < sizes.length; i++) {
            sizes[i] = Movement.EIGHT_WAY.withRadius(0.5 + i * 0.05);
        }
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = 0;
        int found = 0;
        for (int round = 0; round < 2; round++) {
            before = thread.getCurrentThreadAllocatedBytes();
            for (Movement size : sizes) {
                boolean fits = grid.fits(20, 20, size.radius());
                found += fits
                                && finder.setMovement(size)
                                        .find(20, 20, 100, 100, route)
                                        .isFound()
                        ? 1
                        : 0;
            }
        }
        // One forgotten radius would cost 2,048 bytes.
        assertThat(thread.getCurrentThreadAllocatedBytes() - before).isLessThan(2000);
        assertThat(found).isEqualTo(600);
    }

    @Test
    void aFinderWithNoRoomForMoreSizesAnswersAsAFreshOne() {
        Random random = new Random(3);
        Grid grid = new Grid(2048, 2048);
        PathFinder shared = new PathFinder(grid);
        Grid corner = new Grid(40, 40);
        for (int i = 0; i <= 40; i++) {
            grid.setBlocked(i, 40, true);
            grid.setBlocked(40, i, true);
        }
        for (int query = 0; query < 60; query++) {
            int x = random.nextInt(40);
            int y = 10 + random.nextInt(20);
            grid.setBlocked(x, y, query % 3 == 0);
            corner.setBlocked(x, y, query % 3 == 0);
            Movement size = Movement.EIGHT_WAY.withRadius(4.5 * random.nextDouble());
            assertThat(shared.setMovement(size).find(5, 5, 34, 34).cost())
                    .isEqualTo(new PathFinder(corner, size).find(5, 5, 34, 34).cost());
        }
    }

    @Test
    void aSizeClassIsTheLeastClearanceThatFits() {
        for (double radius = 0.01; radius < 30; radius *= 1.01) {
            double least = Double.POSITIVE_INFINITY;
            for (int cell = 0; cell < 32 * 32; cell++) {
                double gap = NaiveField.gap(cell % 32, cell / 32);
                least = gap >= radius ? Math.min(least, gap) : least;
            }
            assertThat(Math.sqrt(Clearance.sizeClass(radius)) / 2).isEqualTo(least);
        }
    }
}
