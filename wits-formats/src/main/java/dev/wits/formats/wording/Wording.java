package dev.wits.formats.wording;

import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The phrases from which the readers build their messages, for a game or a tool that reports bad input in the same way.
 * They are in English, for people to read, and may be reworded in any release. Safe on any thread.
 */
public final class Wording {
    private static final int LONGEST_QUOTE = 60;
    private static final int LONGEST_NAME = 200;
    private static final int NAMES_LISTED = 30;

    private Wording() {}

    /**
     * Makes a user's text fit to put in a message.
     *
     * @param text of any length, with any characters
     * @return it in single quotes, cut to 60 characters, with a space for each control character
     */
    public static String quote(String text) {
        String cut = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return "'" + cut.replaceAll("\\p{Cc}", " ") + "'";
    }

    /**
     * Gives the cure for an unknown name, such as {@code did you mean 'walk'? Choose from walk, run}.
     *
     * @param given the name that is not known
     * @param valid at least one name; the first 30 are listed
     * @return the {@linkplain #closest closest} name if there is one, and the valid ones
     */
    public static String choose(String given, Collection<String> valid) {
        String list = valid.stream().limit(NAMES_LISTED).collect(Collectors.joining(", "))
                + (valid.size() > NAMES_LISTED ? " and " + (valid.size() - NAMES_LISTED) + " more" : "");
        return closest(given, valid)
                .map(name -> "did you mean " + quote(name) + "? Choose from " + list)
                .orElse("choose from " + list);
    }

    /**
     * Finds the name that a user probably meant.
     *
     * @param given the name that is not known
     * @param valid the known names; the first wins a tie
     * @return the one that is fewest typing slips away, letter case aside, or nothing if none is near
     */
    public static Optional<String> closest(String given, Collection<String> valid) {
        if (given.length() > LONGEST_NAME) {
            return Optional.empty();
        }
        Optional<String> best = Optional.empty();
        int least = Math.max(1, given.length() / 3) + 1;
        for (String name : valid) {
            if (Math.abs(name.length() - given.length()) < least) {
                int slips = slips(given.toLowerCase(Locale.ROOT), name.toLowerCase(Locale.ROOT));
                // Two names that share no letter are not near, however short.
                if (slips < least && (slips == 0 || slips < Math.min(name.length(), given.length()))) {
                    least = slips;
                    best = Optional.of(name);
                }
            }
        }
        return best;
    }

    /**
     * Says why a file could not be read or written. The exception's own message is often just the path.
     *
     * @param failure what the operation threw
     * @return a phrase such as {@code permission is denied}, to follow the file's name
     */
    public static String reason(Throwable failure) {
        if (failure instanceof NoSuchFileException) {
            return "there is no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission is denied";
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return reason == null ? failure.getClass().getSimpleName() : reason;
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
