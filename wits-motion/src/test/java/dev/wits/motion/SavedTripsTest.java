package dev.wits.motion;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.motion.Navigator.Outcome;
import java.util.EnumSet;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Trips among edits, shoves and interruptions go the same, to the bit, whether or not they are saved and loaded. */
class SavedTripsTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 100, 200, 300})
    void aHundredTripsKeepTheirHashThroughSavesAndLoads(int firstSeed) {
        Set<Outcome> outcomes = EnumSet.noneOf(Outcome.class);
        for (int seed = firstSeed; seed < firstSeed + 100; seed++) {
            SeededTrip plain = new SeededTrip(seed);
            SeededTrip saved = new SeededTrip(seed);
            for (int tick = 0; tick < SeededTrip.TICKS; tick++) {
                plain.tick(tick);
                Outcome outcome = saved.tick(tick);
                if (outcome != null) {
                    outcomes.add(outcome);
                }
                if ((seed + tick) % 97 == 0) {
                    saved.load(saved.mind.save());
                }
            }
            assertThat(saved.hash()).as("seed %d", seed).isEqualTo(plain.hash());
        }
        assertThat(outcomes).containsExactly(Outcome.values());
    }
}
