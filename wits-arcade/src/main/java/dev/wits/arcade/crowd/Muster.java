package dev.wits.arcade.crowd;

import dev.wits.arcade.Dice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Scatters a crowd over the open ground, with no two walkers touching. */
final class Muster {
    /** One walker in so many is big, where there is room. */
    private static final int BIG_SHARE = 50;

    private static final int BIG_CELLS = 9;

    private Muster() {}

    /** The count must be no more than the number of open cells. */
    static List<Walker> scatter(Streets streets, Survey survey, int count, Dice dice) {
        int width = streets.walls.grid().width();
        int gates = survey.gates.size();
        int[] cells = shuffled(survey.openCells, dice);
        int mostBig = Math.min((count + BIG_SHARE - 1) / BIG_SHARE, (cells.length - count) / (BIG_CELLS - 1));
        BitSet taken = new BitSet();
        BitSet big = new BitSet();
        long[] places = new long[count];
        int placed = 0;
        for (int i = 0; i < cells.length && placed < mostBig; i++) {
            int gate = dice.nextInt(gates);
            double distance = streets.field(gate, Size.BIG).distance(cells[i] % width, cells[i] / width);
            if (distance > 0 && Double.isFinite(distance) && claimSquare(taken, cells[i], width)) {
                big.set(cells[i]);
                places[placed++] = (long) gate << 32 | cells[i];
            }
        }
        for (int i = 0; placed < count; i++) {
            if (!taken.get(cells[i])) {
                places[placed++] = (long) dice.nextInt(gates) << 32 | cells[i];
            }
        }
        // Walkers that start together and share a gate stay together, so this order keeps a tick's memory in cache.
        Arrays.sort(places);
        List<Walker> walkers = new ArrayList<>();
        for (long place : places) {
            int cell = (int) place;
            Size size = big.get(cell) ? Size.BIG : dice.nextInt(5) == 0 ? Size.MEDIUM : Size.SMALL;
            walkers.add(new Walker(
                    streets, size, (int) (place >> 32), cell % width, cell / width, dice.between(0.85, 1.1)));
        }
        // The page opens on the first walker, so let that be the one with the longest journey.
        Collections.swap(
                walkers,
                0,
                walkers.indexOf(Collections.max(
                        walkers,
                        Comparator.comparingDouble(walker -> Double.isFinite(walker.shortest) ? walker.shortest : 0))));
        return walkers;
    }

    private static boolean claimSquare(BitSet taken, int center, int width) {
        for (int row = center - width; row <= center + width; row += width) {
            if (taken.get(row - 1) || taken.get(row) || taken.get(row + 1)) {
                return false;
            }
        }
        for (int row = center - width; row <= center + width; row += width) {
            taken.set(row - 1, row + 2);
        }
        return true;
    }

    private static int[] shuffled(int[] cells, Dice dice) {
        int[] order = cells.clone();
        for (int i = order.length - 1; i > 0; i--) {
            int other = dice.nextInt(i + 1);
            int cell = order[i];
            order[i] = order[other];
            order[other] = cell;
        }
        return order;
    }
}
