package dev.wits.formats.brain;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.wits.formats.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The JSON Schema, in a validator that is not ours, agrees with the reader. */
class SchemaTest {
    private static final SchemaRegistry REGISTRY = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7);
    private static final String TEXT =
            Source.resource("dev/wits/formats/brain/brain.schema.json").text(1 << 20);
    private static final Schema SCHEMA = REGISTRY.getSchema(TEXT);

    @Test
    void itIsAValidSchema() {
        Schema meta = REGISTRY.getSchema(SchemaLocation.of("classpath:draft-07/schema"));
        assertThat(meta.validate(TEXT, InputFormat.JSON)).isEmpty();
    }

    @Test
    void everySampleAndItsConversionIsValid() throws IOException {
        List<Path> samples = Samples.own();
        assertThat(samples).hasSizeGreaterThan(10);
        for (Path path : samples) {
            if (path.toString().endsWith(".yaml")) {
                assertThat(SCHEMA.validate(Files.readString(path), InputFormat.YAML))
                        .as(path.toString())
                        .isEmpty();
            }
            String converted = Samples.converted(Source.file(path)).text(1 << 20);
            assertThat(SCHEMA.validate(converted, InputFormat.YAML))
                    .as(converted)
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "brian: a",
                "brain: {sequnce: [a]}",
                "brain: {sequence: []}",
                "brain: {repeat: often, do: a}",
                "brain: {wait: -1}",
                "brain: {machine: m}",
                "brain: {machine: m, states: {a: {transitions: [{when: b}]}}}",
                "brain: {machine: m, states: {a: {transitions: [{when: b, after: 1, to: a}]}}}",
                "brain: {fuzzy: f, states: {a: {do: b}}}",
                "brain: {stack: s, tasks: {a: b, c: {pushWen: d, do: e}}}",
                "brain: {subsumption: n, layers: {a: {emit: 1}}, wiring: [{suppress: a}], actuators: {b: a}}",
                "brain: {timetable: t, goal: g, goals: [a], order: backwards, do: b}",
                "traits: {range: {min: 0}}"
            })
    void bothRefuse(String text) {
        assertThat(SCHEMA.validate("wits: 1\n" + text, InputFormat.YAML)).isNotEmpty();
        assertThat(Samples.faults(Samples.yaml(text))).isNotEmpty();
    }
}
