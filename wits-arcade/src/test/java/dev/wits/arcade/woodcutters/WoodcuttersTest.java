package dev.wits.arcade.woodcutters;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.arcade.Settings;
import dev.wits.arcade.Simulation;
import dev.wits.core.Mind;
import dev.wits.core.MindListener;
import dev.wits.core.NodeInfo;
import dev.wits.core.observe.ThrashDetector;
import dev.wits.core.observe.ThrashWarning;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class WoodcuttersTest {
    private static final Settings GAME = Woodcutters.GAME.settings();

    private static int metric(Map<String, Number> metrics, String name) {
        return metrics.get(name).intValue();
    }

    @Test
    void afterASwapTheTreesAreCountedForTheNewBrainAlone() {
        Simulation simulation = Simulation.start(GAME.withBrain("fsm")).runUntil(3_000);
        List<Villager> villagers = ((Woodcutters) simulation.world()).village.villagers;
        while (!villagers.stream().allMatch(villager -> villager.tree >= 0) && !simulation.isFinished()) {
            simulation.tick();
        }
        assertThat(metric(simulation.result().metrics(), "abandoned")).isPositive();
        simulation.cast().swap("stack");
        Map<String, Number> after =
                simulation.runUntil(simulation.ticks() + 3_000L).result().metrics();
        assertThat(metric(after, "abandoned")).isZero();
        assertThat(metric(after, "resumed")).isPositive();
    }

    @Test
    void theStackResumesTheHalfCutTreeAndBringsInMoreWood() {
        int seeds = 16;
        int lead = 0;
        int wins = 0;
        int resumed = 0;
        int resumedByChance = 0;
        int abandoned = 0;
        for (int seed = 0; seed < seeds; seed++) {
            Map<String, Number> stack = Simulation.start(GAME.withSeed(seed).withBrain("stack"))
                    .run()
                    .metrics();
            Map<String, Number> fsm =
                    Simulation.start(GAME.withSeed(seed).withBrain("fsm")).run().metrics();
            assertThat(stack.get("raids")).isEqualTo(fsm.get("raids"));
            assertThat(metric(stack, "abandoned")).as("seed %d", seed).isZero();
            lead += metric(stack, "wood") - metric(fsm, "wood");
            wins += metric(stack, "wood") > metric(fsm, "wood") ? 1 : 0;
            resumed += metric(stack, "resumed");
            resumedByChance += metric(fsm, "resumed");
            abandoned += metric(fsm, "abandoned");
        }
        assertThat(resumed).isGreaterThan(5 * seeds);
        assertThat(abandoned).isGreaterThan(5 * seeds).isGreaterThan(5 * resumedByChance);
        assertThat(lead).isGreaterThan(2 * seeds);
        assertThat(wins).isGreaterThanOrEqualTo(12);
    }

    @Test
    void theyUseEveryStepAndNobodyDithers() {
        Set<String> goals = new HashSet<>();
        List<ThrashWarning> warnings = new ArrayList<>();
        for (int seed = 0; seed < 6; seed++) {
            Simulation simulation = Simulation.start(GAME.withSeed(seed).withBrain(seed % 2 == 0 ? "stack" : "fsm"));
            for (Mind<?> each : simulation.cast().minds()) {
                each.addListener(new ThrashDetector(warnings::add));
                each.addListener(new MindListener() {
                    @Override
                    public void entered(Mind<?> mind, NodeInfo node) {
                        if (node.kind().equals("goal")) {
                            goals.add(node.name());
                        }
                    }
                });
            }
            simulation.run();
        }
        assertThat(goals).contains("GET_WOOD", "EAT", "FETCH_AXE", "CHOP", "PICK_UP_LOG", "DELIVER");
        assertThat(warnings).isEmpty();
    }

    @Test
    void traitsMakeIdlersAndEasyMarks() {
        Map<String, Number> idle =
                Simulation.start(GAME.withTrait("diligence", 0)).run().metrics();
        assertThat(metric(idle, "wood")).isZero();
        assertThat(metric(idle, "meals")).isPositive();
        Map<String, Number> careless =
                Simulation.start(GAME.withTrait("vigilance", 0)).run().metrics();
        assertThat(metric(careless, "fights")).isZero();
        assertThat(metric(careless, "stolen")).isGreaterThan(10);
    }
}
