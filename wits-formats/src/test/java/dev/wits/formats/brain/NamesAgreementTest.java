package dev.wits.formats.brain;

import static dev.wits.formats.brain.PlainYaml.asMap;
import static dev.wits.formats.brain.PlainYaml.map;
import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.OutputFormat;
import com.networknt.schema.Schema;
import dev.wits.formats.FormatException;
import dev.wits.formats.FormatException.Problem;
import dev.wits.formats.Source;
import dev.wits.formats.check.BrainFile;
import dev.wits.formats.check.GameNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.snakeyaml.engine.v2.common.FlowStyle;
import tools.jackson.databind.json.JsonMapper;

/**
 * The game's reader is the oracle. With the names file, a check refuses the same files with the same faults, a dry run
 * starts whenever the check passes, and the game's schema accepts all that the game does. Set wits.mutations for a longer
 * run, and wits.seed for another.
 */
class NamesAgreementTest {
    private static final int MUTATIONS = Integer.getInteger("wits.mutations", 12);
    private static final List<Object> VALUES = List.of(
            "{foe}",
            "{friend}",
            "{loot}",
            "{mood}",
            "{gait}",
            "{home}",
            "{motto}",
            "{armed}",
            "{clue}",
            "{arrows}",
            "{courage}",
            "{nearest}",
            "{hurt}",
            "{ambush}",
            "{order}",
            "{bell}",
            "{contactSeen}",
            "{spot}",
            "{nobody}",
            "foe",
            "mood",
            "hit",
            "calm",
            "Creep",
            "red",
            "Red",
            "danger",
            "crates",
            "shade",
            "plan",
            "melee",
            "sentries",
            "wedge",
            "1, 2",
            "gaussian,1,2",
            "500 ms",
            ".inf",
            2.5,
            -1,
            4,
            true,
            "pick cover",
            "pick covr",
            "suspicon");

    private final Random random = new Random(Long.getLong("wits.seed", 1));
    private final BrainReader<Castle> game = new BrainReader<>(Castle.words()).withWarnings(warning -> {});
    private final GameNames names = GameNames.read(
            Source.ofText("castle.json", GameNames.of(Castle.words()).toJson()));
    private final Schema schema = Verdicts.VALIDATOR.getSchema(names.toSchema());
    private int accepted;
    private int refused;

    @Test
    void onMutatedBrains() {
        List<Object> files = new ArrayList<>();
        for (Object node : (List<?>) load("names/nodes.yaml")) {
            files.add(map("wits", 1, "memory", map("spot", null, "jot", null), "brain", node));
        }
        files.add(load("names/version-1/castle.yaml"));
        Mutations mutations = new Mutations(random, files);
        for (Object file : files) {
            assertThat(judge(file)).as("%s", file).isEmpty();
            for (int i = 0; i < MUTATIONS; i++) {
                judge(i % 2 == 0 ? mutations.of(file) : withAnotherValue(file));
            }
        }
        assertThat(Math.min(accepted, refused)).isGreaterThan(files.size() * MUTATIONS / 8);
    }

    private static Object load(String name) {
        return PlainYaml.parse(Source.resource(name).text(1 << 20));
    }

    /** Mutations knows nothing of the game, and so would seldom put a key of one type where another is wanted. */
    private Object withAnotherValue(Object original) {
        Object file = PlainYaml.copy(original);
        List<Map.Entry<String, Object>> entries =
                scalars(asMap(file).get("brain")).toList();
        Object value = VALUES.get(random.nextInt(VALUES.size()));
        if (entries.isEmpty()) {
            asMap(file).put("brain", value);
        } else {
            entries.get(random.nextInt(entries.size())).setValue(value);
        }
        return file;
    }

    private static Stream<Map.Entry<String, Object>> scalars(Object tree) {
        return tree instanceof List<?> list
                ? list.stream().flatMap(NamesAgreementTest::scalars)
                : asMap(tree).entrySet().stream()
                        .flatMap(entry -> entry.getValue() instanceof Map || entry.getValue() instanceof List
                                ? scalars(entry.getValue())
                                : Stream.of(entry));
    }

    private List<Problem> judge(Object file) {
        String text = PlainYaml.write(file, FlowStyle.BLOCK);
        Source source = Source.ofText("a.yaml", text);
        List<Problem> games = faults(() -> game.read(source));
        List<Problem> checks = faults(
                () -> BrainFile.of(source).withNames(names).check().dryRun().start(1));
        assertThat(checks.isEmpty()).as("%s%s%n%s", text, games, checks).isEqualTo(games.isEmpty());
        // The game misses a port that is required only by its use later than a check does, or after another fault.
        if (!checks.toString().contains("needs 'gait'")) {
            assertThat(checks).as(text).isEqualTo(games);
        }
        // The schema for all games has a few known differences of its own from the reader.
        if (games.isEmpty() && !schema.validate(JsonMapper.shared().valueToTree(file), OutputFormat.BOOLEAN)) {
            assertThat(Verdicts.isValid(file))
                    .as("only the game's schema refuses%n%s", text)
                    .isFalse();
        }
        accepted += games.isEmpty() ? 1 : 0;
        refused += games.isEmpty() ? 0 : 1;
        return games;
    }

    private static List<Problem> faults(Runnable reading) {
        try {
            reading.run();
            return List.of();
        } catch (FormatException refusal) {
            return refusal.problems();
        }
    }
}
