package dev.wits.formats.mesh;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;

/** Damages a text a word at a time, mostly in ways that still parse. */
final class Mutant {
    private static final List<String> ODD =
            List.of("0", "-1", "1", "2.5", "1e12", "-1e12", "1e-9", "1e999", "NaN", "99999999999", "x", "\\", "#", "/");

    private Mutant() {}

    static String of(String text, Random random) {
        List<String> words = new ArrayList<>(List.of(text.split("(?<=\\s)(?=\\S)", -1)));
        for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
            int at = random.nextInt(words.size());
            String other = words.get(random.nextInt(words.size()));
            switch (random.nextInt(8)) {
                case 0 -> words.remove(at);
                case 1 -> words.add(at, other);
                case 2, 3, 4 ->
                    words.set(
                            at,
                            words.get(at)
                                    .replaceFirst(
                                            "\\S+", Matcher.quoteReplacement(ODD.get(random.nextInt(ODD.size())))));
                default -> words.set(at, other);
            }
        }
        return String.join("", words);
    }
}
