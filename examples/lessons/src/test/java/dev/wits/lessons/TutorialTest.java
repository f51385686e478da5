package dev.wits.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A reader copies the tutorial's blocks as whole files, so they must be whole, imports and all. */
class TutorialTest {
    private static final Path PAGE = Project.ROOT.resolve("docs/tutorial.md");
    private static final Path SOURCES = Project.ROOT.resolve("examples/lessons/src/test/java/tutorial");

    @Test
    void itsBlocksAreTheFiles() throws IOException {
        List<String> blocks = Project.blocks(PAGE, "java");
        List<String> names = List.of("Hello", "Person", "Level", "Patrol", "Chase", "Hunt", "Watch");
        assertThat(blocks).hasSameSizeAs(names);
        for (int i = 0; i < names.size(); i++) {
            assertThat(blocks.get(i)).isEqualTo(Project.read(SOURCES.resolve(names.get(i) + ".java")));
        }
    }

    @Test
    void itsPomNamesThisVersion() throws IOException {
        String version = Project.read(Project.ROOT.resolve("examples/lessons/pom.xml"))
                .replaceFirst("(?s).*?<version>(.*?)</version>.*", "$1");
        assertThat(Project.blocks(PAGE, "xml").get(0)).contains("<wits.version>" + version + "<");
    }
}
