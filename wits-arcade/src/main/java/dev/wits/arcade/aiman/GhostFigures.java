package dev.wits.arcade.aiman;

import dev.wits.arcade.Archive;
import dev.wits.arcade.World;
import dev.wits.arcade.aiman.Aim.Purpose;
import java.util.List;
import java.util.Map;

/** Measures how the ghosts behave, which tells brains apart far sooner than the score does. */
final class GhostFigures {
    private static final int TICKS_PER_MINUTE = 60 * World.TICKS_PER_SECOND;

    private final List<Ghost> ghosts;
    private final Purpose[] lastPurposes;
    private int stuckTicks;
    private long ghostTicks;
    private long changes;
    private long huntingTicks;
    private double huntingSteps;

    GhostFigures(List<Ghost> ghosts) {
        this.ghosts = ghosts;
        lastPurposes = ghosts.stream().map(ghost -> Purpose.LEAVE_HOME).toArray(Purpose[]::new);
    }

    /** Counts one tick of play. */
    void count() {
        boolean anyStuck = false;
        for (Ghost ghost : ghosts) {
            anyStuck |= ghost.isStuck();
            Aim aim = ghost.aim();
            if (aim != null && aim.purpose() != lastPurposes[ghost.number]) {
                lastPurposes[ghost.number] = aim.purpose();
                changes++;
            }
            if (ghost.isOut() && !ghost.isEdible() && !ghost.home.sealed()) {
                huntingTicks++;
                huntingSteps += ghost.stepsToPlayer();
            }
        }
        ghostTicks += ghosts.size();
        stuckTicks += anyStuck ? 1 : 0;
    }

    void metrics(Map<String, Number> metrics) {
        metrics.put("stuckTicks", stuckTicks);
        metrics.put("ghostDistance", huntingSteps / (double) Math.max(1, huntingTicks));
        metrics.put("aimChanges", (double) changes * TICKS_PER_MINUTE / (double) Math.max(1, ghostTicks));
    }

    void sync(Archive archive) {
        stuckTicks = archive.sync(stuckTicks);
        ghostTicks = archive.sync(ghostTicks);
        changes = archive.sync(changes);
        huntingTicks = archive.sync(huntingTicks);
        huntingSteps = archive.sync(huntingSteps);
        for (int i = 0; i < lastPurposes.length; i++) {
            lastPurposes[i] = archive.sync(lastPurposes[i]);
        }
    }
}
