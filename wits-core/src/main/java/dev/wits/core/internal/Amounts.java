package dev.wits.core.internal;

import dev.wits.core.Amount;
import dev.wits.core.Context;
import dev.wits.core.Declaration;
import java.util.function.DoubleConsumer;

/** The built-in amounts, and how diagrams spell them. */
public final class Amounts {
    private Amounts() {}

    public record Fixed(double value) implements Amount {
        @Override
        public double get(Context context) {
            return value;
        }
    }

    public record Drawn(double low, double high) implements Amount {
        @Override
        public double get(Context context) {
            return context.random(low, high);
        }
    }

    public record Described(String text, Amount amount) implements Amount {
        @Override
        public double get(Context context) {
            return amount.get(context);
        }
    }

    public record Checked(Amount amount, DoubleConsumer check) implements Amount {
        @Override
        public double get(Context context) {
            double value = amount.get(context);
            check.accept(value);
            return value;
        }
    }

    public static String describe(Amount amount, String unit) {
        if (amount instanceof Checked checked) {
            return describe(checked.amount(), unit);
        }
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
    public static double least(Amount amount) {
        if (amount instanceof Fixed fixed) {
            return fixed.value();
        }
        return amount instanceof Drawn drawn ? drawn.low() : 0;
    }
}
