package dev.wits.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.core.Behavior;
import dev.wits.core.Behaviors;
import dev.wits.core.Brain;
import dev.wits.core.Context;
import dev.wits.formats.Source;
import dev.wits.formats.brain.Arguments;
import dev.wits.formats.brain.BrainReader;
import dev.wits.formats.brain.MotionWords;
import dev.wits.formats.brain.Port;
import dev.wits.formats.brain.TacticsWords;
import dev.wits.formats.brain.Vocabulary;
import dev.wits.formats.check.BrainFile;
import dev.wits.lessons.Lesson18Stealth.Guard;
import dev.wits.lessons.Lesson18Stealth.Level;
import dev.wits.lessons.Lesson19Skirmish.Archer;
import dev.wits.lessons.Lesson19Skirmish.Battle;
import dev.wits.motion.Point;
import dev.wits.tactics.Actor;
import dev.wits.tactics.AiSave;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The lessons on tactics play the same, to the last digit, with their brains in files. */
class TacticsInYamlTest {
    private static final Source GUARD = Source.resource("stealth-guard.yaml");
    private static final Source ARCHER = Source.resource("skirmish-archer.yaml");
    private static final int NEVER = Integer.MAX_VALUE;

    @ParameterizedTest
    @ValueSource(ints = {NEVER, 200, 37})
    void theStealthLevelIsTheSameHoweverOftenItIsSaved(int framesBetweenSaves) {
        Vocabulary<Guard> words = Vocabulary.of(Guard.class)
                .declare(Lesson18Stealth.SPOT)
                .value("nextPost", Guard::post)
                .condition("timid", guard -> guard.timid)
                .effect("strike", Guard::strike);
        MotionWords.addTo(words, guard -> guard.navigator);
        TacticsWords.addTo(words, guard -> guard.actor);

        List<String> inJava = stealth(Lesson18Stealth.BRAIN, NEVER);
        assertThat(inJava).anyMatch(line -> line.contains("[attack]"));
        assertThat(stealth(new BrainReader<>(words).read(GUARD), framesBetweenSaves))
                .containsExactlyElementsOf(inJava);
    }

    private static List<String> stealth(Brain<Guard> brain, int framesBetweenSaves) {
        List<String> log = new ArrayList<>();
        Level level = level(brain);
        for (int frame = 0; frame < 900; frame++) {
            level.play(frame);
            for (Guard guard : level.guards) {
                log.add(frame + " " + describe(guard.actor));
            }
            if ((frame + 1) % framesBetweenSaves == 0) {
                byte[] save = level.ai.save();
                level = level(brain);
                assertThat(level.ai.load(save)).isEmpty();
            }
        }
        return log;
    }

    private static Level level(Brain<Guard> brain) {
        Level level = new Level();
        level.guards.forEach(guard -> guard.mind.switchTo(brain));
        return level;
    }

    @Test
    void theSkirmishIsTheSameWithALoadAfterEveryTurn() {
        Vocabulary<Archer> words = Vocabulary.of(Archer.class)
                .effect("shoot", Archer::shoot)
                .leaf("stepTo", TacticsInYamlTest::stepTo, Port.input("to"));
        TacticsWords.addTo(
                words,
                archer -> archer.actor,
                names -> names.perception(Lesson19Skirmish.EYES)
                        .influence("threat")
                        .scorer("empty", (archer, context, spot) -> archer.battle.isEmpty(spot.x(), spot.y()) ? 1 : 0));

        List<String> inJava = skirmish(Lesson19Skirmish.BRAIN, false);
        assertThat(inJava).hasSizeBetween(6, 59);
        assertThat(skirmish(new BrainReader<>(words).read(ARCHER), true)).containsExactlyElementsOf(inJava);
    }

    private static Behavior<Archer> stepTo(Arguments arguments) {
        Function<Context, Point> to = arguments.input("to", Point.class);
        return Behaviors.perform("step", (archer, context) -> archer.moveTo(to.apply(context)));
    }

    private static List<String> skirmish(Brain<Archer> brain, boolean saving) {
        List<String> log = new ArrayList<>();
        Battle battle = new Battle();
        battle.archers.forEach(archer -> archer.mind.switchTo(brain));
        AiSave ai = new AiSave().with(battle.tactics);
        for (int turn = 0; turn < 60 && battle.archers.stream().allMatch(archer -> archer.health > 0); turn++) {
            battle.playTurn(battle.archers.get(turn % 3));
            log.add(battle.archers.stream()
                    .map(archer -> describe(archer.actor) + " " + archer.health)
                    .toList()
                    .toString());
            if (saving) {
                assertThat(ai.load(ai.save())).isEmpty();
            }
        }
        return log;
    }

    private static String describe(Actor actor) {
        return List.of(actor, actor.x(), actor.y(), actor.facingX(), actor.awareness(), actor.tokens())
                .toString();
    }

    @Test
    void bothFilesPassACheckWithNoGame() {
        assertThat(BrainFile.of(GUARD).check().warnings()).isEmpty();
        assertThat(BrainFile.of(ARCHER).check().warnings()).isEmpty();
    }
}
