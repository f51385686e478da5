package dev.wits.formats.brain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.formats.Source;
import dev.wits.formats.brain.Verdicts.Outcome;
import dev.wits.formats.brain.kinds.Kind;
import dev.wits.formats.brain.kinds.Mapping;
import dev.wits.formats.brain.kinds.Setting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.snakeyaml.engine.v2.common.FlowStyle;

/**
 * Whatever the reader accepts, the schema does; and whatever the schema accepts, the reader refuses only for reasons
 * that a schema cannot state. Set wits.mutations for a longer run, and wits.seed for another.
 */
class SchemaAgreementTest {
    private static final int MUTATIONS = Integer.getInteger("wits.mutations", 60);
    private static final int FILES_OF_A_KIND = 8;
    private static final int MOST_DRAWS = 10_000;

    private final Random random = new Random(Long.getLong("wits.seed", 1));
    private final Map<String, String> neighbours = new HashMap<>();
    private final List<Object> realFiles = new ArrayList<>();
    private final Map<Outcome, Integer> outcomes = new EnumMap<>(Outcome.class);
    private final List<String> disagreements = new ArrayList<>();

    @BeforeEach
    void readTheProjectsFiles() throws IOException {
        for (Path path : Samples.own()) {
            String text = Files.readString(path);
            neighbours.put(path.getFileName().toString(), text);
            boolean yaml = path.toString().endsWith(".yaml");
            realFiles.add(PlainYaml.parse(
                    yaml ? text : Samples.converted(Source.file(path)).text(1 << 20)));
        }
    }

    @Test
    void onFilesDrawnFromTheTable() {
        RandomFiles files = new RandomFiles(random);
        List<Object> sound = new ArrayList<>();
        Set<Setting<?>> covered = new HashSet<>();
        for (Kind kind : Kind.values()) {
            Set<Setting<?>> all = new HashSet<>();
            addSettings(kind.own(), all);
            int found = 0;
            for (int i = 0; i < MOST_DRAWS && (found < FILES_OF_A_KIND || !covered.containsAll(all)); i++) {
                Object file = files.around(kind);
                if (judge(file) == Outcome.BOTH_ACCEPT) {
                    sound.add(PlainYaml.copy(file));
                    covered.addAll(files.used);
                    found++;
                }
            }
            requireAgreement();
            all.removeAll(covered);
            assertThat(all)
                    .extracting(Setting::key)
                    .as("the settings of %s that are in no sound file", kind)
                    .isEmpty();
        }
        Mutations.atTheEndsOfRanges(sound).forEach(this::judge);
        Mutations mutations = new Mutations(random, sound);
        for (int i = 0; i < MUTATIONS * 60; i++) {
            judge(mutations.of(sound.get(random.nextInt(sound.size()))));
        }
        requireAgreement();
        requireVariety();
    }

    @Test
    void onTheProjectsFilesDamaged() {
        Mutations mutations = new Mutations(random, realFiles);
        for (Object file : realFiles) {
            assertThat(judge(file)).isEqualTo(Outcome.BOTH_ACCEPT);
            for (int i = 0; i < MUTATIONS; i++) {
                judge(mutations.of(file));
            }
        }
        requireAgreement();
        requireVariety();
    }

    private static void addSettings(Mapping mapping, Set<Setting<?>> all) {
        all.addAll(mapping.settings());
        KindsReference.inside(mapping).forEach(inner -> addSettings(inner, all));
        if (mapping.variant() != null) {
            addSettings(mapping.variant(), all);
        }
    }

    private Outcome judge(Object file) {
        FlowStyle style = random.nextBoolean() ? FlowStyle.BLOCK : FlowStyle.FLOW;
        Verdicts verdicts = new Verdicts(PlainYaml.write(file, style), neighbours);
        outcomes.merge(verdicts.outcome, 1, Integer::sum);
        if (verdicts.disagree()) {
            disagreements.add(verdicts.toString());
        }
        return verdicts.outcome;
    }

    private void requireAgreement() {
        assertThat(disagreements.stream()
                        .sorted(Comparator.comparingInt(String::length))
                        .limit(10)
                        .toList())
                .as("the shortest of %d disagreements, in %s", disagreements.size(), outcomes)
                .isEmpty();
    }

    /** The test would prove little if most files were excused, or if all had the same verdict. */
    private void requireVariety() {
        int all = outcomes.values().stream().mapToInt(Integer::intValue).sum();
        assertThat(outcomes.get(Outcome.BOTH_ACCEPT)).as("%s", outcomes).isGreaterThan(all / 6);
        assertThat(outcomes.get(Outcome.BOTH_REFUSE)).as("%s", outcomes).isGreaterThan(all / 6);
        assertThat(outcomes.get(Outcome.BEYOND_A_SCHEMA)).as("%s", outcomes).isLessThan(all / 3);
        assertThat(outcomes.getOrDefault(Outcome.UNUSED_PART, 0))
                .as("%s", outcomes)
                .isLessThan(all / 20);
    }
}
