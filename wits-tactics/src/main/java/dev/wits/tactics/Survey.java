package dev.wits.tactics;

import dev.wits.core.Readings;
import java.util.List;

/**
 * The candidates of an actor's latest {@link Spots} query, with each one's score and why it lost. It is for tools: read it
 * between frames, and afresh each time, since the next query reuses it.
 */
public final class Survey {
    // The sheet's head. These follow it for each criterion: its point's x, y and height, and its amount.
    static final int SIGNATURE = 0;
    static final int STAGE = 1;
    static final int NEXT = 2;
    static final int CHOSEN = 3;
    static final int ORIGIN_X = 4;
    static final int ORIGIN_Y = 5;
    static final int CENTER_X = 6;
    static final int CENTER_Y = 7;
    static final int RADIUS = 8;
    static final int ORIGIN_HEIGHT = 9;
    static final int HEAD = 10;
    static final int CRITERION = 4;

    // A candidate's row. What each criterion added to its score follows.
    private static final int X = 0;
    private static final int Y = 1;
    private static final int FAILED = 2;
    private static final int SCORE = 3;
    private static final int HEIGHT = 4;
    private static final int ROW = 5;

    private static final int NONE = -1;

    final Sheet sheet = new Sheet();
    List<? extends Criterion<?>> criteria = List.of();
    double madeAt;

    Survey() {}

    /** Returns how many candidates there are. They are numbered from 0. */
    public int size() {
        return Math.max(0, sheet.size - start(0)) / (ROW + criteria.size());
    }

    /** Returns a candidate's x, in world units. */
    public double x(int candidate) {
        return sheet.numbers[checked(candidate) + X];
    }

    /** Returns a candidate's y, in world units. */
    public double y(int candidate) {
        return sheet.numbers[checked(candidate) + Y];
    }

    /** Returns a candidate's height, or NaN if the space has only one. */
    public double height(int candidate) {
        return sheet.numbers[checked(candidate) + HEIGHT];
    }

    /** Returns whether a candidate has passed every filter so far. */
    public boolean isAllowed(int candidate) {
        return sheet.numbers[checked(candidate) + FAILED] == NONE;
    }

    /** Returns a candidate's score so far: the sum of each scorer's value times its weight. */
    public double score(int candidate) {
        return sheet.numbers[checked(candidate) + SCORE];
    }

    /** Returns the number of the candidate that was chosen, or -1. */
    public int chosen() {
        return sheet.size < HEAD ? NONE : (int) sheet.numbers[CHOSEN];
    }

    /** Returns the {@linkplain Tactics#now level's time} at which the query last did any work. */
    public double time() {
        return madeAt;
    }

    /**
     * Returns how a candidate fared: {@code chosen}, {@code undecided}, the filter that it failed, as in {@code not hidden
     * from the target}, or the scorer on which it fell furthest behind, as in {@code less near the target}.
     */
    public String verdict(int candidate) {
        if (!isAllowed(candidate)) {
            return "not "
                    + criteria.get((int) sheet.numbers[start(candidate) + FAILED])
                            .name();
        }
        if (chosen() == NONE || chosen() == candidate) {
            return chosen() == NONE ? "undecided" : "chosen";
        }
        String worst = "no better, and no nearer";
        double most = 1e-9;
        for (int i = 0; i < criteria.size(); i++) {
            double behind = sheet.numbers[start(chosen()) + ROW + i] - sheet.numbers[start(candidate) + ROW + i];
            if (behind > most) {
                most = behind;
                worst = "less " + criteria.get(i).name();
            }
        }
        return worst;
    }

    double get(int field) {
        return sheet.numbers[field];
    }

    void set(int field, double value) {
        sheet.numbers[field] = value;
    }

    /** Tells a sheet from one that was laid out for other criteria, or with rows of another width. */
    static int signature(List<? extends Criterion<?>> criteria) {
        int hash = ROW;
        for (int i = 0; i < criteria.size(); i++) {
            hash = 31 * hash + criteria.get(i).name().hashCode();
        }
        return hash;
    }

    void addCandidate(double x, double y, double height) {
        sheet.add(x);
        sheet.add(y);
        sheet.add(NONE);
        sheet.add(0);
        sheet.add(height);
        for (int i = 0; i < criteria.size(); i++) {
            sheet.add(0);
        }
    }

    void reject(int candidate, int criterion) {
        sheet.numbers[start(candidate) + FAILED] = criterion;
    }

    void addScore(int candidate, int criterion, double value) {
        sheet.numbers[start(candidate) + ROW + criterion] = value;
        sheet.numbers[start(candidate) + SCORE] += value;
    }

    /** Takes the best that is allowed and, of equals, the nearest to where the actor stood. Returns whether there is one. */
    boolean choose(Tactics tactics) {
        int best = NONE;
        double nearest = 0;
        for (int i = 0; i < size(); i++) {
            if (isAllowed(i)) {
                double distance =
                        tactics.distance(get(ORIGIN_X), get(ORIGIN_Y), get(ORIGIN_HEIGHT), x(i), y(i), height(i));
                double lead = best == NONE ? 1 : score(i) - score(best);
                if (lead > 1e-9 || (lead >= -1e-9 && distance < nearest)) {
                    best = i;
                    nearest = distance;
                }
            }
        }
        set(CHOSEN, best);
        return best != NONE;
    }

    void report(Readings readings) {
        readings.number("candidates", size());
        int[] failures = new int[criteria.size()];
        for (int i = 0; i < size(); i++) {
            if (!isAllowed(i)) {
                failures[(int) sheet.numbers[start(i) + FAILED]]++;
            }
        }
        for (int i = 0; i < failures.length; i++) {
            if (failures[i] > 0) {
                readings.number("not " + criteria.get(i).name(), failures[i]);
            }
        }
    }

    private int start(int candidate) {
        return HEAD + CRITERION * criteria.size() + candidate * (ROW + criteria.size());
    }

    private int checked(int candidate) {
        int start = start(candidate);
        if (candidate < 0 || start >= sheet.size) {
            throw new IndexOutOfBoundsException("There is no candidate " + candidate + " among " + size() + ".");
        }
        return start;
    }
}
