package dev.wits.formats.check;

import dev.wits.formats.brain.document.Place;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.check.Script.Answer;
import java.util.List;
import java.util.function.Consumer;

/**
 * One step of a scenario: it changes the game, lets time pass, and looks at the mind.
 *
 * @param start the number of its first tick, from 1, or 0 for the next one
 * @param endings the running nodes that end in its first tick
 * @param ticks how many it lasts, at most
 */
record Step(
        Place place,
        int start,
        List<Consumer<DryRun>> changes,
        List<Ending> endings,
        Timing timing,
        int ticks,
        List<Expectation> expectations) {
    /** When the expectations must hold. */
    enum Timing {
        /** After the last tick. */
        AFTER,
        /** After some tick, which is then the last. */
        WITHIN,
        /** After every tick. */
        FOR
    }

    record Ending(Scalar node, Answer answer) {}
}
