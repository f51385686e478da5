package dev.wits.formats.brain;

import static dev.wits.formats.brain.Samples.inMemory;
import static dev.wits.formats.brain.Samples.run;
import static dev.wits.formats.brain.Samples.trial;
import static dev.wits.formats.brain.Samples.yaml;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.core.Event;
import dev.wits.core.NumberKey;
import dev.wits.formats.Source;
import dev.wits.formats.check.BrainFile;
import dev.wits.formats.check.DryRun;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What Wits' own format means. Ticks last 0.1 s. */
class YamlTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [a, b]                                             | a=RS  | R:a S:a,b
            {selector: [a, b]}                                 | a=FS  | S:a,b S:a
            {reactiveSequence: [a, idle]}                      | a=SF  | R:a F:a
            {reactiveSelector: [a, idle]}                      | a=FS  | R:a S:a
            {parallel: [a, b], successes: 1}                   | a=R   | S:a,b!a
            {race: [a, fail]}                                  | a=R   | F:a!a
            {random: [{do: a, weight: 0}, b]}                  | a=S   | S:b S:b S:b
            {invert: a}                                        | a=SF  | F:a S:a
            {forceSuccess: a}                                  | a=F   | S:a
            {forceFailure: a}                                  | a=S   | F:a
            {forever: a}                                       | a=SF  | R:a R:a
            {untilSuccess: a}                                  | a=FS  | R:a S:a
            {untilFailure: a}                                  | a=SF  | R:a S:a
            {once: a}                                          | a=FS  | F:a F
            {until: a, do: b}                                  | a=FS  | R:a,b S:a
            {repeat: 2, do: a}                                 | a=S   | S:a,a
            {retry: 2, do: a}                                  | a=F   | F:a,a
            {repeatFor: 0.2, do: a}                            | a=S   | R:a R:a S
            {timeout: 100 ms, do: a}                           | a=R   | R:a F!a
            {delay: 0.1s, do: a}                               | a=S   | R S:a
            {when: a, cooldown: 0.2, do: b}                    | a=S   | S:a,b F:a S:a,b
            {cooldown: 0.2, when: a, do: b}                    | a=S   | S:a,b F S:a,b
            {do: a, onEnter: hello, onExit: bye}               | a=RS  | R:hello,a S:a,bye
            """)
    void eachKeyIsTheCoresNodeOfThatName(String node, String script, String expected) {
        assertThat(run(yaml("brain: " + node), expected.split(" ").length, script))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '"', textBlock = """
            2 < hit points <= range
            not hit points > range and not asleep
            asleep or mood == 'calm'
            (asleep ? 1 : 2) == 2 && !asleep
            clamp(hit points * 2, 0, range) == 8 and abs(-1) == min(1, max(0, 3))
            rising(hit points, 0, 10) == 0.5 and triangle(1, 0, 1, 2) == 1 and logistic(3, 3, 1) == 0.5
            (0.2 and 0.7) + (0.2 or 0.7) + (not 0.75) == 0.2 + 0.7 + 0.25
            `low-health` == 1 and größe? == 2
            not target and now == 0.1
            """)
    void conditionsReadTraitsAndMemory(String condition) {
        String head =
                "traits: {range: 8}\nmemory: {hit points: 5, asleep: false, mood: calm, target: , low-health: 1, 'größe?': 2}\n";
        assertThat(run(yaml(head + "brain: {condition: \"" + condition + "\"}"), 1))
                .isEqualTo("S");
        assertThat(run(yaml(head + "brain: {condition: \"not (" + condition + ")\"}"), 1))
                .isEqualTo("F");
    }

    @Test
    void aParameterIsAValueANodeOrPartOfAnExpression() {
        Source file = yaml("""
                memory: {n: 0}
                brain:
                  - twice: {what: {twice: {what: a}}}
                  - add: 1 + 2
                  - add
                  - n == 8
                parts:
                  twice: {parameters: {what: }, do: [$what, $what]}
                  add: {parameters: {amount: 1}, do: {set: n += $amount * 2}}
                """);
        assertThat(run(file, 1)).isEqualTo("S:a,a,a,a");
    }

    @Test
    void aFileMayReplaceAPartThatItIncludesAndUseAnyFormat() {
        Map<String, String> files = Map.of(
                "timid.yaml",
                        "wits: 1\ninclude: [lib/base.yaml, lib/b.xml, lib/c.tree]\nbrain: main\nparts: {react: flee}",
                "lib/base.yaml", "wits: 1\ninclude: b.xml\nparts: {main: [react, B, lib/c.tree], react: fight}",
                "lib/b.xml", "<root><BehaviorTree ID='B'><FromXml/></BehaviorTree></root>",
                "lib/c.tree", "x.FromGdx");
        assertThat(run(inMemory("timid.yaml", files), 1)).isEqualTo("S:flee,FromXml,x.FromGdx");
    }

    @Test
    void aliasesMergesAndJsonWork() {
        assertThat(run(yaml("brain:\n- &twice {repeat: 2, do: a}\n- *twice\n- {<<: *twice, do: b}"), 1))
                .isEqualTo("S:a,a,a,a,b,b");
        assertThat(run(Source.ofText("a.json", "{\n\t\"wits\": 1,\n\t\"brain\": {\"sequence\": [\"a\"]}\n}"), 1))
                .isEqualTo("S:a");
    }

    @Test
    void machinesHearEventsAndKeepHistory() {
        DryRun trial = trial(yaml("""
                events: [bell]
                brain:
                  machine: day
                  states:
                    work:
                      do:
                        machine: job
                        states:
                          dig: {do: dig, transitions: {result: success, to: fill}}
                          fill: fill
                      transitions: {on: bell, to: lunch}
                    lunch:
                      transitions: {after: 0.2, to: work, history: shallow}
                """), "fill=R");
        assertThat(run(trial, 2)).isEqualTo("R:dig R:fill");
        trial.mind().send(Event.of("bell"));
        assertThat(run(trial, 3)).isEqualTo("R!fill R R:fill");
    }

    @Test
    void aPayloadGoesIntoMemory() {
        DryRun trial =
                trial(yaml("events: [hit]\nmemory: {damage: 0}\nbrain: [{waitFor: hit, into: damage}, damage == 7]"));
        assertThat(run(trial, 1)).isEqualTo("R");
        trial.mind().send(Event.of("hit", Integer.class), 7);
        assertThat(run(trial, 1)).isEqualTo("S");
    }

    @Test
    void plansChooseGoals() {
        Source rounds = yaml("""
                brain:
                  timetable: rounds
                  goal: post
                  order: loop
                  goals: [gate, tower: {expiresAfter: 0.2}]
                  do: {priority: [{workOn: post, is: gate, do: a}, {when: post == 'tower', do: b}]}
                """);
        assertThat(run(rounds, 4, "b=R")).isEqualTo("R:a R:b R:b R:a!b");

        BrainFile villager = BrainFile.of(Source.file(Samples.project("examples/brains/villager.yaml")));
        DryRun fresh = villager.check().dryRun().set("tiredness", 0).start(1);
        run(fresh, 200);
        assertThat(fresh.mind().get(NumberKey.of("delivered", 0))).isGreaterThanOrEqualTo(3);
        DryRun tired = villager.check()
                .dryRun()
                .set("tiredness", 100)
                .set("laziness", 1)
                .start(1);
        assertThat(run(tired, 2)).isEqualTo("S:sleep S:sleep");
    }

    @Test
    void version1StillLoadsAndSurvivesConversionAndSaves() {
        Source file = Source.file(Samples.project("wits-formats/src/test/resources/brains/every-kind.yaml"));
        assertThat(run(file, 8, "a=RS", "b=R", "near=SSF", "Walk=R")).contains("IsOpen", "steer", "hungry?");
    }

    @Test
    void theWayAFileWasSavedChangesNothing(@TempDir Path folder) throws IOException {
        for (String name : new String[] {
            "wits-formats/src/test/resources/brains/door.xml",
            "wits-formats/src/test/resources/brains/dog.tree",
            "examples/brains/guard.yaml"
        }) {
            Path original = Samples.project(name);
            String text = Files.readString(original);
            Map<String, byte[]> forms = new HashMap<>();
            forms.put("BOM and CRLF", ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(StandardCharsets.UTF_8));
            forms.put("no-break spaces", text.replace("  ", "\u00a0\u00a0").getBytes(StandardCharsets.UTF_8));
            forms.put("UTF-16", text.getBytes(StandardCharsets.UTF_16));
            forms.put("blank lines", text.replace("\n", " \t\n\t\n").getBytes(StandardCharsets.UTF_8));
            forms.put(
                    "tabs",
                    (name.endsWith("yaml") ? text.replace(": ", ":\t") : text.replace("  ", "\t"))
                            .getBytes(StandardCharsets.UTF_8));
            String[] scripts = name.endsWith("yaml") ? new String[] {"hurt=F"} : new String[0];
            String expected = run(trial(Source.file(original), scripts), 12);
            for (Map.Entry<String, byte[]> form : forms.entrySet()) {
                Path copy = Files.write(folder.resolve("no extension"), form.getValue());
                assertThat(run(trial(Source.file(copy), scripts), 12))
                        .as(name + ", " + form.getKey())
                        .isEqualTo(expected);
            }
        }
    }
}
