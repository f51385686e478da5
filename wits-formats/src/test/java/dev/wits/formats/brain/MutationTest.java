package dev.wits.formats.brain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import dev.wits.formats.check.BrainFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** A damaged file gives a brain or located faults, and nothing else. Set wits.mutations for a longer run. */
class MutationTest {
    private static final int MUTATIONS = Integer.getInteger("wits.mutations", 120);
    private static final Pattern WORD = Pattern.compile("[\\w.?$]+");
    private static final List<String> PIECES = List.of(
            "\n",
            " ",
            "\t",
            "\"",
            "'",
            "\"\"",
            "' '",
            "<",
            ">",
            "/>",
            "&",
            "&#0;",
            "&#xD800;",
            "{",
            "}",
            "{}",
            "{=}",
            "{@}",
            "[",
            "]",
            "[]",
            "(",
            ")",
            ":",
            ": ",
            "- ",
            ",",
            "#",
            "$",
            "@",
            "*a",
            "&a ",
            "!",
            "\\",
            "\\u12",
            "\"\\U99999999\"",
            "=",
            ";",
            "-1",
            "0",
            "1e999",
            "99999999999",
            "null",
            "~",
            "é",
            "\uD83D\uDC15",
            "\u0085",
            "\u2028",
            "<!--",
            "---\n",
            "? ",
            "|\n",
            "%");

    @Test
    void damagedSamplesEndInABrainOrInLocatedFaults() throws IOException {
        Map<String, String> files = new HashMap<>();
        for (Path path : Samples.own()) {
            files.put(path.getFileName().toString(), Files.readString(path));
        }
        int sound = 0;
        for (Map.Entry<String, String> file : files.entrySet()) {
            Random random = new Random(file.getKey().hashCode());
            for (int i = 0; i < MUTATIONS; i++) {
                String text = file.getValue();
                for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
                    text = mutate(text, random);
                }
                Map<String, String> damaged = new HashMap<>(files);
                damaged.put(file.getKey(), text);
                try {
                    sound += survives(Samples.inMemory(file.getKey(), damaged)) ? 1 : 0;
                } catch (RuntimeException | AssertionError other) {
                    throw new AssertionError(file.getKey() + " became:\n" + text, other);
                }
            }
        }
        assertThat(sound).as("mutants that were still brains").isBetween(MUTATIONS / 2, MUTATIONS * (files.size() - 1));
    }

    private static boolean survives(Source source) {
        BrainFile file = BrainFile.of(source);
        int nodes;
        try {
            nodes = file.check().nodes();
        } catch (FormatException faults) {
            assertThat(faults.problems())
                    .allMatch(problem -> problem.line() > 0
                            && problem.column() > 0
                            && !problem.cure().isEmpty());
            return false;
        }
        assertThat(BrainFile.of(Samples.converted(source)).check().nodes()).isEqualTo(nodes);
        try {
            Samples.run(file.check().dryRun().start(1), 3);
        } catch (FormatException atRunTime) {
            assertThat(atRunTime.getMessage())
                    .startsWith(atRunTime.problems().get(0).file())
                    .doesNotContain("Exception");
        }
        return true;
    }

    private static String mutate(String text, Random random) {
        List<MatchResult> words = WORD.matcher(text).results().toList();
        MatchResult word = words.get(random.nextInt(words.size()));
        int at = random.nextInt(text.length());
        int lineStart = text.lastIndexOf('\n', at) + 1;
        int lineEnd = Math.max(lineStart, text.indexOf('\n', lineStart) + 1);
        String piece = PIECES.get(random.nextInt(PIECES.size()));
        return switch (random.nextInt(8)) {
            case 0 -> text.substring(0, at) + text.substring(at + 1);
            case 1 -> text.substring(0, at) + piece + text.substring(at);
            case 2 -> text.substring(0, lineStart) + text.substring(lineEnd);
            case 3 -> text.substring(0, lineEnd) + text.substring(lineStart);
            case 4 -> text.substring(0, Math.max(at, words.get(0).end()));
            case 5 -> text.substring(0, word.start()) + piece + text.substring(word.end());
            case 6 -> text.substring(0, word.start()) + text.substring(word.end()) + (words.size() > 1 ? "" : "x");
            default ->
                text.substring(0, word.start())
                        + words.get(random.nextInt(words.size())).group()
                        + text.substring(word.end());
        };
    }
}
