package dev.wits.arcade;

import dev.wits.core.portable.SplitMix;

/** A running 64-bit fingerprint of a game. It depends on the order of the values, and is the same on every JVM. */
public final class Hash {
    private long value;

    Hash() {}

    /** Folds in a whole number. */
    public Hash add(long number) {
        value = SplitMix.mix(value + SplitMix.GAMMA + number);
        return this;
    }

    /** Folds in every bit of a real number. */
    public Hash add(double number) {
        return add(Double.doubleToLongBits(number));
    }

    /** Folds in a flag. */
    public Hash add(boolean flag) {
        return add(flag ? 1 : 0);
    }

    /** Folds in an enum constant, by its place in its type. */
    @SuppressWarnings("EnumOrdinal") // A constant's own hash code differs from run to run.
    public Hash add(Enum<?> constant) {
        return add(constant.ordinal());
    }

    long value() {
        return value;
    }

    void sync(Archive archive) {
        value = archive.sync(value);
    }
}
