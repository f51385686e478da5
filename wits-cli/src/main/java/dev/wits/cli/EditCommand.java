package dev.wits.cli;

import dev.wits.editor.Editor;
import dev.wits.inspector.Inspector;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code wits edit}. */
@Command(name = "edit", description = "Edit a brain file in the browser, with no game running.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class EditCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "A brain in YAML. If there is none, the first save makes it.")
    private Path file;

    @Mixin
    private NamesOption names;

    @Mixin
    private Serving serving;

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() {
        Destination.check(file);
        try (Inspector inspector = Editor.alone(file, names.read().orElse(null))) {
            serving.start(
                    inspector,
                    "The editor",
                    spec.commandLine().getOut(),
                    spec.commandLine().getErr());
            new CountDownLatch(1).await();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
        return Shell.DONE;
    }
}
