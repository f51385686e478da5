package dev.wits.formats.internal;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** Suggests the name that a user meant. */
public final class Spelling {
    private static final int LONGEST_NAME = 200;
    private static final int NAMES_LISTED = 30;

    private Spelling() {}

    /** Gives a cure for an unknown name: the likely one if there is one, and the valid ones. */
    public static String choose(String given, Collection<String> valid) {
        String list = valid.stream().limit(NAMES_LISTED).collect(Collectors.joining(", "))
                + (valid.size() > NAMES_LISTED ? " and " + (valid.size() - NAMES_LISTED) + " more" : "");
        return closest(given, valid)
                .map(name -> "did you mean " + Text.quote(name) + "? Choose from " + list)
                .orElse("choose from " + list);
    }

    /** Finds the valid name that is a slip or two away from the given one, letter case aside. */
    public static Optional<String> closest(String given, Collection<String> valid) {
        if (given.length() > LONGEST_NAME) {
            return Optional.empty();
        }
        Optional<String> best = Optional.empty();
        int least = Math.max(1, given.length() / 3) + 1;
        for (String name : valid) {
            if (Math.abs(name.length() - given.length()) < least) {
                int slips = slips(given.toLowerCase(Locale.ROOT), name.toLowerCase(Locale.ROOT));
                if (slips < least) {
                    least = slips;
                    best = Optional.of(name);
                }
            }
        }
        return best;
    }

    /** Edit distance, with a swap of neighbours counted as one slip. */
    private static int slips(String a, String b) {
        int[][] table = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    table[i][j] = i + j;
                    continue;
                }
                int changed = table[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                table[i][j] = Math.min(changed, Math.min(table[i - 1][j], table[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    table[i][j] = Math.min(table[i][j], table[i - 2][j - 2] + 1);
                }
            }
        }
        return table[a.length()][b.length()];
    }
}
