package dev.wits.formats.brain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.formats.Source;
import dev.wits.formats.brain.document.Document;
import dev.wits.formats.brain.document.Problems;
import dev.wits.formats.brain.document.Span;
import dev.wits.formats.brain.document.Value;
import dev.wits.formats.brain.document.Value.Field;
import dev.wits.formats.brain.document.Value.Fields;
import dev.wits.formats.brain.document.Value.Items;
import dev.wits.formats.brain.read.Loader;
import dev.wits.formats.brain.read.YamlParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each value of a document knows the characters that it was read from, however the file was saved. */
class SpansTest {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    /** Cuts the saved file by the span of the brain and of every value and key inside it, parents first. */
    private static List<String> slices(String file, String text, String lineEnd) {
        String saved = (lineEnd.equals("\n") ? "" : BYTE_ORDER_MARK) + text.replace("\n", lineEnd);
        Problems problems = new Problems();
        Document document =
                problems.settle(() -> new Loader(Source.ofText(file, saved), null, List::of, problems).load());
        Value root = document.brain() != null
                ? document.brain()
                : document.section(Document.Section.PARTS).get("Main").value();
        List<Value> values = new ArrayList<>();
        flatten(root, values);
        return values.stream()
                .map(value -> value.place().span().inSaved(saved))
                .map(span -> saved.substring(span.start(), span.end()).replace(lineEnd, "\n"))
                .toList();
    }

    private static void flatten(Value value, List<Value> all) {
        all.add(value);
        if (value instanceof Items list) {
            list.items().forEach(item -> flatten(item, all));
        } else if (value instanceof Fields mapping) {
            for (Field field : mapping.fields()) {
                all.add(field.key());
                flatten(field.value(), all);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r", "\r\r\n"})
    void inYaml(String lineEnd) {
        String text = """
                wits: 1  # 🐕🐕
                brain:
                  - [🏃🏽 run, "a\\"😀",\t'é', wait: 2]   # why
                  - &twice {𝒳: }
                  - one
                    two
                  - set: |
                      x = 1
                    name:

                  # The last.
                  - - *twice

                # The end.
                """;
        assertThat(slices("a.yaml", text, lineEnd))
                .containsExactly(
                        text.substring(text.indexOf("- ["), text.indexOf("\n\n# The end")),
                        "[🏃🏽 run, \"a\\\"😀\",\t'é', wait: 2]",
                        "🏃🏽 run",
                        "\"a\\\"😀\"",
                        "'é'",
                        "wait: 2",
                        "wait",
                        "2",
                        "&twice {𝒳: }",
                        "𝒳",
                        "",
                        "one\n    two",
                        "set: |\n      x = 1\n    name:",
                        "set",
                        "|\n      x = 1\n",
                        "name",
                        "",
                        "- *twice",
                        "&twice {𝒳: }",
                        "𝒳",
                        "");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void inXml(String lineEnd) {
        String sequence = "<Sequence name='😀 &amp; co'>\n  <Action ID=\"🏃\"/>\n  <Sleep msec = \"5\" />\n</Sequence>";
        String text = "<!-- 🐕 -->\n<root BTCPP_format='4'><BehaviorTree ID='Main'>\n" + sequence
                + "\n</BehaviorTree></root>";
        assertThat(slices("a.xml", text, lineEnd).stream().distinct())
                .containsExactly(
                        sequence,
                        "name",
                        "'😀 &amp; co'",
                        "<Action ID=\"🏃\"/>",
                        "<Sleep msec = \"5\" />",
                        "msec",
                        "\"5\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void inGdxText(String lineEnd) {
        String selector = "selector  # 🐕\n    (near?) 🏃 to:\"😀\\n\"\n    wait seconds:1.5f";
        assertThat(slices("a.tree", "# 🐕\nroot\n  " + selector + " # why\n", lineEnd).stream()
                        .distinct())
                .containsExactly(
                        selector,
                        "selector",
                        "(near?) 🏃 to:\"😀\\n\"",
                        "near?",
                        "🏃 to:\"😀\\n\"",
                        "🏃",
                        "to",
                        "\"😀\\n\"",
                        "wait seconds:1.5f",
                        "wait",
                        "seconds",
                        "1.5f");
    }

    @Test
    void eachSliceOfTheProjectsFilesReadsAsItsValue() throws IOException {
        int slices = 0;
        for (Path path : Samples.own()) {
            if (path.toString().endsWith(".yaml")) {
                String text = "# 🐕\n" + Files.readString(path).replace("\r\n", "\n");
                slices += compare(YamlParser.parse("a.yaml", text, new Problems()), PlainYaml.parse(text), text);
            }
        }
        assertThat(slices).isGreaterThan(500);
    }

    private static int compare(Value value, Object expected, String text) {
        Span span = value.place().span();
        String slice = " ".repeat(value.place().column() - 1) + text.substring(span.start(), span.end());
        assertThat(PlainYaml.parse(slice)).as(slice).isEqualTo(expected);
        int count = 1;
        if (value instanceof Items list) {
            for (int i = 0; i < list.items().size(); i++) {
                count += compare(list.items().get(i), ((List<?>) expected).get(i), text);
            }
        } else if (value instanceof Fields mapping) {
            for (Field field : mapping.fields()) {
                count += compare(field.value(), ((Map<?, ?>) expected).get(field.name()), text);
            }
        }
        return count;
    }
}
