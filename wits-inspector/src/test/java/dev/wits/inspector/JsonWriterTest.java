package dev.wits.inspector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class JsonWriterTest {
    @Test
    void anotherParserReadsWhatItWrites() {
        Random random = new Random(1);
        JsonWriter json = new JsonWriter();
        for (int trial = 0; trial < 5000; trial++) {
            StringBuilder text = new StringBuilder();
            random.ints(8, 0, trial % 2 == 0 ? 128 : 0xD800).forEach(text::appendCodePoint);
            text.append("🐔");
            double number = random.nextGaussian() * Math.pow(10, random.nextInt(24) - 8);
            int whole = trial == 0 ? Integer.MIN_VALUE : random.nextInt();
            json.clear()
                    .beginArray()
                    .value(text.toString())
                    .value(number)
                    .value(whole)
                    .endArray();

            assertThat(json.toString()).matches("[ -~]*");
            JsonNode read = JsonMapper.shared().readTree(json.toString());
            assertThat(read.get(0).asString()).isEqualTo(text.toString());
            double slack = Math.min(0.00051, Math.abs(number) / 199) + Math.abs(number) * 1e-14 + 1e-9;
            assertThat(read.get(1).asDouble()).isCloseTo(number, within(slack));
            assertThat(read.get(2).asInt()).isEqualTo(whole);
        }
    }

    @Test
    void whatIsNotFiniteIsNull() {
        JsonWriter json = new JsonWriter().beginArray().value(Double.NaN).value(Double.NEGATIVE_INFINITY);
        assertThat(json.value(-0.0).value(2.50).endArray()).hasToString("[null,null,0,2.5]");
    }
}
