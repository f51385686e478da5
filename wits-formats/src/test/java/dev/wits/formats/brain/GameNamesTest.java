package dev.wits.formats.brain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.networknt.schema.OutputFormat;
import com.networknt.schema.Schema;
import dev.wits.core.Behaviors;
import dev.wits.core.Key;
import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import dev.wits.formats.check.BrainFile;
import dev.wits.formats.check.CheckedBrain;
import dev.wits.formats.check.DryRun;
import dev.wits.formats.check.GameNames;
import dev.wits.tactics.Perception;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class GameNamesTest {
    private static final GameNames CASTLE = GameNames.of(Castle.words());
    private static final Schema SCHEMA = Verdicts.VALIDATOR.getSchema(CASTLE.toSchema());

    private static CheckedBrain check(String yaml, GameNames names) {
        return BrainFile.of(Samples.yaml(yaml)).withNames(names).check();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            pick covr                                       | did you mean 'pick cover'?
            {walkTo: {to: "1, 2", witin: 3}}                | did you mean 'within'?
            {when: suspicon > 1, do: idle}                  | did you mean 'suspicion'?
            {joinGroup: sentires}                           | did you mean 'sentries'?
            {holding: mele, do: idle}                       | did you mean 'melee'?
            {join: rde}                                     | did you mean 'red'?
            {stroll: crep}                                  | did you mean 'CREEP'?
            {stroll: {pace: 1}}                             | 'stroll' needs 'gait'
            {attack: "{loot}"}                              | takes a Target, and 'loot' gives a Item
            {addInfluence: {map: dangr, radius: 1}}         | did you mean 'danger'?
            {walkTo: {to: "1, 2", x: 1}}                    | give either 'to'
            """)
    void theGameAndItsNamesRefuseAlike(String node, String message) {
        assertThatThrownBy(() -> check("brain: " + node, CASTLE))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining(message);
        assertThatThrownBy(() -> new BrainReader<>(Castle.words()).read(Samples.yaml("brain: " + node)))
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            brain: [pick covr, pick cover]                                         | 'pick covr' looks like 'pick cover'
            brain: [suspicion > 1, suspicon > 2]                                   | 'suspicon' looks like 'suspicion'
            brain: [reloadd, reload, reload]                                       | 'reloadd' looks like 'reload'
            brain: {when: suspicous, do: idle}                                     | looks like 'suspicious'
            brain: {walkTo: {to: "1, 2", witin: 3}}                                | did you mean 'within'?
            brain: {lookAround: {seconds: long}}                                   | neither a number
            brain: [joinGroup: sentries, leaveGroup: sentires]                     | 'sentires' looks like 'sentries'
            brain: {machine: m, states: {a: {do: {goTo: c}, leadsTo: b}, b: , c: }} | 'leadsTo' does not have 'c'
            brain: [shout, scout, doorA, doorB, talkTo, turn: {degrees: 9}]        |
            brain: {walkTo: {speed: 3}}\\nneeds: {walkTo: }                        |
            brain: [reloads, reload]\\nneeds: {reloads: , reload: }                |
            """)
    void withoutNamesLookAlikesDrawOneWarning(String yaml, String warning) {
        assertThat(Samples.warnings(Samples.yaml(yaml.replace("\\n", "\n"))))
                .hasSize(warning == null ? 0 : 1)
                .allMatch(text -> text.contains(warning));
    }

    @Test
    void whatTheGameAllowsIsOnlyAWarning() {
        assertThat(check("traits: {sightRang: 3}\nbrain: idle\nparts: {spare: pick covr}", CASTLE)
                        .warnings())
                .map(FormatException.Problem::cause)
                .containsExactly(
                        "'sightRang' is a new trait, beside 'sightRange'",
                        "in a part that nothing uses, there is no leaf called 'pick covr'");
    }

    @Test
    void aDryRunHasTheGamesTraitsAndTypedKeys() {
        CheckedBrain brain =
                check("brain: {when: mood == 'ANGRY' and courage == 0.5 and arrows == 12, do: shout}", CASTLE);
        DryRun.Builder run = brain.dryRun();
        assertThat(run.set("mood", "angry").start(1).tick(1).updated()).containsExactly("shout");
        assertThat(run.set("mood", "calm").start(1).tick(1).updated()).isEmpty();
        assertThatThrownBy(() -> run.set("mood", "angri").start(1)).hasMessageContaining("did you mean 'ANGRY'?");
    }

    @Test
    void rulesThatOnlyAFactoryKnowsAreOwnedUpTo() {
        Vocabulary<Object> words = Vocabulary.of(Object.class)
                .leaf(
                        "either",
                        arguments -> {
                            if (arguments.has("a") == arguments.has("b")) {
                                throw new IllegalArgumentException("give one");
                            }
                            return Behaviors.idle();
                        },
                        Port.input("a"),
                        Port.input("b"))
                .leaf(
                        "rest",
                        arguments -> arguments.fixed("timed", Boolean.class)
                                ? Behaviors.waitFor(arguments.amount("seconds"))
                                : Behaviors.idle(),
                        Port.input("timed"),
                        Port.input("seconds"))
                .leaf("nap", arguments -> Behaviors.waitFor(arguments.amount("seconds")), Port.input("seconds"));
        assertThat(check("brain: [either: 1, rest: false, nap: 1]", GameNames.of(words))
                        .nodesWithOwnRules())
                .containsExactly("either", "rest");
    }

    @Test
    void aSharedKeyMayHaveTheNameOfALibraryWordThatTheGameLacks() {
        Vocabulary<Object> words = TacticsWords.addTo(
                Vocabulary.of(Object.class),
                agent -> null,
                names -> names.perception(Perception.NONE.level("awake", 1))
                        .shared(Key.of("alert", Boolean.class), Key.of("heldUp", Boolean.class)));
        assertThat(check("brain: {when: awake, do: {share: {key: alert, value: true}}}", GameNames.of(words))
                        .nodes())
                .isEqualTo(2);
    }

    @Test
    void everyLibraryWordAndPortIsDescribed() {
        JsonNode words = JsonMapper.shared().readTree(CASTLE.toJson()).get("words");
        assertThat(words.valueStream().filter(word -> word.has("library")))
                .hasSizeGreaterThan(50)
                .allMatch(word -> word.has("description")
                        && word.path("ports").valueStream().allMatch(port -> port.has("description")));
        assertThat(words.valueStream().dropWhile(word -> !word.has("library"))).allMatch(word -> word.has("library"));
        assertThatThrownBy(() -> Castle.words().describe("hrut", "")).hasMessageContaining("did you mean 'hurt'?");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {walkTo: {to: "1, 2", within: 3}}                    | true
            {walkTo: {home}}                                     | true
            {walkTo: {to: "1, 2", witin: 3}}                     | false
            {machine: m, states: {a: {do: [walkTo: {witin: 3}]}}} | false
            {walkTo: {to: "1, 2", within: near}}                 | false
            {walkTo: {to: "1, 2", orNearest: maybe}}             | false
            {stroll: Creep}                                      | true
            {stroll: crep}                                       | false
            {join: {team: green}}                                | false
            {attack: {whom: "{foe}", reach: 4}}                  | false
            """)
    void theSchemaKnowsThePorts(String node, boolean valid) {
        JsonNode file = JsonMapper.shared().valueToTree(PlainYaml.parse("wits: 1\nbrain: " + node));
        assertThat(SCHEMA.validate(file, OutputFormat.BOOLEAN)).isEqualTo(valid);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                                                             | not a names file
            {"$schema": "x"}                                                               | this is a JSON Schema
            {"witsNames": 2, "words": []}                                                  | n.json:1:15: this Wits reads version 1
            {"witsNames": 1, "words": [                                                    | n.json:1:28: the JSON cannot be read
            {"witsNames": 1, "words": [], "words": []}                                     | given twice
            {"witsNames": 1, "words": []} []                                               | more follows
            {"witsNames": 1, "words": [[[[[[[[[[[[[[[[[[                                   | 16 levels
            {"witsNames": 1, "words": [{"name": "a", "kind": "laef"}]}                     | did you mean 'leaf'?
            {"witsNames": 1, "words": [{"name": " ", "kind": "leaf"}]}                     | a name is missing
            {"witsNames": 1, "words": [{"name": "a", "kind": "leaf", "prots": []}]}        | did you mean 'ports'?
            {"witsNames": 1, "words": [{"name": "a", "kind": "key", "type": "Orc"}]}       | 'type' cannot be 'Orc'
            {"witsNames": 1, "words": [{"name": "a", "kind": "trait", "default": 2, "max": 1}]}               | outside its range
            {"witsNames": 1, "words": [{"name": "a", "kind": "leaf"}, {"name": "a", "kind": "effect"}]}       | listed twice
            """)
    void aBrokenNamesFileGetsOneMessage(String json, String message) {
        assertThatThrownBy(() -> GameNames.read(Source.ofText("n.json", json)))
                .isInstanceOfSatisfying(
                        FormatException.class,
                        faults -> assertThat(faults.problems()).hasSize(1))
                .hasMessageContaining(message);
    }
}
