package dev.wits.cli;

import dev.wits.tune.Experiment;
import dev.wits.tune.Trial;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;

/** What {@code sweep} and {@code tune} play: one of the arcade's games, or the user's own. */
interface Subject extends AutoCloseable {
    Trial trial();

    /** Returns the game's name in JSON. */
    String id();

    /** Returns the brains to play, or none to leave that to the trial. */
    List<String> brains();

    /** Returns the folders and jars that a cluster's workers need besides Wits. */
    List<Path> classPath();

    /** Applies the flags that depend on the kind of game, refuses work that is too large, and gives any warnings. */
    void prepare(Experiment<?> experiment, Workload workload, PrintWriter err);

    @Override
    void close() throws IOException;

    /**
     * What is asked for.
     *
     * @param varied the names of the traits
     * @param results how many games' results it takes as much memory as
     */
    record Workload(Collection<String> varied, long games, double results) {}
}
