package dev.wits.formats.check;

import static dev.wits.formats.internal.Backports.toList;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a stand-in does.
 *
 * @param answers each update takes the next, cycling
 * @param takes the seconds of each run that pass before the answers start
 * @param goTo a state for a leaf to go to as it answers, or null
 */
record Script(List<Answer> answers, double takes, @Nullable String goTo) {
    /** One update. The last three are for nodes with children, which any other answer cuts short. */
    enum Answer {
        SUCCESS,
        FAILURE,
        RUNNING,
        /** Runs the children as a sequence. */
        PASS,
        /** Runs them as a selector. */
        SELECT,
        /** Runs them as a sequence, and starts again in the tick after that ends. */
        REPEAT
    }

    static Script always(Answer answer) {
        return new Script(List.of(answer), 0, null);
    }

    /** Reads the letters S, F and R. */
    static Script ofLetters(String letters) {
        return new Script(
                letters.chars()
                        .mapToObj(letter ->
                                letter == 'S' ? Answer.SUCCESS : letter == 'F' ? Answer.FAILURE : Answer.RUNNING)
                        .collect(toList()),
                0,
                null);
    }
}
