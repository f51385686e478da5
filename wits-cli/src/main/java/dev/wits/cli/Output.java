package dev.wits.cli;

import java.io.PrintWriter;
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
