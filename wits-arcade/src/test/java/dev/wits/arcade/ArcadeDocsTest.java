package dev.wits.arcade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class ArcadeDocsTest {
    private static final Settings SETTINGS = Moth.GAME.settings();

    @Test
    void theSmallestGameRunsSavesAndTakesTraits() {
        Result whole = Simulation.start(SETTINGS).run();
        byte[] save = Simulation.start(SETTINGS).runUntil(100).save();
        assertThat(Simulation.load(Moth.GAME, CatalogTest.source(save)).run()).isEqualTo(whole);
        assertThat(Simulation.start(SETTINGS.withTrait("pace", 4)).run().metrics())
                .containsEntry("distance", 2 * whole.metrics().get("distance").doubleValue());
    }

    @Test
    void itRefusesWhatItDoesNotOffer() {
        assertThatThrownBy(() -> SETTINGS.withAgents(2)).hasMessageContaining("leave --agents out");
        assertThatThrownBy(() ->
                        SETTINGS.withLevel(Catalog.game("ai-man").settings().level()))
                .hasMessageContaining("leave --map out");
    }
}
