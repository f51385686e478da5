package dev.wits.formats.brain.names;

import static dev.wits.formats.internal.Backports.toList;

import dev.wits.formats.brain.build.PortSpec;
import dev.wits.formats.brain.build.ValueClass;
import dev.wits.formats.brain.build.Word.Sort;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * All that decides whether a game reads a brain file, without the game's code. Immutable.
 *
 * @param words in the order added
 */
public record Names(List<Entry> words, Offered offered) {
    /** The version of the file that is written, and the only one that is read. */
    static final int VERSION = 1;

    /** No names at all. */
    public static final Names NONE = new Names(List.of(), Offered.NOTHING);

    /**
     * One name.
     *
     * @param library whether it is one of Wits' own words for motion and tactics
     * @param ports a node's
     * @param ownRules whether a node's factory refuses settings for reasons that its ports do not tell
     * @param type the class of a key's values, an event's payloads or an actuator's messages
     * @param number a trait's default, a number key's start, a constant's value or a semaphore's permits
     * @param min a trait's least value
     * @param max a trait's greatest value
     */
    public record Entry(
            String name,
            Sort sort,
            String description,
            boolean library,
            List<PortUse> ports,
            boolean ownRules,
            @Nullable ValueClass type,
            double number,
            double min,
            double max) {}

    /**
     * A port, and how its node asks for it.
     *
     * @param inferred whether the type is only the one that the node asks for, and was not declared
     */
    public record PortUse(PortSpec spec, boolean inferred, Set<Read> reads) {}

    /** The methods of {@code Arguments}. */
    public enum Read {
        FIXED,
        AMOUNT,
        COUNT,
        INPUT,
        OUTPUT
    }

    /** What the game has given to the library's words. */
    public record Offered(
            List<String> formations, List<String> maps, List<String> scorers, List<String> places, List<Entry> shared) {
        static final Offered NOTHING = new Offered(List.of(), List.of(), List.of(), List.of(), List.of());
    }

    /** Lists the words of some sorts. */
    public List<Entry> words(Predicate<Sort> wanted) {
        return words.stream().filter(word -> wanted.test(word.sort())).collect(toList());
    }

    /** Spells a direction or a way of reading as the file does. */
    static String key(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
