package dev.wits.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringWriter;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The spellings are those of release 0.1.0, on which scripts may depend. */
class JsonTest {
    private static String written(Consumer<Json> properties) {
        StringWriter out = new StringWriter();
        Json.write(out, properties);
        return out.toString().replace('"', '\'');
    }

    @ParameterizedTest
    @CsvSource({
        "2.0, 2",
        "-0.0, 0",
        "1.5, 1.5",
        "1e-7, 1.0E-7",
        "4.9e-324, 4.9E-324",
        "12345678.5, 1.23456785E7",
        "9007199254740991, 9007199254740991",
        "9007199254740992, 9.007199254740992E15",
        "2e23, 2.0E23",
        "NaN, null",
        "Infinity, null",
        "-Infinity, null"
    })
    void aNumberIsSpeltAlikeAloneInAChainAndInAList(double number, String text) {
        assertThat(written(json -> json.writeNumberProperty("a", number)
                        .writeNumberProperty("b", number)
                        .writeName("c")
                        .writeArray(new double[] {7, number}, 1, 1)))
                .isEqualTo("{'a':#,'b':#,'c':[#]}".replace("#", text));
    }

    @Test
    void textsAndLongsAreKeptWhole() {
        assertThat(written(json -> {
                    json.writeStringsProperty("z", List.of("a\"b\n", "é/道😀"));
                    json.writeStringProperty("none", null);
                    json.writeObjectsProperty(
                            "a", List.of(Long.MAX_VALUE), (item, seed) -> item.writeNumberProperty("n", seed));
                }))
                .isEqualTo("{'z':['a\\'b\\n','é/道😀'],'none':null,'a':[{'n':9223372036854775807}]}");
    }
}
