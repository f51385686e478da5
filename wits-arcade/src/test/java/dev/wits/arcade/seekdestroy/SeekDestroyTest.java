package dev.wits.arcade.seekdestroy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.arcade.Settings;
import dev.wits.arcade.Simulation;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SeekDestroyTest {
    private static final Settings MINUTE = SeekDestroy.GAME.settings().withTicks(3_600);

    private static List<Map<String, Number>> play(Settings settings) {
        return IntStream.range(0, 20)
                .mapToObj(
                        seed -> Simulation.start(settings.withSeed(seed)).run().metrics())
                .toList();
    }

    private static int[] all(List<Map<String, Number>> games, String metric) {
        return games.stream().mapToInt(game -> game.get(metric).intValue()).toArray();
    }

    private static int total(List<Map<String, Number>> games, String metric) {
        return IntStream.of(all(games, metric)).sum();
    }

    @Test
    void killsRiseWithRangeFromNoneAndGoalsAreStillReached() {
        int killsBefore = 0;
        for (double range : new double[] {0, 2, 5, 12}) {
            List<Map<String, Number>> games = play(MINUTE.withTrait("range", range));
            if (range == 0) {
                assertThat(all(games, "kills")).containsOnly(0);
            } else {
                assertThat(total(games, "kills")).as("range %s", range).isGreaterThan(killsBefore);
            }
            assertThat(IntStream.of(all(games, "goals"))).allMatch(goals -> goals > 0);
            killsBefore = total(games, "kills");
        }
    }

    @Test
    void withoutThePlanTheRoverStillHuntsAndComesHome() {
        List<Map<String, Number>> games = play(MINUTE.withBrain("unplanned"));
        assertThat(IntStream.of(all(games, "kills"))).allMatch(kills -> kills > 0);
        assertThat(IntStream.of(all(games, "goals"))).allMatch(goals -> goals > 0);
    }

    @Test
    void sloppyBearingsMakeASlowerRover() {
        Settings pacifist = MINUTE.withTrait("range", 0);
        int precise = total(play(pacifist), "goals");
        Settings sloppy = pacifist.withTrait("leftThreshold", 60).withTrait("rightThreshold", 60);
        assertThat(total(play(sloppy), "goals")).isPositive().isLessThan(precise);
    }
}
