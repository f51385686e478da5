package dev.wits.bake;

/** Checks the lengths that a baker is given. */
final class Sizes {
    static final double SMALLEST = 1e-6;
    static final double LARGEST = 1e9;

    private Sizes() {}

    /** Returns a length that is in range. {@code least} is 0 or {@link #SMALLEST}. */
    static double require(String name, double size, double least) {
        if (!(size >= least && size <= LARGEST)) {
            throw new IllegalArgumentException("The " + name + " cannot be " + size + ". Use a number from "
                    + (least == 0 ? "0" : "0.000001") + " to 1e9.");
        }
        return size;
    }
}
