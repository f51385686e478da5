package dev.wits.formats.brain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.core.Brain;
import dev.wits.core.observe.Diagrams;
import dev.wits.formats.Source;
import dev.wits.formats.brain.build.BrainBuilder.Survey;
import dev.wits.formats.brain.build.Role;
import dev.wits.formats.brain.tools.BrainFile;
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
            BrainFile source = new BrainFile(Source.file(file), null, null, () -> neighbors);
            Survey survey = source.check().survey();
            Survey converted = new BrainFile(
                            Source.ofText("a.yaml", source.convert().yaml()))
                    .check()
                    .survey();
            assertThat(outline(converted.brain())).as(file.toString()).isEqualTo(outline(survey.brain()));
            assertThat(converted.needs()).as(file.toString()).isEqualTo(survey.needs());
            assertThat(Diagrams.mermaid(survey.brain())).contains("flowchart");
            assertThat(Diagrams.dot(survey.brain())).contains("digraph");
        }
    }

    @Test
    void nav2NeedsItsOwnControlNodes() {
        Path file = Samples.shared("btcpp/nav2/follow_point.xml");
        Survey survey = new BrainFile(Source.file(file)).check().survey();
        assertThat(survey.nodes()).isEqualTo(10);
        assertThat(survey.needs().get(Role.CONTROL)).containsExactly("PipelineSequence");
        assertThat(survey.needs().get(Role.DECORATOR)).containsExactlyInAnyOrder("RateController", "GoalUpdater");
        assertThat(survey.needs().get(Role.LEAF)).hasSize(5).contains("FollowPath");
    }

    private static List<String> outline(Brain<?> brain) {
        return brain.nodes().stream()
                .map(node -> node.path() + " " + node.kind() + " " + node.detail())
                .toList();
    }
}
