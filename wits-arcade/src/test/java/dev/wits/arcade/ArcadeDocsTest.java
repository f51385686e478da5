package dev.wits.arcade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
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
    void theManualQuotesTheBuiltInBrainsAndListsThemAll() throws IOException {
        String manual = Files.readString(Path.of("../docs/arcade.md"));
        List<String> brains = new ArrayList<>();
        for (Game game : Catalog.games()) {
            for (Role<?> role : game.isBrowserOnly() ? List.<Role<?>>of() : game.roles()) {
                assertThat(manual).contains("`" + role + "`: `" + String.join("`, `", role.brainNames()) + "`");
                role.brainNames().forEach(brain -> brains.add(bare(role.text(brain))));
            }
        }
        assertThat(Pattern.compile("(?s)```yaml\n(.*?)```").matcher(manual).results())
                .isNotEmpty()
                .allSatisfy(quote -> assertThat(brains).anyMatch(brain -> brain.contains(bare(quote.group(1)))));
    }

    private static String bare(String yaml) {
        return yaml.replaceAll("(?m)^ *(#.*\n)?", "");
    }

    @Test
    void itRefusesWhatItDoesNotOffer() {
        assertThatThrownBy(() -> SETTINGS.withAgents(2)).hasMessageContaining("leave --agents out");
        assertThatThrownBy(() ->
                        SETTINGS.withLevel(Catalog.game("ai-man").settings().level()))
                .hasMessageContaining("leave --map out");
    }
}
