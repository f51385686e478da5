package dev.wits.formats.brain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.core.Brain;
import dev.wits.core.observe.Diagrams;
import dev.wits.formats.Source;
import dev.wits.formats.check.BrainFile;
import dev.wits.formats.check.CheckedBrain;
import dev.wits.formats.check.Need;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Other people's trees, as their own libraries accept them. */
class RealFilesTest {
    @Test
    void everyFilePassesDrawsAndConvertsToTheSameBrain() {
        List<Path> files = new ArrayList<>(Samples.under(Samples.shared("btcpp"), ".*\\.(xml|btproj)"));
        files.addAll(Samples.under(Samples.shared("gdx-tree"), ".*\\.b?tree"));
        assertThat(files).isNotEmpty();
        for (Path file : files) {
            List<Source> neighbors = Samples.under(file.getParent(), ".*\\.xml").stream()
                    .map(Source::file)
                    .toList();
            BrainFile source = BrainFile.of(Source.file(file)).withLibrary(() -> neighbors);
            CheckedBrain survey = source.check();
            CheckedBrain converted = BrainFile.of(
                            Source.ofText("a.yaml", source.convert().yaml()))
                    .check();
            assertThat(outline(converted.outline())).as(file.toString()).isEqualTo(outline(survey.outline()));
            for (Need sort : Need.values()) {
                assertThat(converted.needs(sort)).as(file.toString()).isEqualTo(survey.needs(sort));
            }
            assertThat(Diagrams.mermaid(survey.outline())).contains("flowchart");
            assertThat(Diagrams.dot(survey.outline())).contains("digraph");
        }
    }

    @Test
    void nav2NeedsItsOwnControlNodes() {
        Path file = Samples.shared("btcpp/nav2/follow_point.xml");
        CheckedBrain survey = BrainFile.of(Source.file(file)).check();
        assertThat(survey.nodes()).isEqualTo(10);
        assertThat(survey.needs(Need.CUSTOM_NODE)).containsExactly("GoalUpdater", "PipelineSequence", "RateController");
        assertThat(survey.needs(Need.LEAF)).hasSize(5).contains("FollowPath");
    }

    private static List<String> outline(Brain<?> brain) {
        return brain.nodes().stream()
                .map(node -> node.path() + " " + node.kind() + " " + node.detail())
                .toList();
    }
}
