package dev.wits.motion.crowd;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RandomScenesTest {
    @ParameterizedTest
    @EnumSource(names = {"FIELD", "GAP"})
    void allArriveAndSettleWithoutOverlapping(RandomScenes.Kind kind) {
        for (int seed = 0; seed < 2; seed++) {
            Scene scene = RandomScenes.make(kind, seed, 30);
            assertEquals(List.of(), scene.play(true), scene.name());
        }
    }
}
