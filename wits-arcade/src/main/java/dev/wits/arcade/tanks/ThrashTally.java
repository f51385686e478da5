package dev.wits.arcade.tanks;

import dev.wits.arcade.Archive;
import dev.wits.core.Exit;
import dev.wits.core.Mind;
import dev.wits.core.MindListener;
import dev.wits.core.NodeInfo;
import java.util.Arrays;

/**
 * Counts the warnings that a {@link dev.wits.core.observe.ThrashDetector} gives about a brain's outermost states. A
 * detector starts afresh when a game is loaded, and a metric must not, so this keeps its memory in the save.
 */
final class ThrashTally implements MindListener {
    private static final int TIMES = 4;
    private static final double SECONDS = 1;
    private static final int MOST_STATES = 8;

    int warnings;

    /** By state: the times of its latest interruptions, oldest first. */
    private final double[][] interruptions = new double[MOST_STATES][TIMES];

    private double quietUntil = Double.NEGATIVE_INFINITY;

    ThrashTally() {
        for (double[] times : interruptions) {
            Arrays.fill(times, Double.NEGATIVE_INFINITY);
        }
    }

    boolean hasJustWarned(Mind<?> mind) {
        return mind.now() < quietUntil;
    }

    @Override
    public void exited(Mind<?> mind, NodeInfo node, Exit exit) {
        NodeInfo parent = node.parent();
        int state = parent == null || parent.id() != 0 ? -1 : parent.children().indexOf(node);
        if (exit != Exit.INTERRUPTED || state < 0 || state >= MOST_STATES) {
            return;
        }
        double[] times = interruptions[state];
        System.arraycopy(times, 1, times, 0, TIMES - 1);
        times[TIMES - 1] = mind.now();
        if (mind.now() - times[0] <= SECONDS && !hasJustWarned(mind)) {
            quietUntil = mind.now() + SECONDS;
            warnings++;
        }
    }

    void sync(Archive archive) {
        warnings = archive.sync(warnings);
        quietUntil = archive.sync(quietUntil);
        for (double[] times : interruptions) {
            archive.sync(times);
        }
    }
}
