package dev.wits.cli;

import dev.wits.editor.Editor;
import dev.wits.formats.Source;
import dev.wits.formats.check.GameNames;
import dev.wits.inspector.Inspector;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code wits edit}. */
@Command(name = "edit", description = "Edit a brain file in the browser, with no game running.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class EditCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "A brain in YAML. If there is none, the first save makes it.")
    private Path file;

    @Option(
            names = "--names",
            paramLabel = "FILE.json",
            description = "The names that your game has written out, for the palette and the checks.")
    private @Nullable Path names;

    @Mixin
    private Serving serving;

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() {
        Destination.check(file);
        GameNames game = names == null ? null : GameNames.read(Source.file(names));
        try (Inspector inspector = Editor.alone(file, game)) {
            serving.start(inspector, "The editor", spec.commandLine().getOut(), spec.commandLine().getErr());
            new CountDownLatch(1).await();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
        return Shell.DONE;
    }
}
