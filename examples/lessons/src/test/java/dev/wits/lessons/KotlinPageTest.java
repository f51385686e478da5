package dev.wits.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The page on Kotlin quotes the example that .ci/gradle builds and runs. */
class KotlinPageTest {
    @Test
    void everyKotlinBlockStandsInTheExample() throws IOException {
        StringBuilder example = new StringBuilder();
        for (Path file : Project.files(".kt")) {
            example.append(Project.read(file));
        }
        assertThat(Project.blocks(Project.ROOT.resolve("docs/kotlin.md"), "kotlin"))
                .isNotEmpty()
                .allSatisfy(block -> assertThat(example).contains(block));
    }
}
