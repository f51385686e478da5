package dev.wits.core;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Why a mind's states, tasks and branches were chosen, in the words that they had before an edit of its brain. Their
 * cells name a rule by its number, which an edit voids, and the rule itself may have been changed or removed since.
 */
final class KeptReasons {
    private record Kept(long turnTime, String reason) {}

    private final Map<String, Kept> byKey = new HashMap<>();

    /** Takes the reasons of all that is entered, or gives null if there are none. */
    static @Nullable KeptReasons of(Mind<?> mind) {
        KeptReasons reasons = new KeptReasons();
        Part[] parts = mind.brain.program.parts;
        for (int id = mind.firstEntered(1, parts.length); id >= 0; id = mind.firstEntered(id + 1, parts.length)) {
            Part part = parts[id];
            String reason = isChosenByRule(part) ? mind.view().reason(part.info) : null;
            if (reason != null) {
                reasons.byKey.put(part.info.key(), new Kept(part.turnTime(mind), reason));
            }
        }
        return reasons.byKey.isEmpty() ? null : reasons;
    }

    private static boolean isChosenByRule(Part part) {
        return part instanceof StatePart || part instanceof TaskPart || part.parent instanceof PriorityPart;
    }

    /** Drops the reasons of what the edit has restarted. */
    void retainEntered(Mind<?> mind) {
        byKey.keySet().removeIf(key -> {
            Part part = mind.brain.program.find(key);
            return part == null || !part.isEntered(mind);
        });
    }

    /** Returns the reason of an entered part, if it has had no new turn since the edit. */
    @Nullable
    String of(Mind<?> mind, Part part) {
        Kept kept = isChosenByRule(part) ? byKey.get(part.info.key()) : null;
        return kept != null && kept.turnTime == part.turnTime(mind) ? kept.reason : null;
    }
}
