package dev.wits.formats.brain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.wits.core.Brain;
import dev.wits.core.Mind;
import dev.wits.core.Trait;
import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import dev.wits.formats.brain.Yard.Guard;
import dev.wits.formats.check.BrainFile;
import dev.wits.formats.check.DryRun;
import dev.wits.motion.Point;
import dev.wits.tactics.Perception;
import dev.wits.tactics.Turns;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TacticsWordsTest {
    private final Yard yard = new Yard();

    private static String manual() throws IOException {
        return Files.readString(Samples.project("docs/tactics-words.md"));
    }

    private static String manualsFile(int index) throws IOException {
        return manual().split("```yaml\n", -1)[index + 1].split("```", -1)[0];
    }

    @Test
    void theManualsGuardsLookIntoANoiseAndOneAttacksWhileTheOtherHides() throws IOException {
        Vocabulary<Guard> words = Vocabulary.of(Guard.class).effect("strike", guard -> guard.done = true);
        MotionWords.addTo(words, guard -> guard.navigator);
        TacticsWords.addTo(words, guard -> guard.actor);
        Brain<Guard> brain = new BrainReader<>(words).read(Source.ofText("guard.yaml", manualsFile(0)));
        Guard near = yard.new Guard(brain, 3.5, 5.5, Perception.STANDARD);
        Guard far = yard.new Guard(brain, 14.5, 1.5, Perception.STANDARD);

        yard.tactics.noise(3.5, 9.5, 1);
        yard.play(2);
        assertThat(near.body.distanceTo(3.5, 9.5)).isLessThan(1.1);
        assertThat(far.body.x()).isEqualTo(14.5);

        yard.thief.setVisibility(1).damage(near.actor);
        yard.play(6);
        assertThat(near.done).isTrue();
        assertThat(far.done).isFalse();
        assertThat(far.actor.level()).isEqualTo("alert");
        assertThat(yard.space.canSweep(far.body.x(), far.body.y(), 8.5, 5.5, 0)).isFalse();
    }

    @Test
    void theManualsSentriesRunToWhereOneOfThemHeardSomething() throws IOException {
        Brain<Guard> brain = Yard.read(manualsFile(1));
        yard.new Guard(brain, 1.5, 1.5, Perception.STANDARD);
        yard.new Guard(brain, 18.5, 10.5, Perception.STANDARD);
        yard.tactics.noise(4.5, 2.5, 1);
        yard.play(8);
        assertThat(yard.guards).allMatch(guard -> guard.body.distanceTo(4.5, 2.5) < 0.5);
    }

    @Test
    void theManualsFileCanBeTriedWithNoGame() throws IOException {
        DryRun run = BrainFile.of(Source.ofText("guard.yaml", manualsFile(0)))
                .check()
                .dryRun()
                .script("alert", "FFS")
                .script("walkTo", "R")
                .start(1);
        assertThat(run.tick(0.1).updated()).doesNotContain("radio");
        assertThat(run.tick(0.1).updated()).contains("radio", "walkTo");
    }

    @Test
    void theManualNamesEveryWordAndPort() throws IOException {
        Vocabulary<Guard> words = Vocabulary.of(Guard.class);
        TacticsWords.addGroupsTo(words, Guard::scheduler);
        TacticsWords.addTo(words, guard -> guard.actor, names -> names.navigator(guard -> guard.navigator));
        List<String> names = Pattern.compile("(?:ID|name)=\"(\\w+)\"")
                .matcher(words.toTreeNodesModel())
                .results()
                .map(name -> "`" + name.group(1) + "`")
                .toList();
        assertThat(names).contains("`avoiding`", "`flank`");
        assertThat(manual()).contains(names);
    }

    @Test
    void aGuardKnowsOnlyWhatItHasSensed() {
        Guard guard = yard.add(4.5, 5.5, """
                condition: not (hasTarget or seesTarget or suspicious or lastKnown or targetName),
                condition: awareness == 0 and targetAge > 1e9 and targetDistance > 1e9,
                waitUntil: suspicious,
                condition: seesTarget and not alert and targetName == 'thief' and 0.3 <= awareness < 1,
                waitUntil: alert,
                condition: suspicious and targetDistance == 4,
                waitUntil: targetAge > 1,
                condition: hasTarget and not seesTarget and targetDistance == 4,
                set: spot = lastKnown,
                forgetContacts,
                condition: not hasTarget""");
        yard.play(1);
        yard.thief.setVisibility(1);
        yard.play(2);
        yard.thiefBody.setPosition(11.5, 5.5);
        yard.play(2);
        assertThat(guard.done).isTrue();
        assertThat(guard.mind.get(Yard.SPOT)).isEqualTo(Point.of(8.5, 5.5));
    }

    @Test
    void theGamesOwnPerceptionBringsItsLevelsAndTraits() {
        Perception eyes = Perception.NONE
                .sight(Trait.of("eyesight", 1), Perception.SIGHT_CONE)
                .awareness(1, 0)
                .level("wary", 0.2)
                .level("on edge", 0.5)
                .level("hunting", 1);
        Vocabulary<Guard> words = Vocabulary.of(Guard.class).effect("finish", guard -> guard.done = true);
        TacticsWords.addTo(words, guard -> guard.actor, names -> names.perception(eyes));
        Guard guard = yard.new Guard(new BrainReader<>(words).read(Source.ofText("a.yaml", """
                wits: 1
                traits: {eyesight: 6}
                brain: [waitUntil: wary and not on edge, waitUntil: hunting, wary, on edge, finish]
                """)), 4.5, 5.5, eyes);
        yard.thief.setVisibility(1);
        yard.play(1.2);
        assertThat(guard.done).isFalse();
        yard.play(0.6);
        assertThat(guard.done).isTrue();
        assertThatThrownBy(() -> new BrainReader<>(words).read(Samples.yaml("brain: {waitUntil: alert}")))
                .hasMessageContaining("no condition called 'alert'");
    }

    @ParameterizedTest
    @CsvSource({"a", "spot", "news"})
    void aNoticeIsKeptSavedAndWalkedTo(String memory) {
        Guard guard = yard.add(
                4.5, 5.5, "{waitFor: contactHeard, into: $m}, lookAt: '{$m}', walkTo: '{$m}'".replace("$m", memory));
        yard.tactics.noise(1.5, 2.5, 1);
        yard.play(3);
        assertThat(guard.done).isTrue();
        assertThat(guard.body.distanceTo(1.5, 2.5)).isLessThan(0.3);
    }

    @Test
    void gazesTurnTheGuardAndNameTheirPoint() {
        Guard looker = yard.add(4.5, 5.5, "lookAt: '4.5, 0'");
        Guard watcher = yard.add(4.5, 8.5, "set: \"a = '0, 8.5'\", watch: '{a}'");
        Guard blind = yard.add(1.5, 1.5, "watch");
        Guard scanner = yard.add(14.5, 1.5, "lookAround: 4");
        yard.play(1);
        assertThat(looker.actor.facingY()).isLessThan(-0.98);
        assertThat(watcher.actor.facingX()).isLessThan(-0.98);
        assertThat(watcher.mind.explain()).startsWith("watch a,");
        assertThat(blind.mind.explain()).startsWith("idle");
        assertThat(scanner.actor.facingX()).isNegative();
        yard.play(3.2);
        assertThat(yard.guards).filteredOn(guard -> guard.done).containsExactly(looker, scanner);
    }

    @Test
    void aNoiseCarriesAsFarAsItIsLoud() {
        Guard listener = yard.add(1.5, 1.5, "idle");
        listener.actor.setTeam("others").setFacing(-1, 0);
        yard.tactics.squad("watch").remove(listener.actor);
        yard.add(7.5, 1.5, "makeNoise: 0.5, wait: 1, makeNoise");
        yard.play(0.5);
        assertThat(listener.actor.target()).isNull();
        yard.play(1);
        assertThat(listener.actor.lastKnown()).isEqualTo(Point.of(7.5, 1.5));
    }

    @Test
    void radioPassesOnASuspicion() {
        yard.add(4.5, 5.5, "waitUntil: suspicious, radio");
        Guard other = yard.add(18.5, 5.5, "waitFor: contactReported, set: spot = lastKnown");
        yard.thief.makeNoise(1);
        yard.play(1.5);
        assertThat(other.mind.get(Yard.SPOT)).isEqualTo(Point.of(8.5, 5.5));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            attack                            | 1
            {token: attack, count: 0}         | 0
            {token: attack, count: "{reach}"} | 3
            """)
    void tokensLimitHowManyAct(String ports, int holders) {
        for (int i = 0; i < 4; i++) {
            yard.add(1.5 + i, 1.5, "{holding: " + ports + ", do: idle}");
        }
        yard.play(0.5);
        assertThat(yard.guards)
                .filteredOn(guard -> guard.actor.tokens().contains("attack"))
                .hasSize(holders);
    }

    @Test
    void membersShareAMemory() {
        yard.add(1.5, 1.5, """
                share: {key: rally, value: '{ownPlace}'}, share: {key: note, value: '{ownPlace}'},
                share: {key: alarms, add: 2}, wait: 4, share: rally, share: {key: note, value: 7}""");
        Guard reader = yard.add(6.5, 1.5, """
                share: {key: alarms, add: '{reach}'}, waitUntil: rally, condition: alarms == 6, lookAt: '{note}',
                walkTo: '{rally}', waitUntil: not rally, condition: note + 1 == 8""");
        Guard loner = yard.add(6.5, 9.5, "share: {key: alarms, add: 9}, wait: 1, condition: alarms == 1 and not rally");
        yard.tactics.squad("watch").remove(loner.actor);
        yard.play(5);
        assertThat(List.of(reader.done, loner.done)).containsOnly(true);
        assertThat(reader.body.distanceTo(1.5, 1.5)).isLessThan(0.3);
    }

    @ParameterizedTest
    @CsvSource({"0, 0, 0.1", "20, 2, 5"})
    void aWalkAvoidsWhatAnotherHasMarked(double weight, double least, double most) {
        yard.add(5.5, 5.5, "addInfluence: {map: danger, at: '{ownPlace}', radius: 3, strength: 2}");
        Guard walker = yard.add(
                5.5, 0.5, "wait: 0.2, {avoiding: {map: danger, weight: " + weight + "}, do: {walkTo: '5.5, 11.5'}}");
        Guard clueless = yard.add(1.5, 1.5, "addInfluence: {map: danger, radius: 3}");
        double widest = 0;
        for (int step = 0; step < 30; step++) {
            yard.play(0.2);
            widest = Math.max(widest, Math.abs(walker.body.x() - 5.5));
        }
        assertThat(yard.danger.at(5.5, 5.5)).isEqualTo(2);
        assertThat(List.of(walker.done, clueless.done)).containsExactly(true, false);
        assertThat(widest).isBetween(least, most);
    }

    @Test
    void turnsNeedNoSenses() {
        Vocabulary<StringBuilder> words = Vocabulary.of(StringBuilder.class).effect("write", text -> text.append('x'));
        Mind<StringBuilder> mind = new BrainReader<>(TacticsWords.addTurnsTo(words))
                .read(Samples.yaml("brain: [{turn: , do: write}, write, {turn: rest, do: succeed}]"))
                .spawn(new StringBuilder(), 1);
        List<String> turns = new ArrayList<>();
        for (int turn = 0; turn < 3; turn++) {
            turns.add(Turns.take(mind) + " " + mind.agent());
        }
        assertThat(turns).containsExactly("write x", "rest xx", "write xxx");
    }

    @Test
    void aGroupHearsAfterTheDelayAndOnlyItsMembersDo() {
        yard.add(1.5, 1.5, "sendToGroup: {group: night, event: bell, after: '{reach}'}");
        Guard member = yard.add(2.5, 1.5, "set: \"a = 'night'\", joinGroup: '{a}', waitFor: bell");
        yard.add(3.5, 1.5, "joinGroup: night, wait: 1, leaveGroup: night, waitFor: bell");
        yard.add(4.5, 1.5, "joinGroup: day, waitFor: bell");
        yard.add(5.5, 1.5, "joinGroup: '{a}'");
        yard.play(2.9);
        assertThat(member.done).isFalse();
        yard.play(0.3);
        assertThat(yard.guards).filteredOn(guard -> guard.done).containsExactly(yard.guards.get(0), member);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            shout  | 3            | Double 3.0
            shout  | "3"          | String 3
            shout  | true         | Boolean true
            shout  | help         | String help
            shout  | "{reach*2}"  | Double 6.0
            shout  | "{mood}"     | String GRIM
            shout  | "{ownPlace}" | String 1.5,2.5
            muster | "3, 4"       | String 3.0,4.0
            muster | "{ownPlace}" | String 1.5,2.5
            count  | "{reach}"    | Integer 3
            """)
    void aPayloadSurvivesSavesOnItsWay(String event, String payload, String kept) {
        yard.add(1.5, 2.5, "sendToGroup: {group: all, event: " + event + ", payload: " + payload + ", after: 0.2}");
        Guard hearer = yard.add(2.5, 1.5, "joinGroup: all, {waitFor: " + event + ", into: a}");
        yard.play(0.5);
        assertThat(hearer.recall("a").getClass().getSimpleName() + " " + hearer.recall("a"))
                .isEqualTo(kept);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {waitUntil: alret}                                               | did you mean 'alert'
            {lookAt: nowhere}                                                | 'at' cannot be
            {watch: "{nowhere}"}                                             | 'nowhere'
            {lookAround: -1}                                                 | 'seconds' cannot be negative
            {makeNoise: -1}                                                  | 'loudness' cannot be negative
            {addInfluence: {map: dnager, radius: 2}}                         | did you mean 'danger'
            {addInfluence: {radius: 2}}                                      | needs 'map'
            {addInfluence: danger}                                           | needs 'radius'
            {avoiding: smoke, do: idle}                                      | no influence map called 'smoke'
            {avoiding: {map: danger, weight: -2}, do: idle}                  | cannot be negative
            {holding: , do: idle}                                            | needs 'token'
            {holding: "{spot}", do: idle}                                    | without braces
            {holding: {token: a, count: 1.5}, do: idle}                      | whole number
            {holding: {token: a, count: -1}, do: idle}                       | cannot be negative
            {share: rallly}                                                  | did you mean 'rally'
            {share: {key: rally, value: here}}                               | 'value' cannot be
            {share: {key: rally, add: 1}}                                    | write 'value'
            {share: {key: alarms, value: 1, add: 1}}                         | drop 'value' or 'add'
            {share: alarms}                                                  | needs 'add'
            {set: alarms += 1}                                               | cannot be set
            {sweep: {into: spot}, do: idle}                                  | needs 'range'
            {sweep: {range: 4}, do: idle}                                    | needs 'into'
            {findSpot: spot}                                                 | give 'radius'
            {findSpot: {into: spt, radius: 4}}                               | did you mean 'spot'
            {findSpot: {into: spot, radius: -4}}                             | cannot be negative
            {findSpot: {into: spot, radius: 4, inner: 5}}                    | swap them
            {findSpot: {into: spot, radius: 4, atLeast: 5, atMost: 2}}       | swap them
            {findSpot: {into: spot, radius: 4, spacing: 0}}                  | above 0
            {findSpot: {into: spot, radius: 4, budget: 0}}                   | above 0
            {findSpot: {into: spot, radius: 4, from: "1, 2"}}                | write 'around'
            {findSpot: {into: spot, radius: 4, hidden: true, inSight: true}} | keep one
            {findSpot: {into: spot, radius: 4, outOfReach: true, quick: 1}}  | need a way there
            {findSpot: {into: spot, radius: 4, seek: dagner}}                | did you mean 'danger'
            {findSpot: {into: spot, radius: 4, avoid: danger * -1}}          | a weight of 0 or more
            {findSpot: {into: spot, radius: 4, avoid: "danger,"}}            | write a name
            {findSpot: {into: spot, radius: 4, prefer: shad}}                | did you mean 'shade'
            {findSpot: {into: spot, radius: 4, require: shade * 2}}          | has no weight
            {findSpot: {into: spot, among: crate}}                           | did you mean 'crates'
            {findSpot: {into: spot, among: crates, radius: 4}}               | describes an area
            joinGroup                                                        | needs 'group'
            {sendToGroup: all}                                               | needs 'event'
            {sendToGroup: {group: all, event: belll}}                        | did you mean 'bell'
            {sendToGroup: {group: all, event: bell, payload: 3}}             | has no payload
            {sendToGroup: {group: all, event: count, payload: 1.5}}          | whole number
            {sendToGroup: {group: all, event: bell, after: -1}}              | cannot be negative
            """)
    void aMistakeIsOneFaultOfTheFile(String node, String words) {
        FormatException refusal = assertThrows(FormatException.class, () -> Yard.read("wits: 1\nbrain: " + node));
        assertThat(refusal.problems()).hasSize(1);
        assertThat(refusal).hasMessageContaining("guard.yaml:2").hasMessageContaining(words);
    }

    @Test
    void aGameThatOffersNothingIsToldHowTo() {
        Vocabulary<Guard> words = TacticsWords.addTo(Vocabulary.of(Guard.class), guard -> guard.actor);
        assertThatThrownBy(() -> new BrainReader<>(words).read(Samples.yaml("brain: {share: rally}")))
                .hasMessageContaining("TacticsNames.shared");
        assertThatThrownBy(() -> new TacticsNames<Guard>().shared(Yard.BELL)).hasMessageContaining("not a key");
        assertThatThrownBy(() -> new TacticsNames<Guard>().influence("a", "a")).hasMessageContaining("already");
    }
}
