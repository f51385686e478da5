package dev.wits.formats.map;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** What the map tests share. */
final class Maps {
    static final MapReader READER = new MapReader();

    private Maps() {}

    static Path shared(String name) {
        Path path = Path.of(System.getProperty("wits.shared", "../../shared"), name);
        assumeTrue(Files.exists(path), () -> path + " is absent");
        return path;
    }

    static GameMap read(String text) {
        return read(READER, text);
    }

    static GameMap read(MapReader reader, String text) {
        return reader.read(Source.ofText("level", text));
    }

    /** The grid's rows with a space between them. */
    static String picture(GameMap map) {
        return map.grid().toString().strip().replace('\n', ' ');
    }

    /** Counts the blocked cells, or tiles, of any kind of map. */
    static long walls(GameMap map) {
        String cells = map.hexLayout().isPresent() ? map.hexGrid().toString() : picture(map);
        long margin = map.stagger()
                .map(stagger -> map.width() * map.height() - stagger.columns() * stagger.rows())
                .orElse(0);
        return cells.chars().filter(c -> c == '#').count() - margin;
    }

    /** Damages a file in a few places, again and again. Each result must be read, or refused in a message that names the file. */
    static void assertSurvivesDamage(MapReader reader, String name, String text, int rounds) {
        List<String> junk =
                List.of("", "-1", "0", "1", "7", "2.5", "1e99", "99999999999", "null", "[]", "{}", "\"x\"", "even");
        List<MatchResult> tokens = Pattern.compile("[\\w.-]+|\\[[^\\[\\]]*]|\\S")
                .matcher(text)
                .results()
                .toList();
        int refused = 0;
        for (int seed = 0; seed < rounds; seed++) {
            Random random = new Random(seed * 7919L);
            StringBuilder damaged = new StringBuilder(text);
            int last = tokens.size();
            for (int edits = 1 + random.nextInt(2); edits > 0 && last > 0; edits--) {
                int at = random.nextInt(last);
                // Most damage to punctuation ends in the parser, so words are preferred.
                last = tokens.get(at).group().matches("\\W") ? random.nextInt(last) : at;
                damaged.replace(
                        tokens.get(last).start(), tokens.get(last).end(), junk.get(random.nextInt(junk.size())));
            }
            try {
                assertThat(walls(reader.read(Source.ofText(name, damaged.toString()))))
                        .isNotNegative();
            } catch (FormatException refusal) {
                assertThat(refusal.getMessage()).startsWith(name + ":").doesNotContain("Exception");
                refused++;
            }
        }
        assertThat(refused).isStrictlyBetween(0, rounds);
    }

    static void assertRefused(String text, String... parts) {
        assertThatThrownBy(() -> read(text).grid())
                .isInstanceOf(FormatException.class)
                .hasMessageContainingAll(parts);
    }
}
