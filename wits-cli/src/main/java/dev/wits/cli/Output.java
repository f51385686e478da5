package dev.wits.cli;

import dev.wits.formats.FormatException;
import dev.wits.formats.wording.Wording;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** A picocli mixin that gives a command the {@code --json} flag and its streams. */
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
public final class Output {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec;

    @Option(names = "--json", description = "Print one JSON value and nothing else.")
    private boolean json;

    private final List<String> failedWrites = new ArrayList<>();

    /** Finds the one that a command has, if any. */
    static Optional<Output> of(CommandSpec command) {
        return command.mixins().values().stream()
                .map(CommandSpec::userObject)
                .filter(Output.class::isInstance)
                .map(Output.class::cast)
                .findFirst();
    }

    /**
     * Writes a file of work that is finished, and returns whether it could. If not, the command goes on to its other
     * files and its results, and the {@link Shell} then reports the failure. Any one thread at a time may call it.
     */
    boolean tryToWrite(Path file, Runnable write) {
        try {
            write.run();
            return true;
        } catch (FormatException failure) {
            failedWrites.add(Wording.reason(failure));
        } catch (UncheckedIOException failure) {
            failedWrites.add(Wording.reason(Objects.requireNonNull(failure.getCause())));
        } catch (OutOfMemoryError failure) {
            failedWrites.add(file + ": cannot be written: " + Shell.outOfMemory());
        }
        return false;
    }

    List<String> failedWrites() {
        return failedWrites;
    }

    /** Tells whether standard output must be one JSON value. */
    public boolean isJson() {
        return json;
    }

    /** Returns standard output, which flushes at each {@code println}. */
    public PrintWriter out() {
        return spec.commandLine().getOut();
    }

    /** Returns standard error, for warnings. */
    public PrintWriter err() {
        return spec.commandLine().getErr();
    }

    /** Prints one object on one line, with the properties that the caller writes. */
    public void json(Consumer<Json> properties) {
        Json.write(out(), properties);
        out().println();
    }

    /** Starts a progress bar, which shows only on a terminal. */
    public Progress progress(String label, long total) {
        return new Progress(err(), Boolean.getBoolean("wits.terminal"), label, total);
    }
}
