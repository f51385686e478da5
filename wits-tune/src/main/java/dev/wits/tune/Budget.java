package dev.wits.tune;

import java.util.ArrayList;
import java.util.List;

/**
 * How a search spends its games.
 *
 * @param candidates how many sets of values it tries
 * @param games for each of those
 * @param confirming games on fresh seeds for the result, and as many again for the untuned brain
 */
record Budget(int candidates, int games, int confirming) {
    static final int MOST_GAMES = 10_000_000;

    private static final int USUAL_GAMES = 8;
    private static final int FEWEST_CANDIDATES = 8;
    private static final int MOST_CANDIDATES = 1_000;
    private static final int ENOUGH_TO_CONFIRM = 30;
    private static final int MOST_TO_CONFIRM = 5_000;
    private static final int MOST_ROUNDS = 16;

    /** Shares out the games. Either of the counts may be 0, for one that was not chosen. */
    static Budget of(int traits, int total, int each, int rehearsals) {
        int usual = Math.min(300, 40 + 80 * traits);
        if (total == 0) {
            int games = each == 0 ? USUAL_GAMES : each;
            if ((long) usual * games > MOST_GAMES) {
                throw new IllegalArgumentException(usual + " candidates of " + games + " games are over the limit of "
                        + MOST_GAMES + " games in a search; ask for fewer");
            }
            return new Budget(usual, games, Math.min(MOST_TO_CONFIRM, Math.max(ENOUGH_TO_CONFIRM, usual * games / 10)));
        }
        int confirming = Math.min(MOST_TO_CONFIRM, Math.max(total / 12, Math.min(ENOUGH_TO_CONFIRM, total / 6)));
        int left = total - rehearsals - 2 * confirming;
        int games = each == 0 ? Math.max(1, (left + usual - 1) / usual) : each;
        int candidates = left / games;
        int fewest = Math.max(FEWEST_CANDIDATES, 2 * traits + 2);
        if (candidates < fewest) {
            throw new IllegalArgumentException("a budget of " + total + " games is too small for this search; give at least "
                    + (((long) fewest * games + rehearsals) * 3 / 2 + 2));
        }
        if (candidates > MOST_CANDIDATES) {
            throw new IllegalArgumentException("a search tries at most " + MOST_CANDIDATES + " candidates, so a budget of "
                    + total + " needs more than " + games + " games for each; give at least "
                    + (left / MOST_CANDIDATES + 1) + ", or leave that number out");
        }
        return new Budget(candidates, games, confirming);
    }

    /** Returns the candidates in each round. A third go in the first, which covers the ranges evenly. */
    List<Integer> rounds() {
        int opening = Math.max(FEWEST_CANDIDATES / 2, candidates / 3);
        int rest = candidates - opening;
        int later = Math.min(MOST_ROUNDS - 1, rest / 4);
        List<Integer> sizes = new ArrayList<>(List.of(opening));
        for (int round = 0; round < later; round++) {
            sizes.add((rest + round) / later);
        }
        return sizes;
    }

    long planned() {
        return (long) candidates * games + 2L * confirming;
    }
}
