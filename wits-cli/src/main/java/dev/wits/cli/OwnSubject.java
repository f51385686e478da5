package dev.wits.cli;

import dev.wits.tune.Experiment;
import dev.wits.tune.Trial;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;

/** The user's own trial class. */
final class OwnSubject implements Subject {
    /** A guess, since the number of metrics is not known yet. */
    private static final int BYTES_OF_RESULT = 400;

    private final TrialClasses classes;
    private final Trial trial;
    private final List<String> brains;
    private final GameOptions options;
    private final BatchOptions batch;

    OwnSubject(String classPath, String name, List<String> brains, GameOptions options, BatchOptions batch)
            throws IOException {
        this.brains = brains;
        this.options = options;
        this.batch = batch;
        classes = new TrialClasses(classPath);
        try {
            trial = classes.load(name);
        } catch (RuntimeException refused) {
            classes.close();
            throw refused;
        }
    }

    @Override
    public Trial trial() {
        return trial;
    }

    @Override
    public String id() {
        return trial.getClass().getName();
    }

    @Override
    public List<String> brains() {
        return brains;
    }

    @Override
    public List<Path> classPath() {
        return classes.entries();
    }

    @Override
    public void prepare(Experiment<?> experiment, Workload workload, PrintWriter err) {
        experiment.threads(batch.threads());
        batch.applyTicks(experiment);
        options.applyMapTo(experiment);
        Heap.require(
                workload.results() * BYTES_OF_RESULT, "the results of this run", "ask for fewer games or combinations");
    }

    @Override
    public void close() throws IOException {
        classes.close();
    }
}
