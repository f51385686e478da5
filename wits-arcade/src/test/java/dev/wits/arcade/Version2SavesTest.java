package dev.wits.arcade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.formats.Source;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Saves of version 2, from tick 700 of 1,500, in which the supporting character has an edited copy of its brain. The samples
 * never change, and neither does any column but the last.
 */
class Version2SavesTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(textBlock = """
            ai-man, 'fsm, player=mine.yaml', 170f10cf9e76029f, d27e053afeed3572
            heist, 'squad, thief=mine.yaml', dfa528a6ad408598, 89c07db9b85c4dfc
            """)
    void loadsWholeAndPlaysOn(String game, String brains, String hashSoFar, String hashAtEnd) {
        Simulation loaded =
                Simulation.load(Catalog.game(game), Source.resource("dev/wits/arcade/version-2/" + game + ".save"));
        assertThat(loaded.settings().describeBrains()).isEqualTo(brains);
        assertThat(loaded.result().hash()).isEqualTo(hashSoFar);
        assertThat(loaded.run().hash()).isEqualTo(hashAtEnd);
    }
}
