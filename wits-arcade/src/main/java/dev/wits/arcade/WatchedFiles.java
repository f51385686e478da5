package dev.wits.arcade;

import static java.util.stream.Collectors.joining;

import dev.wits.core.Brain;
import dev.wits.core.Mind;
import dev.wits.core.TickException;
import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import dev.wits.formats.brain.LiveBrain;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The brain files that one game follows, and what is wrong with them. */
final class WatchedFiles {
    /** Two roles that are given one file each read it with their own words. */
    private record Use(Role<?> role, String name) {}

    private final Map<Use, LiveBrain<?>> files = new LinkedHashMap<>();

    /** A fault that showed only in a tick, with no earlier version to go back to, until the next edit. */
    private String failure = "";

    /**
     * Reads a file, and follows it from now on under its path's name.
     *
     * @throws FormatException if it has faults now
     */
    Brain<?> watch(Role<?> role, Path file) {
        Use use = new Use(role, file.toString());
        return files.computeIfAbsent(use, unused -> role.reader().watch(Source.file(file)))
                .brain();
    }

    boolean has(Role<?> role, String name) {
        return files.containsKey(new Use(role, name));
    }

    /** Moves the minds to the latest version of each file. Returns whether {@link #error} may have changed. */
    boolean poll(List<Mind<?>> minds) {
        boolean edited = false;
        for (LiveBrain<?> file : files.values()) {
            edited |= file.poll(minds);
        }
        failure = edited ? "" : failure;
        return edited;
    }

    /**
     * Takes back the edit that made a tick throw, or else waits for another. With no file to blame, the fault is the
     * game's own, and is thrown on.
     */
    void fail(TickException failed) {
        if (files.isEmpty()) {
            throw failed;
        }
        if (files.values().stream().noneMatch(file -> file.recover(failed))) {
            failure = error().isEmpty() ? String.valueOf(failed.getMessage()) : error();
        }
    }

    boolean awaitsEdit() {
        return !failure.isEmpty();
    }

    /** Returns the faults to show, or the empty text. */
    String error() {
        return awaitsEdit()
                ? failure
                : files.values().stream()
                        .map(LiveBrain::error)
                        .filter(error -> !error.isEmpty())
                        .collect(joining("\n"));
    }
}
