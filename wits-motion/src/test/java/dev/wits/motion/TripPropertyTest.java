package dev.wits.motion;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Trips on random maps, with random sizes, speeds, scales and tick rates. */
class TripPropertyTest {
    private static final int TRIPS = 1000;

    @ParameterizedTest
    @EnumSource
    void aTripArrivesInBoundedTimeIfThereIsARouteAndOtherwiseSaysWhy(RandomTrip.Kind kind) {
        int reachable = 0;
        for (int seed = 0; seed < TRIPS; seed++) {
            RandomTrip trip = new RandomTrip(kind, seed);
            assertThat(trip.run(() -> {})).as("seed %d", seed).isEmpty();
            reachable += trip.reachable ? 1 : 0;
        }
        assertThat(reachable).isBetween(TRIPS * 3 / 4, TRIPS - 20);
    }

    @ParameterizedTest
    @EnumSource
    void aTripThatIsSavedAndLoadedOnTheWayEndsOnTheSameSpot(RandomTrip.Kind kind) {
        for (int seed = 0; seed < 40; seed++) {
            RandomTrip plain = new RandomTrip(kind, seed);
            plain.run(() -> {});
            RandomTrip saved = new RandomTrip(kind, seed);
            int[] ticks = {0};
            saved.run(() -> {
                if (ticks[0]++ % 13 == 0) {
                    saved.mind.loadExactly(saved.mind.save());
                }
            });
            assertThat(new double[] {saved.body.x(), saved.body.y()})
                    .as("seed %d", seed)
                    .containsExactly(plain.body.x(), plain.body.y());
        }
    }
}
