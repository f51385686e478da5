package dev.wits.core;

import dev.wits.core.internal.Words;
import java.util.List;

/** What a load or reload did with the nodes that had state, by {@linkplain NodeInfo#path() path}. Immutable. */
public final class LoadReport {
    private final List<String> kept;
    private final List<String> restarted;

    LoadReport(List<String> kept, List<String> restarted) {
        this.kept = List.copyOf(kept);
        this.restarted = List.copyOf(restarted);
    }

    /** Returns the nodes that go on where they were. */
    public List<String> kept() {
        return kept;
    }

    /** Returns the nodes whose state was dropped, because they, or a node above them, have changed or gone. */
    public List<String> restarted() {
        return restarted;
    }

    /** Returns whether nothing restarted. */
    public boolean isExact() {
        return restarted.isEmpty();
    }

    @Override
    public String toString() {
        return isExact() ? "everything goes on" : "restarted: " + Words.list(restarted);
    }
}
