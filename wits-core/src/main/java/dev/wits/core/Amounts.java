package dev.wits.core;

import dev.wits.core.internal.Words;

/** The built-in amounts, and how diagrams spell them. */
final class Amounts {
    private Amounts() {}

    record Fixed(double value) implements Amount {
        @Override
        public double get(Context context) {
            return value;
        }
    }

    record Drawn(double low, double high) implements Amount {
        @Override
        public double get(Context context) {
            return context.random(low, high);
        }
    }

    record Described(String text, Amount amount) implements Amount {
        @Override
        public double get(Context context) {
            return amount.get(context);
        }
    }

    static String describe(Amount amount, String unit) {
        if (amount instanceof Described described) {
            return described.text();
        }
        if (amount instanceof Fixed fixed) {
            return Words.number(fixed.value()) + unit;
        }
        if (amount instanceof Drawn drawn) {
            return Words.number(drawn.low()) + " to " + Words.number(drawn.high()) + unit;
        }
        return amount instanceof Declaration named ? named.name() : "a computed amount";
    }

    /** The least that the amount can be, as far as a build can tell. */
    static double least(Amount amount) {
        if (amount instanceof Fixed fixed) {
            return fixed.value();
        }
        return amount instanceof Drawn drawn ? drawn.low() : 0;
    }
}
