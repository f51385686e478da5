package dev.wits.tune;

import java.util.Iterator;
import java.util.function.BiConsumer;

/** Plays games, here or elsewhere. */
interface Runner {
    /**
     * Plays until there are no more jobs or the run is stopped. The iterator and the consumer are called by one thread
     * at a time. Once a game has hung, the later games of its row may be left out.
     */
    void play(Iterator<Job> jobs, BiConsumer<Job, Outcome> outcomes);
}
