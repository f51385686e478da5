package dev.wits.cli.scene;

import dev.wits.cli.scene.Verdict.Worst;
import java.util.Arrays;

/**
 * Finds the worst overlap among discs, with a spatial hash. Each disc looks only for those that are no larger, and
 * the buckets' size follows the mean area, so that a few giants add no more work than there are discs.
 */
final class Overlaps {
    /** Past this, two bodies are on one spot. To look on for worse in such a pile would compare every pair. */
    private static final double PILE = 0.99;

    private static final int END = -1;

    private final double[] radii;
    private final double[] xs;
    private final double[] ys;
    private final double side;
    private final int[] firstInBucket;
    private final int[] next;

    /** Keeps the arrays, and reads the positions afresh at each search. */
    Overlaps(double[] radii, double[] xs, double[] ys) {
        this.radii = radii;
        this.xs = xs;
        this.ys = ys;
        side = 4
                * Math.sqrt(Arrays.stream(radii)
                        .map(radius -> radius * radius)
                        .average()
                        .orElse(1));
        firstInBucket = new int[4 * Integer.highestOneBit(Math.max(1, radii.length))];
        next = new int[radii.length];
    }

    /** Returns the worst overlap, as a share of the smaller diameter, or the one given if none is worse. */
    Worst worseThan(Worst before, int tick) {
        Arrays.fill(firstInBucket, END);
        for (int disc = 0; disc < radii.length; disc++) {
            int bucket = bucket(cell(xs[disc]), cell(ys[disc]));
            next[disc] = firstInBucket[bucket];
            firstInBucket[bucket] = disc;
        }
        Worst worst = before;
        for (int disc = 0; disc < radii.length && worst.value() < PILE; disc++) {
            double share = worstWithSmaller(disc);
            if (share > worst.value()) {
                worst = new Worst(Math.min(1, share), disc, tick);
            }
        }
        return worst;
    }

    private double worstWithSmaller(int disc) {
        double range = 2 * radii[disc];
        double worst = 0;
        for (long row = cell(ys[disc] - range); row <= cell(ys[disc] + range); row++) {
            for (long column = cell(xs[disc] - range); column <= cell(xs[disc] + range); column++) {
                for (int other = firstInBucket[bucket(column, row)]; other != END; other = next[other]) {
                    if (other != disc && radii[other] <= radii[disc]) {
                        double apart = Judge.length(xs[other] - xs[disc], ys[other] - ys[disc]);
                        worst = Math.max(worst, (radii[disc] + radii[other] - apart) / (2 * radii[other]));
                    }
                }
            }
        }
        return worst;
    }

    private int cell(double coordinate) {
        return (int) Math.floor(coordinate / side);
    }

    private int bucket(long column, long row) {
        return (int) (((column + row * 0x632BE5ABL) * 0x9E3779B97F4A7C15L) >>> 40) & (firstInBucket.length - 1);
    }
}
