package dev.wits.motion.crowd;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RandomScenesTest {
    @ParameterizedTest
    @EnumSource
    void allArriveAndSettleWithoutOverlapping(RandomScenes.Kind kind) {
        for (int seed = 0; seed < 20; seed++) {
            Scene scene = RandomScenes.make(kind, seed, 30);
            assertThat(scene.play(true)).as(scene.name()).isEmpty();
        }
    }

    @ParameterizedTest
    @EnumSource
    void avoidanceAloneGetsAllThereWithLittleOverlap(RandomScenes.Kind kind) {
        for (int seed = 20; seed < 25; seed++) {
            Scene scene = RandomScenes.make(kind, seed, 30);
            Referee referee = new Referee(scene.start().setCollisions(false), scene.rows(), scene.rate());
            referee.playUntilStill(scene.seconds());
            assertThat(scene.faults(referee)).as(scene.name()).allMatch(fault -> fault.startsWith("overlap"));
            assertThat(referee.worstOverlap).as(scene.name()).isLessThan(0.2);
        }
    }
}
