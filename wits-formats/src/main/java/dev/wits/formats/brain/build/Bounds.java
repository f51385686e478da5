package dev.wits.formats.brain.build;

import dev.wits.core.portable.Numbers;
import dev.wits.formats.brain.document.Place;
import dev.wits.formats.wording.Wording;
import java.util.function.DoubleConsumer;

/** The numbers that a setting allows. One that is worked out can break them only in a tick, far from its file. */
enum Bounds {
    SECONDS("a time must be 0 or more"),
    WEIGHT("a weight must be finite, and 0 or more"),
    COST("a cost must be 0 or more"),
    NUMBER("a number is needed here");

    private final String rule;

    Bounds(String rule) {
        this.rule = rule;
    }

    /** Returns a check that throws a fault at the formula's place. */
    DoubleConsumer at(Place place, String formula) {
        return value -> {
            if (!allows(value)) {
                throw place.fault(
                        Wording.quote(formula) + " came to " + inWords(value) + ", and " + rule,
                        Double.isFinite(value) ? "write \"max(0, " + formula + ")\"" : "check for a division by zero");
            }
        };
    }

    private boolean allows(double value) {
        return switch (this) {
            case SECONDS, COST -> value >= 0;
            case WEIGHT -> value >= 0 && Double.isFinite(value);
            case NUMBER -> !Double.isNaN(value);
        };
    }

    private static String inWords(double value) {
        return Double.isFinite(value) ? Numbers.significant(value, 6) : Double.toString(value);
    }
}
