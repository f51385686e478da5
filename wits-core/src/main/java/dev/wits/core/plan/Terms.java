package dev.wits.core.plan;

import dev.wits.core.Layout;
import java.util.ArrayList;
import java.util.List;

/** Facts by name, each with a truth value, as a builder collects them. */
final class Terms {
    private final List<String> trueNames = new ArrayList<>();
    private final List<String> falseNames = new ArrayList<>();

    void add(boolean truth, Object[] facts) {
        for (Object fact : facts) {
            (truth ? trueNames : falseNames).add(Phrases.nameOf(fact));
        }
    }

    /** The owner is a phrase such as "the aim". */
    Condition resolve(Layout<?> layout, List<String> facts, String owner) {
        Condition condition =
                new Condition(bits(layout, facts, trueNames, owner), bits(layout, facts, falseNames, owner));
        long both = condition.yes() & condition.no();
        if (both != 0) {
            throw layout.mistake(
                    "in " + owner + ", '" + facts.get(Long.numberOfTrailingZeros(both)) + "' is both true and false",
                    "Keep one of the two.");
        }
        return condition;
    }

    private static long bits(Layout<?> layout, List<String> facts, List<String> names, String owner) {
        long bits = 0;
        for (String name : names) {
            int index = facts.indexOf(name);
            if (index < 0) {
                throw layout.mistake(
                        "in " + owner + ", '" + name + "' is not a fact",
                        "Declare it with fact()"
                                + (facts.isEmpty() ? "." : ", or use one of: " + String.join(", ", facts) + "."));
            }
            bits |= 1L << index;
        }
        return bits;
    }
}
