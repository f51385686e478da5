package dev.wits.motion.crowd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.motion.Point;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CrowdSaveTest {
    private static List<Point> positions(Crowd crowd) {
        return crowd.units().stream()
                .map(unit -> Point.of(unit.body().x(), unit.body().y()))
                .toList();
    }

    @ParameterizedTest
    @EnumSource
    void aCrowdThatIsLoadedAfreshAgainAndAgainGoesOnToTheSameEnd(RandomScenes.Kind kind) {
        for (int seed = 0; seed < 4; seed++) {
            Scene scene = RandomScenes.make(kind, seed, 20);
            Crowd plain = scene.start();
            Formation formation = seed % 2 == 0 ? null : Formation.WEDGE;
            plain.orders.forEach(order -> order.formation(formation));
            Crowd saved = plain;
            for (int tick = 0; tick < 25 * scene.rate(); tick++) {
                if (tick < 5 || tick % 37 == 0) {
                    byte[] save = saved.save();
                    saved = scene.start();
                    saved.load(save);
                }
                plain.update(1.0 / scene.rate());
                saved.update(1.0 / scene.rate());
            }
            assertThat(positions(saved)).as(scene.name()).isEqualTo(positions(plain));
        }
    }

    @Test
    void aSaveThatDoesNotFitIsRefusedAndChangesNothing() {
        Formation own = Formation.of("pairs", (index, count) -> Point.of(-Math.floorDiv(index, 2), index % 2));
        Ground ground = Ground.gated();
        ground.crowd.move(ground.block(3, 3, 6, 3), 50, 15).formation(own);
        ground.referee.play(2);
        byte[] save = ground.crowd.save();
        ground.referee.play(2);
        byte[] later = ground.crowd.save();

        assertThatThrownBy(() -> ground.crowd.load(save)).hasMessageContaining("formation 'pairs'");
        assertThatThrownBy(() -> Ground.gated().crowd.load(save, own)).hasMessageContaining("has 6 units");
        byte[] damaged = save.clone();
        damaged[damaged.length / 2] ^= 1;
        assertThatThrownBy(() -> ground.crowd.load(damaged, own)).hasMessageContaining("damaged");
        assertThat(ground.crowd.save()).isEqualTo(later);
        ground.crowd.load(save, own);
        assertThat(ground.crowd.save()).isEqualTo(save);
    }
}
