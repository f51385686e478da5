package dev.wits.formats.brain.build;

import dev.wits.formats.brain.document.Place;
import dev.wits.formats.brain.document.Problems;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.wording.Wording;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/** Gathers names of one sort that nothing can vouch for, and warns of those that are one slip from another. */
final class LookAlikes {
    private static final int SHORTEST = 5;
    private static final int SHORTEST_WITH_A_CHANGE = 7;
    private static final int MOST_COMPARED = 2000;

    /** Each name's uses, in file order. A part that is used twice counts once. */
    private final Map<String, Set<Place>> uses = new LinkedHashMap<>();

    void note(Scalar name) {
        if (name.text().length() >= SHORTEST && (uses.size() < MOST_COMPARED || uses.containsKey(name.text()))) {
            uses.computeIfAbsent(name.text(), unused -> new LinkedHashSet<>()).add(name.place());
        }
    }

    /**
     * Blames the rarer name of each pair, or else the shorter, or else the later.
     *
     * @param sure names that are spelt rightly, wherever they come from
     * @param cure what to do if the name is meant
     */
    void warn(Problems problems, Collection<String> sure, String cure) {
        List<String> names = new ArrayList<>(uses.keySet());
        names.removeAll(sure);
        names.sort(Comparator.<String>comparingInt(
                        name -> -uses.getOrDefault(name, Set.of()).size())
                .thenComparingInt(name -> -name.length()));
        List<String> likelier = new ArrayList<>(sure);
        likelier.removeIf(name -> name.length() <= SHORTEST && !uses.containsKey(name));
        for (String name : names) {
            likelier.stream()
                    .filter(other -> isSlip(name, other))
                    .findFirst()
                    .ifPresent(meant -> problems.warn(
                            Objects.requireNonNull(uses.get(name)).iterator().next(),
                            Wording.quote(name) + " looks like " + Wording.quote(meant),
                            "if they are one thing, spell them alike; if not, " + cure));
            likelier.add(name);
        }
    }

    /** {@code shout} and {@code scout} are different words, and {@code doorA} and {@code doorB} are a series. */
    static boolean isSlip(String name, String other) {
        if (name.length() < SHORTEST
                || !name.regionMatches(true, 0, other, 0, 1)
                || !Typos.of(name, List.of(other)).isPresent()) {
            return false;
        }
        long changed = IntStream.range(0, Math.min(name.length(), other.length()))
                .filter(i -> !name.regionMatches(true, i, other, i, 1))
                .count();
        if (name.length() == other.length() && changed == 1 && name.length() < SHORTEST_WITH_A_CHANGE) {
            return false;
        }
        int last = name.length() - 1;
        boolean series = name.regionMatches(0, other, 0, last)
                && (!Character.isLowerCase(name.charAt(last))
                        || !Character.isLowerCase(other.charAt(other.length() - 1))
                        || !Character.isLetter(name.charAt(last - 1)));
        return !series || name.equalsIgnoreCase(other);
    }
}
