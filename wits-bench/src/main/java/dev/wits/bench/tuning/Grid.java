package dev.wits.bench.tuning;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** So many even values for each trait: from end to end of its range, or else at the centres of equal cells. */
record Grid(int side, boolean centred) {
    /** Lists grids from the coarsest to the finest that the budget allows, each side about a third more than the last. */
    static List<Grid> all(int traits, int budget) {
        List<Grid> grids = new ArrayList<>();
        for (int side = 2; Math.pow(side, traits) <= budget; side += Math.max(1, side / 3)) {
            grids.add(new Grid(side, false));
            grids.add(new Grid(side, true));
        }
        return grids;
    }

    double[] values(double low, double high) {
        return IntStream.range(0, side)
                .mapToDouble(i -> centred ? (i + 0.5) / side : i / (side - 1.0))
                .map(place -> Math.min(high, low + place * (high - low)))
                .toArray();
    }

    @Override
    public String toString() {
        return side + (centred ? " centred" : " end to end");
    }
}
