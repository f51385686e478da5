package dev.wits.formats.brain;

import static dev.wits.formats.brain.Samples.faults;
import static dev.wits.formats.brain.Samples.gdx;
import static dev.wits.formats.brain.Samples.run;
import static dev.wits.formats.brain.Samples.xml;
import static dev.wits.formats.brain.Samples.yaml;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a designer is likely to write is either read as it was meant, or refused with a cure. */
class SlipsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            sequence:/  - wait:2/  - a | put a space after the colon
            sequence:/  walk/  run | a dash and a space
            sequence:/  -walk | a dash and a space
            sequence:/  - walk/    - run | line up the dashes
            sequence:/  - walk/    - health > 3 | line up the dashes
            sequence/  - walk/  - run | put a colon after 'sequence'
            sequence: walk, run | square brackets
            if: hurt/do: flee | did you mean 'when'?
            fallback: [a, b] | did you mean 'selector'?
            when:/do: a | 'when' has nothing after it
            """)
    void validYamlThatMeansSomethingElseIsRefused(String lines, String cure) {
        assertThat(faults(yaml("brain:\n  " + lines.replace("/", "\n  "))))
                .singleElement()
                .asString()
                .contains(cure);
    }

    @Test
    void oddNamesAndLongConditionsCanStillBeWritten() {
        assertThat(run(yaml("brain: ['stop, look', '-x']"), 1)).isEqualTo("S:stop, look,-x");
        assertThat(run(yaml("brain:\n  - 1 < 2 and\n    2 < 3\n  - when: a and\n      b\n    do: c"), 1))
                .isEqualTo("S:a,b,c");
    }

    @Test
    void everydaySpellingsMeanWhatTheySay() {
        assertThat(run(yaml("memory: {awake: no, word: 'no'}\nbrain: {when: not awake and word == 'no', do: a}"), 1))
                .isEqualTo("S:a");
        assertThat(run(yaml("traits: {sight-range: 3, x: 1}\nbrain: 2*sight-range-x == 5"), 1))
                .isEqualTo("S");
        assertThat(run(yaml("brain: {when: a AND NOT b, do: c}"), 1, "b=F")).isEqualTo("S:a,b,c");
        assertThat(run(yaml("brain: {wait: 0.2 seconds}"), 3)).isEqualTo("R R S");
        assertThat(run(yaml("brain: [waitUntil: near, a]"), 2, "near=FS")).isEqualTo("R:near S:near,a");
    }

    @Test
    void emojiAreNamesAndTakeOneColumn() {
        assertThat(run(yaml("memory: {😀: 1}\nbrain: {when: 😀 > 0 and ❤️ low, do: 🏃🏽 run}"), 1))
                .isEqualTo("S:❤️ low,🏃🏽 run");
        assertThat(run(xml("<Sequence name='😀'><Action ID='🏃'/></Sequence>"), 1))
                .isEqualTo("S:🏃");
        assertThat(run(gdx("import 🏃:\"x.Run\"\nroot\n 🏃"), 1)).isEqualTo("S:🏃");
        assertThat(faults(xml("<Sleep name='😀' msec='x'/>"))).isEqualTo(faults(xml("<Sleep name='e' msec='x'/>")));
        assertThat(faults(yaml("brain: 😀 > )"))).isEqualTo(faults(yaml("brain: e > )")));
    }

    @Test
    void copiesOfOneLongTextAreRefused() {
        String text = "x".repeat(100_000);
        assertThat(faults(yaml("parts: {a: &a " + text + "}\nbrain: [" + "*a,".repeat(10_000) + "]")))
                .singleElement()
                .asString()
                .contains("16000000 characters");
        assertThat(faults(yaml("parts: {a: " + text + "}\nbrain: [" + "a,".repeat(10_000) + "]")))
                .singleElement()
                .asString()
                .contains("16000000 characters");
    }
}
