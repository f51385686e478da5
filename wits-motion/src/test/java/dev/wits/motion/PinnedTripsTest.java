package dev.wits.motion;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.motion.Navigator.Outcome;
import java.util.EnumSet;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Trips on grids go as in release 0.1.0, to the bit. The hashes come from {@link SeededTrip} on that release's jars. */
class PinnedTripsTest {
    @ParameterizedTest
    @CsvSource({
        "0, -1662429962276633619",
        "100, 3697387606558820703",
        "200, -4324204440861332773",
        "300, 9130713388847617647"
    })
    void aHundredTripsKeepTheirHashThroughSavesAndLoads(int firstSeed, long expected) {
        Set<Outcome> outcomes = EnumSet.noneOf(Outcome.class);
        long hash = 0;
        for (int seed = firstSeed; seed < firstSeed + 100; seed++) {
            SeededTrip trip = new SeededTrip(seed);
            for (int tick = 0; tick < SeededTrip.TICKS; tick++) {
                Outcome outcome = trip.tick(tick);
                if (outcome != null) {
                    outcomes.add(outcome);
                }
                if ((seed + tick) % 97 == 0) {
                    trip.load(trip.mind.save());
                }
            }
            hash = 31 * hash + trip.hash();
        }
        assertThat(outcomes).containsExactly(Outcome.values());
        assertThat(hash).isEqualTo(expected);
    }
}
