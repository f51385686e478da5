package dev.wits.motion.crowd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.motion.Point;
import dev.wits.nav.Shape;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Saves of wishes, teams and waypoints, which came with version 3. */
class BattleSaveTest {
    private static final double TICK = 0.05;

    private static Ground field() {
        Ground ground = Ground.gated();
        ground.block(14, 10, 12, 3);
        ground.block(34, 10, 6, 3);
        return ground;
    }

    private static Ground battle() {
        Ground ground = field();
        List<Unit> units = ground.crowd.units();
        units.forEach(unit -> unit.setTeam(units.indexOf(unit) < 12 ? "red" : "blue"));
        ground.crowd
                .move(units.subList(0, 8), 20, 15)
                .then(34, 20)
                .then(20, 22)
                .loop()
                .formation(Formation.BOX);
        ground.crowd.move(units.subList(8, 12), 18, 6);
        ground.crowd.move(units.subList(12, 18), 32, 15).then(20, 12).loop().stuckAfter(30);
        return ground;
    }

    /** Like minds that think seldom, it leaves each wish in force for a while. */
    private static void meddle(Ground ground, long seed, int tick) {
        Random random = new Random(seed * 1_000_003 + tick * 7919L);
        if (tick % 3 == 0) {
            Unit unit = ground.crowd.units().get(random.nextInt(18));
            switch (random.nextInt(8)) {
                case 0 -> unit.steering().stand();
                case 1 -> unit.steering().add(random.nextGaussian(), random.nextGaussian(), 1);
                default -> unit.steering().clear();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aBattleThatIsLoadedAfreshInEveryTickGoesOnExactly(int seed) {
        Ground plain = battle();
        Ground saved = battle();
        Shape building = Shape.rectangle(16, 4, 5, 5);
        for (int tick = 0; tick < 500; tick++) {
            byte[] save = saved.crowd.save();
            saved = field();
            if (tick >= 200) {
                saved.space.block(building);
            }
            if (tick == 200) {
                plain.space.block(building);
            }
            saved.crowd.load(save);
            for (Ground ground : List.of(plain, saved)) {
                meddle(ground, seed, tick);
                ground.crowd.update(TICK);
            }
        }
        assertThat(saved.crowd.save()).isEqualTo(plain.crowd.save());
    }

    /** It is of the battle after seven seconds. For the last two, one unit has stood and one that had arrived has walked off. */
    @Test
    void theFrozenSampleOfVersion3GoesOn() throws IOException {
        Ground ground = field();
        try (InputStream sample = getClass().getResourceAsStream("/dev/wits/motion/crowd-version-3.save")) {
            ground.crowd.load(sample.readAllBytes());
        }
        List<Unit> units = ground.crowd.units();
        Order patrol = units.get(0).order();
        assertThat(patrol.points()).containsExactly(Point.of(20, 15), Point.of(34, 20), Point.of(20, 22));
        assertThat(patrol.isLoop()).isTrue();
        assertThat(patrol.leg()).isPositive();
        assertThat(units.get(0).state()).isEqualTo(Unit.State.STANDING);
        assertThat(units.get(17).team()).isEqualTo("blue");
        assertThat(units.get(8).steering().x()).isEqualTo(-0.5);
        assertThat(units.get(8).body().distanceTo(18, 6)).isGreaterThan(2.5);

        units.get(8).steering().clear();
        ground.referee.play(5);
        assertThat(units.get(8).body().distanceTo(18, 6)).isLessThan(1.5);
    }
}
