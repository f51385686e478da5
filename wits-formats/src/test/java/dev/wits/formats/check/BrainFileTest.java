package dev.wits.formats.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import dev.wits.formats.check.DryRun.RootStatus;
import java.util.List;
import org.junit.jupiter.api.Test;

class BrainFileTest {
    private static CheckedBrain check(String text) {
        return BrainFile.of(Source.ofText("a.yaml", "wits: 1\n" + text)).check();
    }

    @Test
    void whatTheFileDeclaresOrNeverUsesIsNotNeeded() {
        CheckedBrain checked = check("""
                events: [bell]
                memory: {coins: 0}
                brain: [waitFor: bell, waitFor: alarm, coins < price, walk, eat]
                parts:
                  spare: dance
                """);
        assertThat(checked.needs(Need.LEAF)).containsExactly("eat", "walk");
        assertThat(checked.needs(Need.EVENT)).containsExactly("alarm");
        assertThat(checked.needs(Need.VALUE)).containsExactly("price");
        assertThat(checked.needs(Need.ACTUATOR)).isEmpty();
        assertThat(checked.events()).containsExactly("alarm", "bell");
        assertThat(checked.values()).containsExactly("coins", "price");
        assertThat(checked.otherNames()).containsExactly("dance");
    }

    @Test
    void theLibraryIsAskedOnlyForAMissingSubtree() {
        String root = "<root BTCPP_format='4'><BehaviorTree ID='%s'>%s</BehaviorTree></root>";
        Source other = Source.ofText("b.xml", root.formatted("B", "<Dig/>"));
        BrainFile whole = BrainFile.of(other).withLibrary(() -> {
            throw new AssertionError("asked");
        });
        assertThat(whole.check().trees()).containsExactly("B");
        BrainFile part = BrainFile.of(Source.ofText("a.xml", root.formatted("A", "<SubTree ID='B'/>")));
        assertThatThrownBy(part::check).isInstanceOf(FormatException.class);
        assertThat(part.withLibrary(List.of(other)).check().needs(Need.LEAF)).containsExactly("Dig");
    }

    @Test
    void aSlipInAStandInIsRefused() {
        DryRun.Builder standIns =
                check("traits: {range: 3}\nbrain: [range > 1, walk]").dryRun();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> standIns.script("wlak", "S"))
                .withMessageStartingWith("a.yaml has no leaf called 'wlak'; did you mean 'walk'?");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> standIns.set("rnage", 1))
                .withMessageContaining("did you mean 'range'?");
        for (String answers : List.of("", "s", "SX")) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> standIns.script("walk", answers))
                    .withMessageContaining("S, F and R");
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> standIns.set("range", "far").start(1))
                .withMessageContaining("give a number");
    }

    @Test
    void runsFromOneBuilderShareNothing() {
        DryRun.Builder standIns = check("brain: [distance > 1, walk]").dryRun();
        DryRun first = standIns.set("distance", "2.5").script("walk", "RF").start(1);
        DryRun second = standIns.script("walk", "S").start(1);
        DryRun third = standIns.set("distance", 0).start(1);
        assertThat(first.tick(1).status()).isEqualTo(RootStatus.RUNNING);
        assertThat(second.tick(1).status()).isEqualTo(RootStatus.SUCCESS);
        assertThat(third.tick(1).updated()).isEmpty();
        assertThat(first.tick(1).status()).isEqualTo(RootStatus.FAILURE);
    }

    @Test
    void aFaultInATickIsPlacedFromTheFilesOwnRoot() {
        DryRun run = check("brain: {when: hurt, do: flee}")
                .dryRun()
                .script("hurt", "R")
                .start(1);
        assertThatThrownBy(() -> run.tick(1))
                .isInstanceOf(FormatException.class)
                .hasMessageStartingWith("a.yaml: at /hurt: 'hurt' answers at once");
    }
}
