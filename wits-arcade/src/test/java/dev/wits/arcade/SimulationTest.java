package dev.wits.arcade;

import static dev.wits.arcade.CatalogTest.source;
import static dev.wits.core.Behaviors.idle;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.wits.arcade.aiman.AiMan;
import dev.wits.core.Brain;
import dev.wits.core.Mind;
import dev.wits.core.Trait;
import dev.wits.core.portable.SplitMix;
import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import dev.wits.inspector.Inspector;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.SplittableRandom;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;

class SimulationTest {
    private static final Settings SETTINGS = AiMan.GAME.settings().withTicks(600);

    @Test
    void diceAreSplitMix64() {
        Dice dice = new Dice(5);
        SplittableRandom reference = new SplittableRandom(SplitMix.mix(5));
        for (int i = 0; i < 100; i++) {
            assertThat(dice.nextLong()).isEqualTo(reference.nextLong());
        }
    }

    @Test
    void aSuppliedBrainThatPlaysAlikeGivesTheSameHash() {
        Settings supplied = SETTINGS.withBrain("mine.yaml", AiMan.GAME.brains().get("tree"));
        Result result = Simulation.start(supplied).run();
        assertThat(result)
                .isEqualTo(Simulation.start(SETTINGS.withBrain("tree")).run());

        Source save = source(Simulation.start(supplied).runUntil(300).save());
        assertThatThrownBy(() -> Simulation.load(AiMan.GAME, save)).hasMessageContaining("no brain 'mine.yaml'");
        Simulation loaded = Simulation.load(
                AiMan.GAME,
                save,
                (settings, name) -> settings.withBrain(name, AiMan.GAME.brains().get("tree")));
        assertThat(loaded.run()).isEqualTo(result);
    }

    @Test
    void refusesABrainForOtherAgents() {
        assertThatThrownBy(() -> SETTINGS.withBrain("text", Brain.of("text", String.class, idle())))
                .hasMessageContaining("not a brain for the characters of ai-man");
    }

    @Test
    void swapsOneBrainOrAllAndKeepsTraits() {
        Cast cast =
                Simulation.start(SETTINGS.withTrait("range", 3)).runUntil(200).cast();
        List<Mind<?>> minds = cast.minds();
        cast.swap(minds.get(1), "fuzzy");
        assertThat(minds)
                .extracting(mind -> mind.brain().name())
                .containsExactly("fsm", "fuzzy", "fsm", "fsm", "autopilot");
        assertThat(cast.brainName()).isEmpty();

        cast.swap("tree");
        assertThat(minds)
                .extracting(mind -> mind.brain().name())
                .containsExactly("tree", "tree", "tree", "tree", "autopilot");
        assertThat(cast.brainName()).isEqualTo("tree");
        Trait range = AiMan.GAME.traits().get("range");
        assertThat(minds.get(1).get(range)).isEqualTo(3);
    }

    @Test
    void swappingEachInTurnCountsAsSwappingAll() {
        Cast cast = Simulation.start(SETTINGS).cast();
        cast.minds().forEach(mind -> cast.swap(mind, "stack"));
        assertThat(cast.brainName()).isEqualTo("stack");
    }

    @Test
    void refusesASaveOfAnotherGameOrVersion() {
        byte[] save = Simulation.start(SETTINGS).save();
        Game other = Game.named("other", "Other").start((settings, cast) -> null);
        assertThatThrownBy(() -> Simulation.load(other, source(save)))
                .hasMessageContaining("a save of 'ai-man', not of other");

        ByteBuffer.wrap(save).putInt("WITSGAME".length(), 3);
        CRC32 crc = new CRC32();
        crc.update(save, 0, save.length - Integer.BYTES);
        ByteBuffer.wrap(save).putInt(save.length - Integer.BYTES, (int) crc.getValue());
        assertThatThrownBy(() -> Simulation.load(AiMan.GAME, source(save))).hasMessageContaining("has version 3");
    }

    /** The envelope is the same for every game, so one small save stands for all. */
    @Test
    void refusesEveryValueOfEveryByte() {
        byte[] save = SaveFile.pack(new byte[] {0, 0, 1, 2});
        assertThat(SaveFile.unpack(source(save)).sync(0)).isEqualTo(258);
        for (int i = 0; i < save.length; i++) {
            for (int change = 1; change < 256; change++) {
                byte[] changed = save.clone();
                changed[i] = (byte) (changed[i] ^ change);
                assertThrows(FormatException.class, () -> SaveFile.unpack(source(changed)));
            }
        }
    }

    /** Made with {@code wits sim ai-man --brain stack --ticks 1500 --save-at 1000 FILE}. */
    @Test
    void loadsAVersion1Save() {
        Simulation loaded = Simulation.load(AiMan.GAME, Source.resource("dev/wits/arcade/version-1.save"));
        assertThat(loaded.ticks()).isEqualTo(1_000);
        assertThat(loaded.run())
                .isEqualTo(Simulation.start(SETTINGS.withBrain("stack").withTicks(1_500))
                        .run());
    }

    @Test
    void theArcadeRestartsAnEndedGameWithTheNextSeedAndTheSameBrain() {
        try (Inspector inspector = new Inspector()) {
            Arcade arcade = new Arcade(inspector);
            Simulation first = Simulation.start(SETTINGS.withTrait("speed", 1.2));
            arcade.play(first);
            first.cast().swap("tree");
            for (int i = 0; i < 50_000 && arcade.current() == first; i++) {
                arcade.step();
            }
            assertThat(first.world().isOver()).isTrue();
            assertThat(arcade.current().settings().seed()).isEqualTo(2);
            assertThat(arcade.current().settings().brainName()).isEqualTo("tree");
        }
    }

    @Test
    void aFailedJobStopsTheBatchAndIsThrown() {
        assertThatThrownBy(() -> Batch.run(Integer.MAX_VALUE - 2, 2, job -> {
                    if (job == 10) {
                        throw new IllegalArgumentException("job 10");
                    }
                }))
                .hasMessage("job 10");
    }
}
