package dev.wits.formats.brain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.core.Status;
import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Where a game tells the reader to look for what a file does not hold itself. */
class ReaderSettingsTest {
    private final BrainReader<Object> reader = new BrainReader<>(Vocabulary.of(Object.class));

    private static Status firstTick(BrainReader<Object> reader, Source file) {
        return reader.read(file).spawn(new Object(), 1).tick(1);
    }

    private static Source xml(String id, String node) {
        return Source.ofText(
                id + ".xml",
                "<root BTCPP_format=\"4\"><BehaviorTree ID=\"" + id + "\">" + node + "</BehaviorTree></root>");
    }

    @Test
    void aLibrarySuppliesASubtreeThatIsNotIncluded() {
        Source main = xml("Main", "<SubTree ID=\"Errand\"/>");
        assertThatThrownBy(() -> reader.read(main))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining("Errand");
        assertThat(firstTick(reader.withLibrary(List.of(xml("Errand", "<AlwaysFailure/>"))), main))
                .isEqualTo(Status.FAILURE);
        assertThat(firstTick(reader.withLibrary(List.of(xml("Errand", "<AlwaysSuccess/>"))), main))
                .isEqualTo(Status.SUCCESS);
    }

    @Test
    void anAssetFolderSuppliesAnInclude(@TempDir Path folder) throws IOException {
        Path assets = Files.createDirectory(folder.resolve("assets"));
        Files.writeString(assets.resolve("errand.tree"), "root\n  failure\n");
        Source main = Source.file(
                Files.writeString(folder.resolve("main.tree"), "root\n  include subtree:\"errand.tree\"\n"));
        assertThatThrownBy(() -> reader.read(main))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining("errand.tree");
        assertThat(firstTick(reader.withAssets(assets), main)).isEqualTo(Status.FAILURE);
    }
}
