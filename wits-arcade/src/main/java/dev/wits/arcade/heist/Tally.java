package dev.wits.arcade.heist;

import dev.wits.arcade.Archive;
import java.util.List;
import java.util.Map;

/** Counts what the guards have done. */
final class Tally {
    int alarms;

    private boolean hunting;
    private int huntTicks;
    private int searchTicks;
    private int mostAttackers;

    void count(List<Guard> guards) {
        boolean hunted = false;
        boolean searching = false;
        int attackers = 0;
        for (Guard guard : guards) {
            hunted |= guard.duty.isHunting();
            searching |= guard.duty == Duty.SEARCH;
            attackers += guard.actor.holds(GuardVocabulary.ATTACK) ? 1 : 0;
        }
        alarms += hunted && !hunting ? 1 : 0;
        hunting = hunted;
        huntTicks += hunted ? 1 : 0;
        searchTicks += searching && !hunted ? 1 : 0;
        mostAttackers = Math.max(mostAttackers, attackers);
    }

    void metrics(Map<String, Number> metrics) {
        metrics.put("alarms", alarms);
        metrics.put("huntTicks", huntTicks);
        metrics.put("searchTicks", searchTicks);
        metrics.put("mostAttackers", mostAttackers);
    }

    void sync(Archive archive) {
        alarms = archive.sync(alarms);
        hunting = archive.sync(hunting);
        huntTicks = archive.sync(huntTicks);
        searchTicks = archive.sync(searchTicks);
        mostAttackers = archive.sync(mostAttackers);
    }
}
